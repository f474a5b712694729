package dev.deltarecords.spark.internal;

import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The bean that stands for any row or struct in an encoder. Spark binds only a bean's fields by
 * name, and needs a getter and a setter of its own for each.
 */
public final class Carrier {
  /** The number of getters and of setters. A record has at most 254 components. */
  public static final int MOST_FIELDS = 256;

  private static final int USUAL_FIELDS = 16;

  private @Nullable Object[] values;

  /** Stands for a value that is worked out each time that it is asked for. */
  public record Later(Supplier<@Nullable Object> value) {}

  /** Starts a bean for Spark to fill. */
  public Carrier() {
    this(new Object[USUAL_FIELDS]);
  }

  /** Wraps values for Spark to read. */
  public Carrier(@Nullable Object[] values) {
    this.values = values;
  }

  /** Returns the values that were set, in an array of at least this length. */
  public @Nullable Object[] values(int count) {
    return values.length >= count ? values : Arrays.copyOf(values, count);
  }

  private @Nullable Object get(int field) {
    return values[field] instanceof Later later ? later.value().get() : values[field];
  }

  private void set(int field, Object value) {
    if (field >= values.length) {
      values = values(2 * field);
    }
    values[field] = value;
  }

  public @Nullable Object get0() {
    return get(0);
  }

  public void set0(Object value) {
    set(0, value);
  }

  public @Nullable Object get1() {
    return get(1);
  }

  public void set1(Object value) {
    set(1, value);
  }

  public @Nullable Object get2() {
    return get(2);
  }

  public void set2(Object value) {
    set(2, value);
  }

  public @Nullable Object get3() {
    return get(3);
  }

  public void set3(Object value) {
    set(3, value);
  }

  public @Nullable Object get4() {
    return get(4);
  }

  public void set4(Object value) {
    set(4, value);
  }

  public @Nullable Object get5() {
    return get(5);
  }

  public void set5(Object value) {
    set(5, value);
  }

  public @Nullable Object get6() {
    return get(6);
  }

  public void set6(Object value) {
    set(6, value);
  }

  public @Nullable Object get7() {
    return get(7);
  }

  public void set7(Object value) {
    set(7, value);
  }

  public @Nullable Object get8() {
    return get(8);
  }

  public void set8(Object value) {
    set(8, value);
  }

  public @Nullable Object get9() {
    return get(9);
  }

  public void set9(Object value) {
    set(9, value);
  }

  public @Nullable Object get10() {
    return get(10);
  }

  public void set10(Object value) {
    set(10, value);
  }

  public @Nullable Object get11() {
    return get(11);
  }

  public void set11(Object value) {
    set(11, value);
  }

  public @Nullable Object get12() {
    return get(12);
  }

  public void set12(Object value) {
    set(12, value);
  }

  public @Nullable Object get13() {
    return get(13);
  }

  public void set13(Object value) {
    set(13, value);
  }

  public @Nullable Object get14() {
    return get(14);
  }

  public void set14(Object value) {
    set(14, value);
  }

  public @Nullable Object get15() {
    return get(15);
  }

  public void set15(Object value) {
    set(15, value);
  }

  public @Nullable Object get16() {
    return get(16);
  }

  public void set16(Object value) {
    set(16, value);
  }

  public @Nullable Object get17() {
    return get(17);
  }

  public void set17(Object value) {
    set(17, value);
  }

  public @Nullable Object get18() {
    return get(18);
  }

  public void set18(Object value) {
    set(18, value);
  }

  public @Nullable Object get19() {
    return get(19);
  }

  public void set19(Object value) {
    set(19, value);
  }

  public @Nullable Object get20() {
    return get(20);
  }

  public void set20(Object value) {
    set(20, value);
  }

  public @Nullable Object get21() {
    return get(21);
  }

  public void set21(Object value) {
    set(21, value);
  }

  public @Nullable Object get22() {
    return get(22);
  }

  public void set22(Object value) {
    set(22, value);
  }

  public @Nullable Object get23() {
    return get(23);
  }

  public void set23(Object value) {
    set(23, value);
  }

  public @Nullable Object get24() {
    return get(24);
  }

  public void set24(Object value) {
    set(24, value);
  }

  public @Nullable Object get25() {
    return get(25);
  }

  public void set25(Object value) {
    set(25, value);
  }

  public @Nullable Object get26() {
    return get(26);
  }

  public void set26(Object value) {
    set(26, value);
  }

  public @Nullable Object get27() {
    return get(27);
  }

  public void set27(Object value) {
    set(27, value);
  }

  public @Nullable Object get28() {
    return get(28);
  }

  public void set28(Object value) {
    set(28, value);
  }

  public @Nullable Object get29() {
    return get(29);
  }

  public void set29(Object value) {
    set(29, value);
  }

  public @Nullable Object get30() {
    return get(30);
  }

  public void set30(Object value) {
    set(30, value);
  }

  public @Nullable Object get31() {
    return get(31);
  }

  public void set31(Object value) {
    set(31, value);
  }

  public @Nullable Object get32() {
    return get(32);
  }

  public void set32(Object value) {
    set(32, value);
  }

  public @Nullable Object get33() {
    return get(33);
  }

  public void set33(Object value) {
    set(33, value);
  }

  public @Nullable Object get34() {
    return get(34);
  }

  public void set34(Object value) {
    set(34, value);
  }

  public @Nullable Object get35() {
    return get(35);
  }

  public void set35(Object value) {
    set(35, value);
  }

  public @Nullable Object get36() {
    return get(36);
  }

  public void set36(Object value) {
    set(36, value);
  }

  public @Nullable Object get37() {
    return get(37);
  }

  public void set37(Object value) {
    set(37, value);
  }

  public @Nullable Object get38() {
    return get(38);
  }

  public void set38(Object value) {
    set(38, value);
  }

  public @Nullable Object get39() {
    return get(39);
  }

  public void set39(Object value) {
    set(39, value);
  }

  public @Nullable Object get40() {
    return get(40);
  }

  public void set40(Object value) {
    set(40, value);
  }

  public @Nullable Object get41() {
    return get(41);
  }

  public void set41(Object value) {
    set(41, value);
  }

  public @Nullable Object get42() {
    return get(42);
  }

  public void set42(Object value) {
    set(42, value);
  }

  public @Nullable Object get43() {
    return get(43);
  }

  public void set43(Object value) {
    set(43, value);
  }

  public @Nullable Object get44() {
    return get(44);
  }

  public void set44(Object value) {
    set(44, value);
  }

  public @Nullable Object get45() {
    return get(45);
  }

  public void set45(Object value) {
    set(45, value);
  }

  public @Nullable Object get46() {
    return get(46);
  }

  public void set46(Object value) {
    set(46, value);
  }

  public @Nullable Object get47() {
    return get(47);
  }

  public void set47(Object value) {
    set(47, value);
  }

  public @Nullable Object get48() {
    return get(48);
  }

  public void set48(Object value) {
    set(48, value);
  }

  public @Nullable Object get49() {
    return get(49);
  }

  public void set49(Object value) {
    set(49, value);
  }

  public @Nullable Object get50() {
    return get(50);
  }

  public void set50(Object value) {
    set(50, value);
  }

  public @Nullable Object get51() {
    return get(51);
  }

  public void set51(Object value) {
    set(51, value);
  }

  public @Nullable Object get52() {
    return get(52);
  }

  public void set52(Object value) {
    set(52, value);
  }

  public @Nullable Object get53() {
    return get(53);
  }

  public void set53(Object value) {
    set(53, value);
  }

  public @Nullable Object get54() {
    return get(54);
  }

  public void set54(Object value) {
    set(54, value);
  }

  public @Nullable Object get55() {
    return get(55);
  }

  public void set55(Object value) {
    set(55, value);
  }

  public @Nullable Object get56() {
    return get(56);
  }

  public void set56(Object value) {
    set(56, value);
  }

  public @Nullable Object get57() {
    return get(57);
  }

  public void set57(Object value) {
    set(57, value);
  }

  public @Nullable Object get58() {
    return get(58);
  }

  public void set58(Object value) {
    set(58, value);
  }

  public @Nullable Object get59() {
    return get(59);
  }

  public void set59(Object value) {
    set(59, value);
  }

  public @Nullable Object get60() {
    return get(60);
  }

  public void set60(Object value) {
    set(60, value);
  }

  public @Nullable Object get61() {
    return get(61);
  }

  public void set61(Object value) {
    set(61, value);
  }

  public @Nullable Object get62() {
    return get(62);
  }

  public void set62(Object value) {
    set(62, value);
  }

  public @Nullable Object get63() {
    return get(63);
  }

  public void set63(Object value) {
    set(63, value);
  }

  public @Nullable Object get64() {
    return get(64);
  }

  public void set64(Object value) {
    set(64, value);
  }

  public @Nullable Object get65() {
    return get(65);
  }

  public void set65(Object value) {
    set(65, value);
  }

  public @Nullable Object get66() {
    return get(66);
  }

  public void set66(Object value) {
    set(66, value);
  }

  public @Nullable Object get67() {
    return get(67);
  }

  public void set67(Object value) {
    set(67, value);
  }

  public @Nullable Object get68() {
    return get(68);
  }

  public void set68(Object value) {
    set(68, value);
  }

  public @Nullable Object get69() {
    return get(69);
  }

  public void set69(Object value) {
    set(69, value);
  }

  public @Nullable Object get70() {
    return get(70);
  }

  public void set70(Object value) {
    set(70, value);
  }

  public @Nullable Object get71() {
    return get(71);
  }

  public void set71(Object value) {
    set(71, value);
  }

  public @Nullable Object get72() {
    return get(72);
  }

  public void set72(Object value) {
    set(72, value);
  }

  public @Nullable Object get73() {
    return get(73);
  }

  public void set73(Object value) {
    set(73, value);
  }

  public @Nullable Object get74() {
    return get(74);
  }

  public void set74(Object value) {
    set(74, value);
  }

  public @Nullable Object get75() {
    return get(75);
  }

  public void set75(Object value) {
    set(75, value);
  }

  public @Nullable Object get76() {
    return get(76);
  }

  public void set76(Object value) {
    set(76, value);
  }

  public @Nullable Object get77() {
    return get(77);
  }

  public void set77(Object value) {
    set(77, value);
  }

  public @Nullable Object get78() {
    return get(78);
  }

  public void set78(Object value) {
    set(78, value);
  }

  public @Nullable Object get79() {
    return get(79);
  }

  public void set79(Object value) {
    set(79, value);
  }

  public @Nullable Object get80() {
    return get(80);
  }

  public void set80(Object value) {
    set(80, value);
  }

  public @Nullable Object get81() {
    return get(81);
  }

  public void set81(Object value) {
    set(81, value);
  }

  public @Nullable Object get82() {
    return get(82);
  }

  public void set82(Object value) {
    set(82, value);
  }

  public @Nullable Object get83() {
    return get(83);
  }

  public void set83(Object value) {
    set(83, value);
  }

  public @Nullable Object get84() {
    return get(84);
  }

  public void set84(Object value) {
    set(84, value);
  }

  public @Nullable Object get85() {
    return get(85);
  }

  public void set85(Object value) {
    set(85, value);
  }

  public @Nullable Object get86() {
    return get(86);
  }

  public void set86(Object value) {
    set(86, value);
  }

  public @Nullable Object get87() {
    return get(87);
  }

  public void set87(Object value) {
    set(87, value);
  }

  public @Nullable Object get88() {
    return get(88);
  }

  public void set88(Object value) {
    set(88, value);
  }

  public @Nullable Object get89() {
    return get(89);
  }

  public void set89(Object value) {
    set(89, value);
  }

  public @Nullable Object get90() {
    return get(90);
  }

  public void set90(Object value) {
    set(90, value);
  }

  public @Nullable Object get91() {
    return get(91);
  }

  public void set91(Object value) {
    set(91, value);
  }

  public @Nullable Object get92() {
    return get(92);
  }

  public void set92(Object value) {
    set(92, value);
  }

  public @Nullable Object get93() {
    return get(93);
  }

  public void set93(Object value) {
    set(93, value);
  }

  public @Nullable Object get94() {
    return get(94);
  }

  public void set94(Object value) {
    set(94, value);
  }

  public @Nullable Object get95() {
    return get(95);
  }

  public void set95(Object value) {
    set(95, value);
  }

  public @Nullable Object get96() {
    return get(96);
  }

  public void set96(Object value) {
    set(96, value);
  }

  public @Nullable Object get97() {
    return get(97);
  }

  public void set97(Object value) {
    set(97, value);
  }

  public @Nullable Object get98() {
    return get(98);
  }

  public void set98(Object value) {
    set(98, value);
  }

  public @Nullable Object get99() {
    return get(99);
  }

  public void set99(Object value) {
    set(99, value);
  }

  public @Nullable Object get100() {
    return get(100);
  }

  public void set100(Object value) {
    set(100, value);
  }

  public @Nullable Object get101() {
    return get(101);
  }

  public void set101(Object value) {
    set(101, value);
  }

  public @Nullable Object get102() {
    return get(102);
  }

  public void set102(Object value) {
    set(102, value);
  }

  public @Nullable Object get103() {
    return get(103);
  }

  public void set103(Object value) {
    set(103, value);
  }

  public @Nullable Object get104() {
    return get(104);
  }

  public void set104(Object value) {
    set(104, value);
  }

  public @Nullable Object get105() {
    return get(105);
  }

  public void set105(Object value) {
    set(105, value);
  }

  public @Nullable Object get106() {
    return get(106);
  }

  public void set106(Object value) {
    set(106, value);
  }

  public @Nullable Object get107() {
    return get(107);
  }

  public void set107(Object value) {
    set(107, value);
  }

  public @Nullable Object get108() {
    return get(108);
  }

  public void set108(Object value) {
    set(108, value);
  }

  public @Nullable Object get109() {
    return get(109);
  }

  public void set109(Object value) {
    set(109, value);
  }

  public @Nullable Object get110() {
    return get(110);
  }

  public void set110(Object value) {
    set(110, value);
  }

  public @Nullable Object get111() {
    return get(111);
  }

  public void set111(Object value) {
    set(111, value);
  }

  public @Nullable Object get112() {
    return get(112);
  }

  public void set112(Object value) {
    set(112, value);
  }

  public @Nullable Object get113() {
    return get(113);
  }

  public void set113(Object value) {
    set(113, value);
  }

  public @Nullable Object get114() {
    return get(114);
  }

  public void set114(Object value) {
    set(114, value);
  }

  public @Nullable Object get115() {
    return get(115);
  }

  public void set115(Object value) {
    set(115, value);
  }

  public @Nullable Object get116() {
    return get(116);
  }

  public void set116(Object value) {
    set(116, value);
  }

  public @Nullable Object get117() {
    return get(117);
  }

  public void set117(Object value) {
    set(117, value);
  }

  public @Nullable Object get118() {
    return get(118);
  }

  public void set118(Object value) {
    set(118, value);
  }

  public @Nullable Object get119() {
    return get(119);
  }

  public void set119(Object value) {
    set(119, value);
  }

  public @Nullable Object get120() {
    return get(120);
  }

  public void set120(Object value) {
    set(120, value);
  }

  public @Nullable Object get121() {
    return get(121);
  }

  public void set121(Object value) {
    set(121, value);
  }

  public @Nullable Object get122() {
    return get(122);
  }

  public void set122(Object value) {
    set(122, value);
  }

  public @Nullable Object get123() {
    return get(123);
  }

  public void set123(Object value) {
    set(123, value);
  }

  public @Nullable Object get124() {
    return get(124);
  }

  public void set124(Object value) {
    set(124, value);
  }

  public @Nullable Object get125() {
    return get(125);
  }

  public void set125(Object value) {
    set(125, value);
  }

  public @Nullable Object get126() {
    return get(126);
  }

  public void set126(Object value) {
    set(126, value);
  }

  public @Nullable Object get127() {
    return get(127);
  }

  public void set127(Object value) {
    set(127, value);
  }

  public @Nullable Object get128() {
    return get(128);
  }

  public void set128(Object value) {
    set(128, value);
  }

  public @Nullable Object get129() {
    return get(129);
  }

  public void set129(Object value) {
    set(129, value);
  }

  public @Nullable Object get130() {
    return get(130);
  }

  public void set130(Object value) {
    set(130, value);
  }

  public @Nullable Object get131() {
    return get(131);
  }

  public void set131(Object value) {
    set(131, value);
  }

  public @Nullable Object get132() {
    return get(132);
  }

  public void set132(Object value) {
    set(132, value);
  }

  public @Nullable Object get133() {
    return get(133);
  }

  public void set133(Object value) {
    set(133, value);
  }

  public @Nullable Object get134() {
    return get(134);
  }

  public void set134(Object value) {
    set(134, value);
  }

  public @Nullable Object get135() {
    return get(135);
  }

  public void set135(Object value) {
    set(135, value);
  }

  public @Nullable Object get136() {
    return get(136);
  }

  public void set136(Object value) {
    set(136, value);
  }

  public @Nullable Object get137() {
    return get(137);
  }

  public void set137(Object value) {
    set(137, value);
  }

  public @Nullable Object get138() {
    return get(138);
  }

  public void set138(Object value) {
    set(138, value);
  }

  public @Nullable Object get139() {
    return get(139);
  }

  public void set139(Object value) {
    set(139, value);
  }

  public @Nullable Object get140() {
    return get(140);
  }

  public void set140(Object value) {
    set(140, value);
  }

  public @Nullable Object get141() {
    return get(141);
  }

  public void set141(Object value) {
    set(141, value);
  }

  public @Nullable Object get142() {
    return get(142);
  }

  public void set142(Object value) {
    set(142, value);
  }

  public @Nullable Object get143() {
    return get(143);
  }

  public void set143(Object value) {
    set(143, value);
  }

  public @Nullable Object get144() {
    return get(144);
  }

  public void set144(Object value) {
    set(144, value);
  }

  public @Nullable Object get145() {
    return get(145);
  }

  public void set145(Object value) {
    set(145, value);
  }

  public @Nullable Object get146() {
    return get(146);
  }

  public void set146(Object value) {
    set(146, value);
  }

  public @Nullable Object get147() {
    return get(147);
  }

  public void set147(Object value) {
    set(147, value);
  }

  public @Nullable Object get148() {
    return get(148);
  }

  public void set148(Object value) {
    set(148, value);
  }

  public @Nullable Object get149() {
    return get(149);
  }

  public void set149(Object value) {
    set(149, value);
  }

  public @Nullable Object get150() {
    return get(150);
  }

  public void set150(Object value) {
    set(150, value);
  }

  public @Nullable Object get151() {
    return get(151);
  }

  public void set151(Object value) {
    set(151, value);
  }

  public @Nullable Object get152() {
    return get(152);
  }

  public void set152(Object value) {
    set(152, value);
  }

  public @Nullable Object get153() {
    return get(153);
  }

  public void set153(Object value) {
    set(153, value);
  }

  public @Nullable Object get154() {
    return get(154);
  }

  public void set154(Object value) {
    set(154, value);
  }

  public @Nullable Object get155() {
    return get(155);
  }

  public void set155(Object value) {
    set(155, value);
  }

  public @Nullable Object get156() {
    return get(156);
  }

  public void set156(Object value) {
    set(156, value);
  }

  public @Nullable Object get157() {
    return get(157);
  }

  public void set157(Object value) {
    set(157, value);
  }

  public @Nullable Object get158() {
    return get(158);
  }

  public void set158(Object value) {
    set(158, value);
  }

  public @Nullable Object get159() {
    return get(159);
  }

  public void set159(Object value) {
    set(159, value);
  }

  public @Nullable Object get160() {
    return get(160);
  }

  public void set160(Object value) {
    set(160, value);
  }

  public @Nullable Object get161() {
    return get(161);
  }

  public void set161(Object value) {
    set(161, value);
  }

  public @Nullable Object get162() {
    return get(162);
  }

  public void set162(Object value) {
    set(162, value);
  }

  public @Nullable Object get163() {
    return get(163);
  }

  public void set163(Object value) {
    set(163, value);
  }

  public @Nullable Object get164() {
    return get(164);
  }

  public void set164(Object value) {
    set(164, value);
  }

  public @Nullable Object get165() {
    return get(165);
  }

  public void set165(Object value) {
    set(165, value);
  }

  public @Nullable Object get166() {
    return get(166);
  }

  public void set166(Object value) {
    set(166, value);
  }

  public @Nullable Object get167() {
    return get(167);
  }

  public void set167(Object value) {
    set(167, value);
  }

  public @Nullable Object get168() {
    return get(168);
  }

  public void set168(Object value) {
    set(168, value);
  }

  public @Nullable Object get169() {
    return get(169);
  }

  public void set169(Object value) {
    set(169, value);
  }

  public @Nullable Object get170() {
    return get(170);
  }

  public void set170(Object value) {
    set(170, value);
  }

  public @Nullable Object get171() {
    return get(171);
  }

  public void set171(Object value) {
    set(171, value);
  }

  public @Nullable Object get172() {
    return get(172);
  }

  public void set172(Object value) {
    set(172, value);
  }

  public @Nullable Object get173() {
    return get(173);
  }

  public void set173(Object value) {
    set(173, value);
  }

  public @Nullable Object get174() {
    return get(174);
  }

  public void set174(Object value) {
    set(174, value);
  }

  public @Nullable Object get175() {
    return get(175);
  }

  public void set175(Object value) {
    set(175, value);
  }

  public @Nullable Object get176() {
    return get(176);
  }

  public void set176(Object value) {
    set(176, value);
  }

  public @Nullable Object get177() {
    return get(177);
  }

  public void set177(Object value) {
    set(177, value);
  }

  public @Nullable Object get178() {
    return get(178);
  }

  public void set178(Object value) {
    set(178, value);
  }

  public @Nullable Object get179() {
    return get(179);
  }

  public void set179(Object value) {
    set(179, value);
  }

  public @Nullable Object get180() {
    return get(180);
  }

  public void set180(Object value) {
    set(180, value);
  }

  public @Nullable Object get181() {
    return get(181);
  }

  public void set181(Object value) {
    set(181, value);
  }

  public @Nullable Object get182() {
    return get(182);
  }

  public void set182(Object value) {
    set(182, value);
  }

  public @Nullable Object get183() {
    return get(183);
  }

  public void set183(Object value) {
    set(183, value);
  }

  public @Nullable Object get184() {
    return get(184);
  }

  public void set184(Object value) {
    set(184, value);
  }

  public @Nullable Object get185() {
    return get(185);
  }

  public void set185(Object value) {
    set(185, value);
  }

  public @Nullable Object get186() {
    return get(186);
  }

  public void set186(Object value) {
    set(186, value);
  }

  public @Nullable Object get187() {
    return get(187);
  }

  public void set187(Object value) {
    set(187, value);
  }

  public @Nullable Object get188() {
    return get(188);
  }

  public void set188(Object value) {
    set(188, value);
  }

  public @Nullable Object get189() {
    return get(189);
  }

  public void set189(Object value) {
    set(189, value);
  }

  public @Nullable Object get190() {
    return get(190);
  }

  public void set190(Object value) {
    set(190, value);
  }

  public @Nullable Object get191() {
    return get(191);
  }

  public void set191(Object value) {
    set(191, value);
  }

  public @Nullable Object get192() {
    return get(192);
  }

  public void set192(Object value) {
    set(192, value);
  }

  public @Nullable Object get193() {
    return get(193);
  }

  public void set193(Object value) {
    set(193, value);
  }

  public @Nullable Object get194() {
    return get(194);
  }

  public void set194(Object value) {
    set(194, value);
  }

  public @Nullable Object get195() {
    return get(195);
  }

  public void set195(Object value) {
    set(195, value);
  }

  public @Nullable Object get196() {
    return get(196);
  }

  public void set196(Object value) {
    set(196, value);
  }

  public @Nullable Object get197() {
    return get(197);
  }

  public void set197(Object value) {
    set(197, value);
  }

  public @Nullable Object get198() {
    return get(198);
  }

  public void set198(Object value) {
    set(198, value);
  }

  public @Nullable Object get199() {
    return get(199);
  }

  public void set199(Object value) {
    set(199, value);
  }

  public @Nullable Object get200() {
    return get(200);
  }

  public void set200(Object value) {
    set(200, value);
  }

  public @Nullable Object get201() {
    return get(201);
  }

  public void set201(Object value) {
    set(201, value);
  }

  public @Nullable Object get202() {
    return get(202);
  }

  public void set202(Object value) {
    set(202, value);
  }

  public @Nullable Object get203() {
    return get(203);
  }

  public void set203(Object value) {
    set(203, value);
  }

  public @Nullable Object get204() {
    return get(204);
  }

  public void set204(Object value) {
    set(204, value);
  }

  public @Nullable Object get205() {
    return get(205);
  }

  public void set205(Object value) {
    set(205, value);
  }

  public @Nullable Object get206() {
    return get(206);
  }

  public void set206(Object value) {
    set(206, value);
  }

  public @Nullable Object get207() {
    return get(207);
  }

  public void set207(Object value) {
    set(207, value);
  }

  public @Nullable Object get208() {
    return get(208);
  }

  public void set208(Object value) {
    set(208, value);
  }

  public @Nullable Object get209() {
    return get(209);
  }

  public void set209(Object value) {
    set(209, value);
  }

  public @Nullable Object get210() {
    return get(210);
  }

  public void set210(Object value) {
    set(210, value);
  }

  public @Nullable Object get211() {
    return get(211);
  }

  public void set211(Object value) {
    set(211, value);
  }

  public @Nullable Object get212() {
    return get(212);
  }

  public void set212(Object value) {
    set(212, value);
  }

  public @Nullable Object get213() {
    return get(213);
  }

  public void set213(Object value) {
    set(213, value);
  }

  public @Nullable Object get214() {
    return get(214);
  }

  public void set214(Object value) {
    set(214, value);
  }

  public @Nullable Object get215() {
    return get(215);
  }

  public void set215(Object value) {
    set(215, value);
  }

  public @Nullable Object get216() {
    return get(216);
  }

  public void set216(Object value) {
    set(216, value);
  }

  public @Nullable Object get217() {
    return get(217);
  }

  public void set217(Object value) {
    set(217, value);
  }

  public @Nullable Object get218() {
    return get(218);
  }

  public void set218(Object value) {
    set(218, value);
  }

  public @Nullable Object get219() {
    return get(219);
  }

  public void set219(Object value) {
    set(219, value);
  }

  public @Nullable Object get220() {
    return get(220);
  }

  public void set220(Object value) {
    set(220, value);
  }

  public @Nullable Object get221() {
    return get(221);
  }

  public void set221(Object value) {
    set(221, value);
  }

  public @Nullable Object get222() {
    return get(222);
  }

  public void set222(Object value) {
    set(222, value);
  }

  public @Nullable Object get223() {
    return get(223);
  }

  public void set223(Object value) {
    set(223, value);
  }

  public @Nullable Object get224() {
    return get(224);
  }

  public void set224(Object value) {
    set(224, value);
  }

  public @Nullable Object get225() {
    return get(225);
  }

  public void set225(Object value) {
    set(225, value);
  }

  public @Nullable Object get226() {
    return get(226);
  }

  public void set226(Object value) {
    set(226, value);
  }

  public @Nullable Object get227() {
    return get(227);
  }

  public void set227(Object value) {
    set(227, value);
  }

  public @Nullable Object get228() {
    return get(228);
  }

  public void set228(Object value) {
    set(228, value);
  }

  public @Nullable Object get229() {
    return get(229);
  }

  public void set229(Object value) {
    set(229, value);
  }

  public @Nullable Object get230() {
    return get(230);
  }

  public void set230(Object value) {
    set(230, value);
  }

  public @Nullable Object get231() {
    return get(231);
  }

  public void set231(Object value) {
    set(231, value);
  }

  public @Nullable Object get232() {
    return get(232);
  }

  public void set232(Object value) {
    set(232, value);
  }

  public @Nullable Object get233() {
    return get(233);
  }

  public void set233(Object value) {
    set(233, value);
  }

  public @Nullable Object get234() {
    return get(234);
  }

  public void set234(Object value) {
    set(234, value);
  }

  public @Nullable Object get235() {
    return get(235);
  }

  public void set235(Object value) {
    set(235, value);
  }

  public @Nullable Object get236() {
    return get(236);
  }

  public void set236(Object value) {
    set(236, value);
  }

  public @Nullable Object get237() {
    return get(237);
  }

  public void set237(Object value) {
    set(237, value);
  }

  public @Nullable Object get238() {
    return get(238);
  }

  public void set238(Object value) {
    set(238, value);
  }

  public @Nullable Object get239() {
    return get(239);
  }

  public void set239(Object value) {
    set(239, value);
  }

  public @Nullable Object get240() {
    return get(240);
  }

  public void set240(Object value) {
    set(240, value);
  }

  public @Nullable Object get241() {
    return get(241);
  }

  public void set241(Object value) {
    set(241, value);
  }

  public @Nullable Object get242() {
    return get(242);
  }

  public void set242(Object value) {
    set(242, value);
  }

  public @Nullable Object get243() {
    return get(243);
  }

  public void set243(Object value) {
    set(243, value);
  }

  public @Nullable Object get244() {
    return get(244);
  }

  public void set244(Object value) {
    set(244, value);
  }

  public @Nullable Object get245() {
    return get(245);
  }

  public void set245(Object value) {
    set(245, value);
  }

  public @Nullable Object get246() {
    return get(246);
  }

  public void set246(Object value) {
    set(246, value);
  }

  public @Nullable Object get247() {
    return get(247);
  }

  public void set247(Object value) {
    set(247, value);
  }

  public @Nullable Object get248() {
    return get(248);
  }

  public void set248(Object value) {
    set(248, value);
  }

  public @Nullable Object get249() {
    return get(249);
  }

  public void set249(Object value) {
    set(249, value);
  }

  public @Nullable Object get250() {
    return get(250);
  }

  public void set250(Object value) {
    set(250, value);
  }

  public @Nullable Object get251() {
    return get(251);
  }

  public void set251(Object value) {
    set(251, value);
  }

  public @Nullable Object get252() {
    return get(252);
  }

  public void set252(Object value) {
    set(252, value);
  }

  public @Nullable Object get253() {
    return get(253);
  }

  public void set253(Object value) {
    set(253, value);
  }

  public @Nullable Object get254() {
    return get(254);
  }

  public void set254(Object value) {
    set(254, value);
  }

  public @Nullable Object get255() {
    return get(255);
  }

  public void set255(Object value) {
    set(255, value);
  }
}

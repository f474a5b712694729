package dev.deltarecords.spark.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The bean that stands for any row or struct in an encoder. Spark binds only a bean's fields by
 * name, and needs a setter of its own for each.
 */
public final class Carrier {
  /** The number of setters. A record has at most 254 components. */
  public static final int MOST_FIELDS = 256;

  private static final int USUAL_FIELDS = 16;

  private Object source;

  /** Starts a bean for Spark to fill. */
  public Carrier() {
    this(new Object[USUAL_FIELDS]);
  }

  /** Wraps a record, or a struct's values, for Spark to read. */
  public Carrier(Object source) {
    this.source = source;
  }

  /** The getter of every field. The field's codec takes its value from what this returns. */
  public Object source() {
    return source;
  }

  /** Returns the values that were set. */
  public @Nullable Object[] values(int count) {
    return Arrays.copyOf((Object[]) source, count);
  }

  private void set(int field, Object value) {
    if (field >= ((Object[]) source).length) {
      source = values(2 * field);
    }
    ((Object[]) source)[field] = value;
  }

  public void set0(Object value) {
    set(0, value);
  }

  public void set1(Object value) {
    set(1, value);
  }

  public void set2(Object value) {
    set(2, value);
  }

  public void set3(Object value) {
    set(3, value);
  }

  public void set4(Object value) {
    set(4, value);
  }

  public void set5(Object value) {
    set(5, value);
  }

  public void set6(Object value) {
    set(6, value);
  }

  public void set7(Object value) {
    set(7, value);
  }

  public void set8(Object value) {
    set(8, value);
  }

  public void set9(Object value) {
    set(9, value);
  }

  public void set10(Object value) {
    set(10, value);
  }

  public void set11(Object value) {
    set(11, value);
  }

  public void set12(Object value) {
    set(12, value);
  }

  public void set13(Object value) {
    set(13, value);
  }

  public void set14(Object value) {
    set(14, value);
  }

  public void set15(Object value) {
    set(15, value);
  }

  public void set16(Object value) {
    set(16, value);
  }

  public void set17(Object value) {
    set(17, value);
  }

  public void set18(Object value) {
    set(18, value);
  }

  public void set19(Object value) {
    set(19, value);
  }

  public void set20(Object value) {
    set(20, value);
  }

  public void set21(Object value) {
    set(21, value);
  }

  public void set22(Object value) {
    set(22, value);
  }

  public void set23(Object value) {
    set(23, value);
  }

  public void set24(Object value) {
    set(24, value);
  }

  public void set25(Object value) {
    set(25, value);
  }

  public void set26(Object value) {
    set(26, value);
  }

  public void set27(Object value) {
    set(27, value);
  }

  public void set28(Object value) {
    set(28, value);
  }

  public void set29(Object value) {
    set(29, value);
  }

  public void set30(Object value) {
    set(30, value);
  }

  public void set31(Object value) {
    set(31, value);
  }

  public void set32(Object value) {
    set(32, value);
  }

  public void set33(Object value) {
    set(33, value);
  }

  public void set34(Object value) {
    set(34, value);
  }

  public void set35(Object value) {
    set(35, value);
  }

  public void set36(Object value) {
    set(36, value);
  }

  public void set37(Object value) {
    set(37, value);
  }

  public void set38(Object value) {
    set(38, value);
  }

  public void set39(Object value) {
    set(39, value);
  }

  public void set40(Object value) {
    set(40, value);
  }

  public void set41(Object value) {
    set(41, value);
  }

  public void set42(Object value) {
    set(42, value);
  }

  public void set43(Object value) {
    set(43, value);
  }

  public void set44(Object value) {
    set(44, value);
  }

  public void set45(Object value) {
    set(45, value);
  }

  public void set46(Object value) {
    set(46, value);
  }

  public void set47(Object value) {
    set(47, value);
  }

  public void set48(Object value) {
    set(48, value);
  }

  public void set49(Object value) {
    set(49, value);
  }

  public void set50(Object value) {
    set(50, value);
  }

  public void set51(Object value) {
    set(51, value);
  }

  public void set52(Object value) {
    set(52, value);
  }

  public void set53(Object value) {
    set(53, value);
  }

  public void set54(Object value) {
    set(54, value);
  }

  public void set55(Object value) {
    set(55, value);
  }

  public void set56(Object value) {
    set(56, value);
  }

  public void set57(Object value) {
    set(57, value);
  }

  public void set58(Object value) {
    set(58, value);
  }

  public void set59(Object value) {
    set(59, value);
  }

  public void set60(Object value) {
    set(60, value);
  }

  public void set61(Object value) {
    set(61, value);
  }

  public void set62(Object value) {
    set(62, value);
  }

  public void set63(Object value) {
    set(63, value);
  }

  public void set64(Object value) {
    set(64, value);
  }

  public void set65(Object value) {
    set(65, value);
  }

  public void set66(Object value) {
    set(66, value);
  }

  public void set67(Object value) {
    set(67, value);
  }

  public void set68(Object value) {
    set(68, value);
  }

  public void set69(Object value) {
    set(69, value);
  }

  public void set70(Object value) {
    set(70, value);
  }

  public void set71(Object value) {
    set(71, value);
  }

  public void set72(Object value) {
    set(72, value);
  }

  public void set73(Object value) {
    set(73, value);
  }

  public void set74(Object value) {
    set(74, value);
  }

  public void set75(Object value) {
    set(75, value);
  }

  public void set76(Object value) {
    set(76, value);
  }

  public void set77(Object value) {
    set(77, value);
  }

  public void set78(Object value) {
    set(78, value);
  }

  public void set79(Object value) {
    set(79, value);
  }

  public void set80(Object value) {
    set(80, value);
  }

  public void set81(Object value) {
    set(81, value);
  }

  public void set82(Object value) {
    set(82, value);
  }

  public void set83(Object value) {
    set(83, value);
  }

  public void set84(Object value) {
    set(84, value);
  }

  public void set85(Object value) {
    set(85, value);
  }

  public void set86(Object value) {
    set(86, value);
  }

  public void set87(Object value) {
    set(87, value);
  }

  public void set88(Object value) {
    set(88, value);
  }

  public void set89(Object value) {
    set(89, value);
  }

  public void set90(Object value) {
    set(90, value);
  }

  public void set91(Object value) {
    set(91, value);
  }

  public void set92(Object value) {
    set(92, value);
  }

  public void set93(Object value) {
    set(93, value);
  }

  public void set94(Object value) {
    set(94, value);
  }

  public void set95(Object value) {
    set(95, value);
  }

  public void set96(Object value) {
    set(96, value);
  }

  public void set97(Object value) {
    set(97, value);
  }

  public void set98(Object value) {
    set(98, value);
  }

  public void set99(Object value) {
    set(99, value);
  }

  public void set100(Object value) {
    set(100, value);
  }

  public void set101(Object value) {
    set(101, value);
  }

  public void set102(Object value) {
    set(102, value);
  }

  public void set103(Object value) {
    set(103, value);
  }

  public void set104(Object value) {
    set(104, value);
  }

  public void set105(Object value) {
    set(105, value);
  }

  public void set106(Object value) {
    set(106, value);
  }

  public void set107(Object value) {
    set(107, value);
  }

  public void set108(Object value) {
    set(108, value);
  }

  public void set109(Object value) {
    set(109, value);
  }

  public void set110(Object value) {
    set(110, value);
  }

  public void set111(Object value) {
    set(111, value);
  }

  public void set112(Object value) {
    set(112, value);
  }

  public void set113(Object value) {
    set(113, value);
  }

  public void set114(Object value) {
    set(114, value);
  }

  public void set115(Object value) {
    set(115, value);
  }

  public void set116(Object value) {
    set(116, value);
  }

  public void set117(Object value) {
    set(117, value);
  }

  public void set118(Object value) {
    set(118, value);
  }

  public void set119(Object value) {
    set(119, value);
  }

  public void set120(Object value) {
    set(120, value);
  }

  public void set121(Object value) {
    set(121, value);
  }

  public void set122(Object value) {
    set(122, value);
  }

  public void set123(Object value) {
    set(123, value);
  }

  public void set124(Object value) {
    set(124, value);
  }

  public void set125(Object value) {
    set(125, value);
  }

  public void set126(Object value) {
    set(126, value);
  }

  public void set127(Object value) {
    set(127, value);
  }

  public void set128(Object value) {
    set(128, value);
  }

  public void set129(Object value) {
    set(129, value);
  }

  public void set130(Object value) {
    set(130, value);
  }

  public void set131(Object value) {
    set(131, value);
  }

  public void set132(Object value) {
    set(132, value);
  }

  public void set133(Object value) {
    set(133, value);
  }

  public void set134(Object value) {
    set(134, value);
  }

  public void set135(Object value) {
    set(135, value);
  }

  public void set136(Object value) {
    set(136, value);
  }

  public void set137(Object value) {
    set(137, value);
  }

  public void set138(Object value) {
    set(138, value);
  }

  public void set139(Object value) {
    set(139, value);
  }

  public void set140(Object value) {
    set(140, value);
  }

  public void set141(Object value) {
    set(141, value);
  }

  public void set142(Object value) {
    set(142, value);
  }

  public void set143(Object value) {
    set(143, value);
  }

  public void set144(Object value) {
    set(144, value);
  }

  public void set145(Object value) {
    set(145, value);
  }

  public void set146(Object value) {
    set(146, value);
  }

  public void set147(Object value) {
    set(147, value);
  }

  public void set148(Object value) {
    set(148, value);
  }

  public void set149(Object value) {
    set(149, value);
  }

  public void set150(Object value) {
    set(150, value);
  }

  public void set151(Object value) {
    set(151, value);
  }

  public void set152(Object value) {
    set(152, value);
  }

  public void set153(Object value) {
    set(153, value);
  }

  public void set154(Object value) {
    set(154, value);
  }

  public void set155(Object value) {
    set(155, value);
  }

  public void set156(Object value) {
    set(156, value);
  }

  public void set157(Object value) {
    set(157, value);
  }

  public void set158(Object value) {
    set(158, value);
  }

  public void set159(Object value) {
    set(159, value);
  }

  public void set160(Object value) {
    set(160, value);
  }

  public void set161(Object value) {
    set(161, value);
  }

  public void set162(Object value) {
    set(162, value);
  }

  public void set163(Object value) {
    set(163, value);
  }

  public void set164(Object value) {
    set(164, value);
  }

  public void set165(Object value) {
    set(165, value);
  }

  public void set166(Object value) {
    set(166, value);
  }

  public void set167(Object value) {
    set(167, value);
  }

  public void set168(Object value) {
    set(168, value);
  }

  public void set169(Object value) {
    set(169, value);
  }

  public void set170(Object value) {
    set(170, value);
  }

  public void set171(Object value) {
    set(171, value);
  }

  public void set172(Object value) {
    set(172, value);
  }

  public void set173(Object value) {
    set(173, value);
  }

  public void set174(Object value) {
    set(174, value);
  }

  public void set175(Object value) {
    set(175, value);
  }

  public void set176(Object value) {
    set(176, value);
  }

  public void set177(Object value) {
    set(177, value);
  }

  public void set178(Object value) {
    set(178, value);
  }

  public void set179(Object value) {
    set(179, value);
  }

  public void set180(Object value) {
    set(180, value);
  }

  public void set181(Object value) {
    set(181, value);
  }

  public void set182(Object value) {
    set(182, value);
  }

  public void set183(Object value) {
    set(183, value);
  }

  public void set184(Object value) {
    set(184, value);
  }

  public void set185(Object value) {
    set(185, value);
  }

  public void set186(Object value) {
    set(186, value);
  }

  public void set187(Object value) {
    set(187, value);
  }

  public void set188(Object value) {
    set(188, value);
  }

  public void set189(Object value) {
    set(189, value);
  }

  public void set190(Object value) {
    set(190, value);
  }

  public void set191(Object value) {
    set(191, value);
  }

  public void set192(Object value) {
    set(192, value);
  }

  public void set193(Object value) {
    set(193, value);
  }

  public void set194(Object value) {
    set(194, value);
  }

  public void set195(Object value) {
    set(195, value);
  }

  public void set196(Object value) {
    set(196, value);
  }

  public void set197(Object value) {
    set(197, value);
  }

  public void set198(Object value) {
    set(198, value);
  }

  public void set199(Object value) {
    set(199, value);
  }

  public void set200(Object value) {
    set(200, value);
  }

  public void set201(Object value) {
    set(201, value);
  }

  public void set202(Object value) {
    set(202, value);
  }

  public void set203(Object value) {
    set(203, value);
  }

  public void set204(Object value) {
    set(204, value);
  }

  public void set205(Object value) {
    set(205, value);
  }

  public void set206(Object value) {
    set(206, value);
  }

  public void set207(Object value) {
    set(207, value);
  }

  public void set208(Object value) {
    set(208, value);
  }

  public void set209(Object value) {
    set(209, value);
  }

  public void set210(Object value) {
    set(210, value);
  }

  public void set211(Object value) {
    set(211, value);
  }

  public void set212(Object value) {
    set(212, value);
  }

  public void set213(Object value) {
    set(213, value);
  }

  public void set214(Object value) {
    set(214, value);
  }

  public void set215(Object value) {
    set(215, value);
  }

  public void set216(Object value) {
    set(216, value);
  }

  public void set217(Object value) {
    set(217, value);
  }

  public void set218(Object value) {
    set(218, value);
  }

  public void set219(Object value) {
    set(219, value);
  }

  public void set220(Object value) {
    set(220, value);
  }

  public void set221(Object value) {
    set(221, value);
  }

  public void set222(Object value) {
    set(222, value);
  }

  public void set223(Object value) {
    set(223, value);
  }

  public void set224(Object value) {
    set(224, value);
  }

  public void set225(Object value) {
    set(225, value);
  }

  public void set226(Object value) {
    set(226, value);
  }

  public void set227(Object value) {
    set(227, value);
  }

  public void set228(Object value) {
    set(228, value);
  }

  public void set229(Object value) {
    set(229, value);
  }

  public void set230(Object value) {
    set(230, value);
  }

  public void set231(Object value) {
    set(231, value);
  }

  public void set232(Object value) {
    set(232, value);
  }

  public void set233(Object value) {
    set(233, value);
  }

  public void set234(Object value) {
    set(234, value);
  }

  public void set235(Object value) {
    set(235, value);
  }

  public void set236(Object value) {
    set(236, value);
  }

  public void set237(Object value) {
    set(237, value);
  }

  public void set238(Object value) {
    set(238, value);
  }

  public void set239(Object value) {
    set(239, value);
  }

  public void set240(Object value) {
    set(240, value);
  }

  public void set241(Object value) {
    set(241, value);
  }

  public void set242(Object value) {
    set(242, value);
  }

  public void set243(Object value) {
    set(243, value);
  }

  public void set244(Object value) {
    set(244, value);
  }

  public void set245(Object value) {
    set(245, value);
  }

  public void set246(Object value) {
    set(246, value);
  }

  public void set247(Object value) {
    set(247, value);
  }

  public void set248(Object value) {
    set(248, value);
  }

  public void set249(Object value) {
    set(249, value);
  }

  public void set250(Object value) {
    set(250, value);
  }

  public void set251(Object value) {
    set(251, value);
  }

  public void set252(Object value) {
    set(252, value);
  }

  public void set253(Object value) {
    set(253, value);
  }

  public void set254(Object value) {
    set(254, value);
  }

  public void set255(Object value) {
    set(255, value);
  }
}

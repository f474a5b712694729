package records;

import dev.deltarecords.annotations.*;
import java.math.*;
import java.util.*;

class Types {
  record Node(
      int value,
      List<Node> children) {}
      //! error: [RecursiveRecord] A record cannot contain itself, but Node does. Refer to it by a key, or store it as a VARIANT.

  record Nothing() {}

  record Point(int x, int y) {}

  record Shared(
      Thread owner) {}
      //! error: [UnmappedType] Every component needs a column type, but Thread has none. Use a supported type, or say how it is stored with @Column(type = ...).

  @DeltaTable
  record Unmapped(
      Object anything,
      //! error: [UnmappedType] Every component needs a column type, but Object has none. Use a supported type, or say how it is stored with @Column(type = ...).
      java.util.Date when,
      //! error: [UnmappedType] Every component needs a column type, but Date has none. Use Instant, or say how it is stored with @Column(type = ...).
      List<Character> letters,
      //! error: [UnmappedType] Every component needs a column type, but Character has none. Use String, or say how it is stored with @Column(type = ...).
      Shared first,
      Shared second,
      Node tree,
      Nothing nothing,
      //! error: [EmptyStruct] A struct needs at least one field, but column "nothing" has none. Add a component to its record.
      Map<Map<String, String>, String> keyed) {}
      //! error: [InvalidMapKey] A map key cannot be a map, but that of column "keyed" is. Use a record or a string as the key.

  @DeltaTable
  record Decimals(
      BigDecimal plain,
      //! error: [MissingPrecision] A BigDecimal needs a precision, but "plain" has none. Add @Column(precision = 18, scale = 2), with the digits you need.
      List<BigDecimal> inside,
      //! error: [MissingPrecision] A BigDecimal needs a precision, but "inside" has none. Add @Column(precision = 18, scale = 2), with the digits you need.
      @Column(
              precision = 39)
              //! error: [InvalidDecimal] A decimal needs a precision from 1 to 38 and a scale from 0 to its precision, but column "wide" is DECIMAL(39,0). Correct "precision" or "scale".
          BigDecimal wide,
      @Column(precision = 4, scale = 5) BigDecimal upsideDown,
      //! error: [InvalidDecimal] A decimal needs a precision from 1 to 38 and a scale from 0 to its precision, but column "upside_down" is DECIMAL(4,5). Correct "precision" or "scale".
      @Column(scale = 2) double real,
      //! error: [UnusedPrecision] "precision" and "scale" describe a BigDecimal, but double has none. Remove them.
      @Column(precision = 4, type = "DECIMAL(5,2)") BigDecimal both) {}
      //! error: [UnusedPrecision] "precision" and "scale" describe a BigDecimal, but "type" already gives the whole type. Remove them.

  @DeltaTable
  record Stated(
      @Column(
              comment = "the error is on the next line",
              type = "STRING")
              //! error: [TypeMismatch] "type" must agree with the Java type, but int cannot be STRING. Correct or remove "type".
          int number,
      @Column(type = "VARIENT") String json,
      //! error: [InvalidType] Cannot read the type "VARIENT": VARIENT is not a supported type. Did you mean "VARIANT"?
      @Column(type = "ARRAY<INT>") List<Long> longs,
      //! error: [TypeMismatch] "type" must agree with the Java type, but Long cannot be INT. Correct or remove "type".
      @Column(type = "ARRAY<INT>") Map<String, Long> map,
      //! error: [TypeMismatch] "type" must agree with the Java type, but Map<String, Long> cannot be ARRAY<INT>. Correct or remove "type".
      @Column(type = "MAP<INT, INT>") List<Long> list,
      //! error: [TypeMismatch] "type" must agree with the Java type, but List<Long> cannot be MAP<INT, INT>. Correct or remove "type".
      @Column(type = "DOUBLE") BigDecimal money,
      //! error: [TypeMismatch] "type" must agree with the Java type, but BigDecimal cannot be DOUBLE. Correct or remove "type".
      @Column(type = "STRING") Point flat,
      //! error: [TypeMismatch] "type" must agree with the Java type, but Point cannot be STRING. Correct or remove "type".
      @Column(type = "STRUCT<x: INT, z: INT>") Point renamed,
      //! error: [TypeMismatch] "type" must agree with the Java type, but Point, with the fields [x, y], cannot be STRUCT<`x`: INT, `z`: INT>. Correct or remove "type".
      @Column(type = "STRUCT<x: INT, y: BIGINT>") Point retyped,
      //! error: [TypeMismatch] "type" must agree with the Java type, but int cannot be BIGINT. Correct or remove "type".
      @Column(type = "ARRAY<STRUCT<a: INT NOT NULL>>") Object strict) {}
      //! error: [NestedNotNull] A field inside an array or a map cannot be NOT NULL, but field "strict.element.a" is. Remove "nullable = false".

  @DeltaTable
  record Unstorable(
      @Column(comment = "half \ud83d") String half,
      //! error: [InvalidText] Text must be valid Unicode, but this has "\ud83d", which is half of a character and cannot be stored. Remove it, or add its other half.
      java.util.List<Deep> deeper) {}

  record Deep(
      @Column(type = "ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<INT>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>") Object inside) {}
      //! error: [TableTooLarge] Types may be nested 100 levels deep, but column "deeper" goes deeper. Flatten it, or store its inner part as a VARIANT.
}

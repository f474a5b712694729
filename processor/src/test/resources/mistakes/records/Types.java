package records;

import dev.deltarecords.annotations.*;
import java.math.*;
import java.util.*;

class Types {
  record Node(
      int value,
      List<Node> children) {}

  record Nothing() {}

  record Point(int x, int y) {}

  record Shared(
      Thread owner) {}

  @DeltaTable
  record Unmapped(
      Object anything,
      java.util.Date when,
      List<Character> letters,
      Shared first,
      Shared second,
      Node tree,
      Nothing nothing,
      Map<Map<String, String>, String> keyed) {}

  @DeltaTable
  record Decimals(
      BigDecimal plain,
      List<BigDecimal> inside,
      @Column(
              precision = 39)
          BigDecimal wide,
      @Column(precision = 4, scale = 5) BigDecimal upsideDown,
      @Column(scale = 2) double real,
      @Column(precision = 4, type = "DECIMAL(5,2)") BigDecimal both) {}

  @DeltaTable
  record Stated(
      @Column(
              comment = "the error is on the next line",
              type = "STRING")
          int number,
      @Column(type = "VARIENT") String json,
      @Column(type = "ARRAY<INT>") List<Long> longs,
      @Column(type = "ARRAY<INT>") Map<String, Long> map,
      @Column(type = "MAP<INT, INT>") List<Long> list,
      @Column(type = "DOUBLE") BigDecimal money,
      @Column(type = "STRING") Point flat,
      @Column(type = "STRUCT<x: INT, z: INT>") Point renamed,
      @Column(type = "STRUCT<x: INT, y: BIGINT>") Point retyped,
      @Column(type = "ARRAY<STRUCT<a: INT NOT NULL>>") Object strict) {}
}

package dev.deltarecords.domain.plan;

import static dev.deltarecords.domain.testing.Notation.declared;
import static dev.deltarecords.domain.testing.Notation.observed;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldOrderTest {
  private static final String LIVE = "STRUCT<a: INT, c: INT, b: INT>";
  private static final String WANTED = "STRUCT<a: STRING, b: STRING, c: STRING>";
  private static final String COLUMNS =
      "s %1$s; l ARRAY<%1$s>; deep ARRAY<STRUCT<n: %1$s, k: INT>>".formatted(LIVE);

  /** A {@code %} stands for the struct with its fields in the wanted order. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          % | s | c
          % | CAST(s AS %) | c
          % | s::% | c
          % | l[0] | c
          % | CASE WHEN s IS NULL THEN NULL ELSE s END | c
          STRING | CAST(s AS %).b | c
          ARRAY<%> | try_cast(l AS ARRAY<%>) | c
          ARRAY<%> | filter(l, x -> x.a > 0) | c
          ARRAY<%> | transform(deep, x -> x.n) | c
          ARRAY<%> | transform(l, x -> named_struct('a', x.a, 'c', x.c, 'b', x.b)) | c
          STRUCT<n: %, h: STRING> | named_struct('n', s, 'h', md5('x')) | c
          STRUCT<n: %, h: STRING> | struct(s, 'x') | c
          ARRAY<STRUCT<n: %, k: INT>> | deep | c
          % | struct(s.b, s.a, s.c) | b
          % | (s.a, s.c, s.b) | c
          % | struct(1 AS b, 2 AS a, 3) | b
          STRUCT<n: %, h: STRING> | struct(s AS n, 'x' AS h) | c
          ARRAY<%> | transform(l, x -> struct(x.a, x.c, x.b)) | c
          ARRAY<STRUCT<deep: STRING, l: STRING>> | arrays_zip(l, deep) | l
          BOOLEAN | CAST(s AS %).b = '1' | c
          BOOLEAN | exists(l, x -> CAST(x AS %).b = '1') | c
          ARRAY<STRUCT<key: STRING, value: %>> | map_entries(map('k', s)) | c
          MAP<STRING, %> | map_from_entries(array(struct('k', s))) | c
          % | struct(s.a, s.a, s.c) |
          % | struct('b', 'a', 'c') |
          % | struct(s.b AS a, s.a AS b, s.c) |
          % | named_struct('a', s.a, 'b', s.b, 'c', s.c) |
          % | if(s IS NULL, NULL, struct(s.a, s.b, s.c)) |
          % | from_json(to_json(s), 'a INT, b INT, c INT') |
          ARRAY<%> | transform(l, x -> struct(x.a, x.b, x.c)) |
          ARRAY<%> | transform(l, x -> named_struct('a', x.a, 'b', x.b, 'c', x.c)) |
          ARRAY<%> | transform(deep, x -> struct(x.k, x.k, x.k)) |
          STRUCT<x: INT, y: INT, z: INT> | s |
          STRING | CAST(s AS STRING) |
          """)
  void aFieldThatACastWouldMoveIsFound(String type, String expression, String field) {
    TableDiff diff =
        TableDiff.between(
            declared(
                COLUMNS
                    + "; @mapped; copy "
                    + (type + " / fill " + expression).replace("%", WANTED)),
            observed(COLUMNS + "; @mapped"));

    assertThat(diff.misplacedField(diff.differences(FillColumn.class).get(0)).orElse(null))
        .isEqualTo(field);
  }
}

package dev.deltarecords.domain.type;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataTypeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      map<double,double>                       | MAP<DOUBLE, DOUBLE>               | Map<Double, Double>
      Long                                     | BIGINT                            | Long
      array < timestamp_ltz >                  | ARRAY<TIMESTAMP>                  | Array<Timestamp>
      numeric                                  | DECIMAL(10,0)                     | Decimal(10,0)
      string collate utf8_binary               | STRING                            | String
      struct<a int not null,`b``c`:dec(5)>     | STRUCT<`a`: INT NOT NULL, `b``c`: DECIMAL(5,0)> | Struct<a: Integer NOT NULL, b`c: Decimal(5,0)>
      """)
  void spellingDoesNotMatter(String written, String ddl, String reported) {
    assertThat(DataType.parse(written).ddl()).isEqualTo(ddl);
    assertThat(DataType.parse(written)).isEqualTo(DataType.parse(ddl)).hasToString(reported);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      STRNG                              | Did you mean "STRING"?
      struct<a:int,... 98 more fields>   | expected a field name
      array<int                          | it ends where
      struct<a:int b:int>                | or ">" at character 14
      struct<a:int comment r'x'>         | expected a quoted comment
      struct<a:int not>                  | expected "null"
      <int>                              | expected a type at character 1
      int int                            | expected the end
      decimal(99999999999)               | expected a number
      string collate UTF8_LCASE          | only supported collation
      interval day                       | not a supported type
      """)
  void anythingElseIsRefused(String written, String reason) {
    assertThatThrownBy(() -> DataType.parseObserved(written))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void limitsOnTextAreDeclaredAndCanBeReadAsPlainStrings() {
    assertThat(DataType.parseObserved("array<varchar(10)>"))
        .isEqualTo(new ArrayType(ScalarType.STRING));
    assertThat(DataType.parse("map<character(2), varchar(10)>").ddl())
        .isEqualTo("MAP<CHAR(2), VARCHAR(10)>");
    assertThat(DataType.parse(new OpaqueType("it's").ddl())).isEqualTo(new OpaqueType("it's"));
  }

  @Test
  void anyNameAndCommentSurviveTheDdl() {
    Random random = new Random(7);
    String alphabet = "'\"\\`${}%_u0nZ \n\t\0\u001b<>,:é";
    for (int i = 0; i < 2_000; i++) {
      String text =
          random
              .ints(1 + random.nextInt(8), 0, alphabet.length())
              .mapToObj(at -> alphabet.substring(at, at + 1))
              .collect(joining());
      StructType type = StructType.of(StructField.of(text, ScalarType.INT).withComment(text));
      assertThat(DataType.parse(type.ddl())).isEqualTo(type);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      TINYINT       | SMALLINT INT BIGINT DOUBLE DECIMAL(10,0) DECIMAL(12,2) DECIMAL(19,0) DECIMAL(22,2)
      SMALLINT      | INT BIGINT DOUBLE DECIMAL(10,0) DECIMAL(12,2) DECIMAL(19,0) DECIMAL(22,2)
      INT           | BIGINT DOUBLE DECIMAL(10,0) DECIMAL(12,2) DECIMAL(19,0) DECIMAL(22,2)
      BIGINT        | DECIMAL(22,2)
      FLOAT         | DOUBLE
      DATE          | TIMESTAMP_NTZ
      DECIMAL(10,0) | DECIMAL(12,2) DECIMAL(19,0) DECIMAL(22,2)
      DECIMAL(11,2) | DECIMAL(12,2) DECIMAL(22,2)
      DOUBLE        | ''
      TIMESTAMP     | ''
      ARRAY<INT>    | ''
      """)
  void aTypeWidensToTheseAndNoOthers(String from, String wider) {
    Stream<DataType> all =
        Stream.concat(
            Stream.of(ScalarType.values()),
            Stream.of(
                    "DEC(10,0)", "DEC(11,2)", "DEC(12,2)", "DEC(19,0)", "DEC(22,2)", "ARRAY<LONG>")
                .map(DataType::parse));
    assertThat(all.filter(DataType.parse(from)::widensTo).map(DataType::ddl).collect(joining(" ")))
        .isEqualTo(wider);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      MAP<INT, ARRAY<STRUCT<a: INT>>> | MAP<INT, ARRAY<STRUCT<A: INT COMMENT 'x'>>> | true
      STRUCT<a: INT>                  | STRUCT<b: INT>                              | false
      STRUCT<a: INT>                  | STRUCT<a: INT NOT NULL>                     | false
      STRUCT<a: INT>                  | STRUCT<a: INT, b: INT>                      | false
      STRUCT<a: INT, b: INT>          | STRUCT<a: INT, b: DATE>                     | false
      ARRAY<INT>                      | ARRAY<DATE>                                 | false
      MAP<INT, INT>                   | MAP<DATE, INT>                              | false
      MAP<INT, INT>                   | MAP<INT, DATE>                              | false
      ARRAY<INT>                      | MAP<INT, INT>                               | false
      """)
  void structureIgnoresOnlyCommentsAndCase(String left, String right, boolean same) {
    assertThat(DataType.parse(left).hasStructureOf(DataType.parse(right))).isEqualTo(same);
    assertThat(DataType.parse(right).hasStructureOf(DataType.parse(left))).isEqualTo(same);
  }

  @Test
  void aTypeContainsTheScalarsAtEveryDepth() {
    DataType type = DataType.parse("MAP<DATE, STRUCT<a: DECIMAL(3), b: ARRAY<VARIANT>>>");
    assertThat(Stream.of(ScalarType.values()).filter(type::contains))
        .containsExactly(ScalarType.DATE, ScalarType.VARIANT);
  }

  @Test
  void aCommentIsEscapedAsSparkReadsIt() {
    assertThat(StructType.of(StructField.of("a", ScalarType.INT).withComment("{'${\r\1")).ddl())
        .isEqualTo("STRUCT<`a`: INT COMMENT '{\\'$\\{\\r\\u0001'>");
    StructType read =
        (StructType) DataType.parse("STRUCT<a INT COMMENT '\\b\\0\\Z\\_\\q\\uzzzz\\u004'>");
    assertThat(read.field("A").orElseThrow().comment()).isEqualTo("\b\0\u001a\\_quzzzzu004");
  }

  @ParameterizedTest
  @CsvSource({"array<, >", "'map<int,', >", "struct<a:, >"})
  void aHundredLevelsOfNestingAreTheLimit(String open, String close) {
    assertThat(DataType.parse(open.repeat(100) + "int" + close.repeat(100)).isNested()).isTrue();
    assertThatThrownBy(() -> DataType.parse(open.repeat(101) + "int" + close.repeat(101)))
        .hasMessageContainingAll("levels deep", "…");
  }
}

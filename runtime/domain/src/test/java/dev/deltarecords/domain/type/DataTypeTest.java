package dev.deltarecords.domain.type;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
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
  void boundedStringsAreReadButNotDeclared() {
    assertThat(DataType.parseObserved("array<varchar(10)>"))
        .isEqualTo(new ArrayType(ScalarType.STRING));
    assertThatThrownBy(() -> DataType.parse("CHAR(2)")).hasMessageContaining("Use STRING");
  }

  @Test
  void endlessNestingIsRefusedBeforeTheStackRunsOut() {
    assertThatThrownBy(() -> DataType.parse("array<".repeat(50_000)))
        .hasMessageContaining("levels deep");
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
}

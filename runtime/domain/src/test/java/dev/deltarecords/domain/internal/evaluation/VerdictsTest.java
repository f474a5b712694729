package dev.deltarecords.domain.internal.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.testing.Notation;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictsTest {
  private static final Table TABLE =
      Notation.observed("i INT; s STRING; ts TIMESTAMP; m MAP<STRING, INT>; ints ARRAY<INT>")
          .toBuilder()
          .column(Column.of("twice", ScalarType.INT).withGeneratedAs("i * 2"))
          .build();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      INT     | year(ts)                    | Accepted |
      INT     | ""                          | Accepted |
      INT     | ints[0] + element_at(m, s)  | Accepted |
      INT     | extract(minute FROM ts)     | Accepted |
      BIGINT  | year(ts)                    | Refused  | Write CAST(year(ts) AS BIGINT)
      INT     | NULL                        | Refused  | is VOID, but the column is INT
      INT     | 1 + nullif(i, 1)            | Refused  | Write CASE
      BOOLEAN | i BETWEEN 1 AND 2           | Refused  | a >= low
      BOOLEAN | s ILIKE 'a'                 | Refused  | Use LIKE
      INT     | array_size(ints)            | Refused  | Use size
      STRING  | md5(uuid())                 | Refused  | allow uuid
      INT     | max(i)                      | Refused  | Use another function
      DATE    | CURRENT_DATE                | Refused  | allow current_date
      INT     | int(extract(SECOND FROM ts)) | Refused | extract of seconds
      INT     | day(ts + INTERVAL 1 DAY)    | Refused  | interval
      INT     | m['a']                      | Refused  | element_at
      INT     | m.a + ints[0]               | Refused  | element_at
      INT     | twice + 1                   | Refused  | column "twice"
      INT     | nope                        | Refused  | no column "nope"
      CHAR(2) | s                           | Refused  | Declare it STRING
      VARIANT | s                           | Refused  | VARIANT., remedy=Supply
      STRING  | md5(s)                      | Unknown  | function md5
      STRING  | builtin.upper(s)            | Unknown  | builtin.upper
      STRUCT<a: INT>          | named_struct('a', i) | Accepted |
      STRUCT<A: INT>          | named_struct('a', i) | Refused  | same type
      STRUCT<a: INT NOT NULL> | named_struct('a', i) | Unknown  | fits
      """)
  void generated(String type, String sql, String verdict, String words) {
    Column column = Column.of("g", DataType.parse(type)).withGeneratedAs(sql);

    expect(Verdicts.generated(TABLE, column), verdict, words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      INT           | ""                         | Accepted |
      INT           | NULL                       | Accepted |
      INT           | 1L                         | Accepted |
      DATE          | '2020-01-02'               | Accepted |
      DATE          | current_timestamp()        | Accepted |
      STRING        | true                       | Accepted |
      INT           | 3000000000                 | Refused  | overflows INT
      DATE          | 'x'                        | Refused  | Write a default of the type DATE
      BOOLEAN       | 'true'                     | Refused  | without a cast
      STRING        | uuid()                     | Refused  | cannot use uuid
      INT           | max(1)                     | Refused  | cannot use max
      INT           | i                          | Refused  | no column
      BIGINT        | int(NULL)                  | Accepted |
      INT           | bigint(NULL)               | Refused  | null
      INT           | CAST(NULL AS DECIMAL(9))   | Accepted |
      INT           | CAST(NULL AS DECIMAL(10))  | Refused  | null
      INT           | CAST(NULL AS DECIMAL(2,1)) | Refused  | null
      DECIMAL(10)   | int(NULL)                  | Accepted |
      DECIMAL(9)    | int(NULL)                  | Refused  | null
      DECIMAL(9)    | float(NULL)                | Refused  | null
      STRING        | int(NULL)                  | Accepted |
      TIMESTAMP     | date(NULL)                 | Accepted |
      TIMESTAMP     | bigint(NULL)               | Accepted |
      DATE          | timestamp(NULL)            | Refused  | null
      ARRAY<INT>    | array()                    | Accepted |
      ARRAY<BIGINT> | array(1)                   | Accepted |
      ARRAY<DOUBLE> | array(1.5)                 | Refused  | narrow
      ARRAY<INT>    | 1                          | Refused  | cannot be stored
      STRING        | array(1)                   | Refused  | cannot be stored
      VARCHAR(2)    | 'ab  '                     | Accepted |
      VARCHAR(2)    | 'abc'                      | Refused  | too long
      VARCHAR(2)    | NULL                       | Refused  | null
      ARRAY<CHAR(2)> | array('a')                | Unknown  | fits
      INT           | array(1)[0]                | Refused  | subscript
      INT           | map('a', 1).a              | Refused  | subscript
      INT           | 2L * year(now())           | Accepted |
      INT           | nvl(1, 2)                  | Accepted |
      INT           | nvl(1, 2L)                 | Unknown  | from BIGINT to INT
      INT           | 7 div 2                    | Unknown  | from BIGINT to INT
      DATE          | now() - INTERVAL 1 DAY     | Unknown  | from TIMESTAMP to DATE
      BINARY        | NULL                       | Refused  | Remove the default
      BINARY        | X'00'                      | Accepted |
      BINARY        | 1                          | Unknown  | BINARY
      INT           | 1 div 0                    | Unknown  | constant part
      STRING        | current_user()             | Unknown  | current_user
      ARRAY<STRUCT<a: INT NOT NULL>> | array()   | Unknown  | fits
      """)
  void defaultValue(String type, String sql, String verdict, String words) {
    Column column = Column.of("g", DataType.parse(type)).withDefaultValue(sql);

    expect(Verdicts.defaultValue(column), verdict, words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      nullif(twice, 1) BETWEEN 1 AND 2 | Accepted |
      i > 1F AND s <> 'r::1.5F'        | Accepted |
      i                                | Refused  | this one is INT
      NULL                             | Refused  | this one is VOID
      sum(i) > 0                       | Refused  | cannot use sum
      ts > 1                           | Refused  | Correct the expression
      i::string = s                    | Refused  | a cast with ::
      i > 1.5F                         | Refused  | FLOAT literal
      s RLIKE r'a'                     | Refused  | raw string
      rand() > 0.5                     | Unknown  | function rand
      ts > 'x'                         | Unknown  | constant part
      """)
  void check(String sql, String verdict, String words) {
    expect(Verdicts.check(TABLE, sql), verdict, words);
  }

  private static void expect(Verdicts.Verdict actual, String verdict, String words) {
    assertThat(actual.toString()).startsWith(verdict + "[").contains(words == null ? "[]" : words);
  }
}

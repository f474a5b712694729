package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.testing.Notation.declared;
import static dev.deltarecords.domain.testing.Notation.name;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code build()} refuses only what the first release did. It keeps other errors in the table. */
class LateErrorsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a INT; @check c=day > 0                                       | UnknownColumn
      l ARRAY<INT>; @check c=exists(l, x -> x > 0) AND x > 0        | UnknownColumn
      s STRUCT<a: INT>; @check c=exists(array(0), x -> s.b > x)     | UnknownColumn
      a STRING / default year                                       | InvalidExpression
      a INT; 1st BIGINT / identity; g BIGINT / generated 1st + a    | InvalidExpression
      """)
  void anErrorThatOnlyTheParserFindsIsKept(String record, String code) {
    DesiredTable table = declared(record + "; @tag only.a.warning");
    assertThat(table.errors()).map(Problem::code).containsExactly(code);
    assertThat(table.toBuilder().problems()).containsAll(table.errors());
    assertThat(table.retarget(old -> name("moved"), "").errors()).isEqualTo(table.errors());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a INT; @check c=a > 0 AND nope > 0",
        "s STRUCT<a: INT>; @check c=s.b > 0",
        "a STRING / default open",
        "n BIGINT / identity; g BIGINT / generated n + 1",
        "a INT; @property delta.apendOnly=true",
        "a INT; @property delta.appendOnly=yes",
        "a INT; @property delta.feature.x=yes"
      })
  void anErrorThatTheFirstReleaseFoundIsThrown(String record) {
    assertThatThrownBy(() -> declared(record)).isInstanceOf(InvalidDeclarationException.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ts TIMESTAMP; date DATE / generated CAST(ts AS DATE)",
        "ts TIMESTAMP; year INT / generated extract(year from ts)"
      })
  void aGeneratedColumnMayBeNamedAfterAKeywordOfItsExpression(String record) {
    assertThat(declared(record).errors()).isEmpty();
  }
}

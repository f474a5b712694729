package dev.deltarecords.domain.plan;

import static dev.deltarecords.domain.testing.Notation.declaration;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.Problem;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What declarations and the diff make of SQL expressions. */
class ExpressionsTest {
  private static final String COLUMNS =
      "id BIGINT; status STRING; at TIMESTAMP; tags ARRAY<INT>; v VARIANT; m MAP<STRING, INT>; s STRUCT<a: INT, b: INT>";

  private static List<Problem> problems(String expression) {
    return declaration("t", COLUMNS).check("c", expression).problems();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      (status in ('a','b'))   | status IN ( 'a' , 'b' )     | true
      ((`Status` >= -1.5))    | status >= - 1.5             | true
      status = "it's"         | status = 'it\\'s'           | true
      status = 'A'            | status = '\\u0041'          | true
      status = 'A'            | status = '\\101'            | true
      status = '101'          | status = '\\101'            | false
      status = '😀'           | status = '\\U0001F600'      | true
      status = 'a'            | status = 'a' -- why         | true
      status = 'a'            | status /* why */ = 'a'      | true
      status in ('a')         | status in ('A')             | false
      status = 'a b'          | status = 'a  b'             | false
      status = 'a\\n'         | status = r'a\\n'            | false
      status = '\\%'          | status = '%'                | false
      status = 'id'           | status = id                 | false
      (status) or (status)    | status) or (status          | false
      (id + 1) * (id + 2) > 0 | id + 1 * id + 2 > 0         | false
      status is null          | status is `null`            | false
      id = 1                  | id = `1`                    | false
      """)
  void onlyTokensCountInAComparison(String declared, String observed, boolean same) {
    DesiredTable table = declaration("t", COLUMNS).check("c", declared).build();
    ObservedTable live =
        ObservedTable.builder(table.name())
            .columns(table.columns())
            .feature("variantType")
            .check("C", observed)
            .build();
    assertThat(TableDiff.between(table, live).differences()).hasSize(same ? 0 : 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id BETWEEN 1 AND 1e3 AND `Id` IS NOT NULL",
        "at > TIMESTAMP '2020-01-01' - INTERVAL 1 DAY AND at < current_timestamp",
        "CAST(id AS DECIMAL(9, 2)) > 0.5BD AND id::string RLIKE r'\\d+'",
        "forall(tags, x -> x > 0) AND aggregate(tags, 0, (sum, n) -> sum + n) < 9",
        "CASE WHEN extract(DOW FROM at) = 1 THEN true ELSE tags[0] <=> 1 END",
        "CAST(tags AS ARRAY<STRUCT<a: INT>>) IS NULL OR id <> length('--;)')",
        "status COLLATE utf8_lcase NOT LIKE 'a!%' ESCAPE '!'",
        "v:order.total > 0 AND m['a'] IS DISTINCT FROM s.a",
        "trim(BOTH 'x' FROM status) NOT IN ('a', \"b\", R'\\')",
        "id DIV 2 = -id % 3 OR NOT (~id & 1 = 0)"
      })
  void aValidExpressionHasNoUnknownColumn(String expression) {
    assertThat(problems(expression)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nope",
        "`nope` > 0",
        "abs(nope) > 0",
        "nope.a > 0",
        "CAST(id AS DECIMAL(9, 2)) > nope",
        "CAST(nope AS INT) > 0",
        "forall(tags, x -> x > nope)",
        "aggregate(tags, nope, (a, b) -> a + b) > 0",
        "extract(DAY FROM nope) = 1",
        "CASE WHEN id > 0 THEN true ELSE nope END",
        "CASE nope WHEN 1 THEN true END",
        "id BETWEEN 1 AND nope",
        "id IN (1, nope)",
        "tags[nope] > 0",
        "nope IS NOT NULL",
        "status LIKE nope",
        "-nope::int > 0"
      })
  void anUnknownColumnIsFoundWhereverItStands(String expression) {
    assertThat(problems(expression))
        .singleElement()
        .asString()
        .contains("[UnknownColumn]", "\"nope\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      id > 0) OR (true      | bracket without a partner
      (id > 0]              | bracket without a partner
      tags[0 > 0            | bracket without a partner
      id > 0; DROP TABLE t  | a comment or a semicolon
      id > 0 --             | a comment or a semicolon
      id /* a */ > 0        | a comment or a semicolon
      id > 'a               | leaves a quote open
      id > 'a\\'            | leaves a quote open
      `id > 0               | leaves a quote open
      id > 0 /* a           | leaves a quote open
      abs(id) > 0, id < 9   | is a list
      ~ ~                   | is blank
      '${x}' = ''           | Spark would substitute
      """)
  void anExpressionCannotLeaveItsPlaceInAStatement(String expression, String fault) {
    assertThat(problems(expression))
        .singleElement()
        .asString()
        .contains("[InvalidExpression]", fault);
  }
}

package dev.deltarecords.sql.internal.limit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SparkLimitsTest {
  private static List<String> refusals(String check) {
    TableDiff diff =
        TableDiff.creating(
            DesiredTable.builder(TableName.of("dev", "s", "t"))
                .column(Column.of("i", ScalarType.INT))
                .column(Column.of("s", ScalarType.STRING))
                .check("c", check)
                .build());
    return SparkLimits.ALL.stream()
        .flatMap(rule -> rule.check(diff).stream())
        .map(ValidationFailure::message)
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      i > 1.5F                     | a FLOAT literal
      s::int > 0                   | a cast with ::
      s RLIKE r'a'                 | a raw string
      i << 1 > 0                   | the operator <<
      exists(array(i), x -> x > 0) | the operator ->
      """)
  void refusesACheckThatDeltasParserBreaks(String check, String part) {
    assertThat(refusals(check)).singleElement().asString().contains("splits " + part);
  }

  @ParameterizedTest
  @ValueSource(strings = {"i > 1F", "i > 1.5", "s <> 'r::1.5F -> <<'"})
  void acceptsWhatOnlyLooksLikeIt(String check) {
    assertThat(refusals(check)).isEmpty();
  }
}

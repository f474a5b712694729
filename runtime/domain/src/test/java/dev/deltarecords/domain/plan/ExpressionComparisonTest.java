package dev.deltarecords.domain.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionComparisonTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      (status in ('a','b'))   | status IN ( 'a' , 'b' )     | true
      ((`Status` >= -1.5))    | status >= - 1.5             | true
      status = "it's"         | status = 'it\\'s'           | true
      status in ('a')         | status in ('A')             | false
      status = 'a b'          | status = 'a  b'             | false
      (status) or (status)    | status) or (status          | false
      status is null          | status is `null`            | false
      """)
  void onlyTokensCount(String declared, String observed, boolean same) {
    TableName name = TableName.parse("a.b.c");
    Column status = Column.of("status", ScalarType.STRING);
    TableDiff diff =
        TableDiff.between(
            DesiredTable.builder(name).column(status).check("c", declared).build(),
            ObservedTable.builder(name).column(status).check("C", observed).build());
    assertThat(diff.differences().isEmpty()).isEqualTo(same);
  }
}

package dev.deltarecords.domain.plan;

import static dev.deltarecords.domain.testing.Notation.declared;
import static dev.deltarecords.domain.testing.Notation.observed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.testing.Case;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TableDiffTest {
  static List<Case> cases() throws IOException {
    return Case.in("diffs.txt");
  }

  /** Gives a difference's kind and subject, then its change records, one a line. */
  private static Stream<String> describe(TableDiff diff, Difference difference) {
    String head = difference.getClass().getSimpleName() + "(" + difference.subject() + ") ";
    return diff.recordsOf(difference).stream()
        .map(
            record ->
                head
                    + record.kind()
                    + " "
                    + record
                    + (record.risk() == Risk.SAFE ? "" : " ! " + record.risk()));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void everyDifferenceIsStated(Case given) {
    TableDiff diff = given.diff();
    given.expect(diff.differences().stream().flatMap(each -> describe(diff, each)));
    assertThat(diff.records())
        .isEqualTo(
            diff.differences().stream().flatMap(each -> diff.recordsOf(each).stream()).toList());
    assertThat(diff.observed()).isEqualTo(given.live());
    assertThat(diff.desired()).isEqualTo(given.declaration().build());
  }

  @Test
  void theCasesShowEveryKindOfDifference() throws IOException {
    assertThat(cases().stream().flatMap(given -> given.diff().differences().stream()))
        .<Class<?>>map(Object::getClass)
        .contains(Change.class.getPermittedSubclasses())
        .contains(Drift.class.getPermittedSubclasses());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a INT                              | a INT; @tag k                 | table tags        | TAGS
      a INT / tag k                      | a INT                         | column tags       | TAGS
      a INT                              | a INT; @comment x             | table comment     | ANNOTATIONS
      a INT                              | a INT / comment x             | column comments   | ANNOTATIONS
      a INT; @key a                      | a INT                         | primary key       | METADATA
      a INT                              | a INT; @foreign a -> p(a)     | foreign keys      | METADATA
      a INT                              | a INT; @check c=a > 0         | check constraints | FULL
      a INT                              | a INT; @cluster a             | clustering        | FULL
      a INT                              | a BIGINT                      | column structure  | FULL
      A INT                              | a INT                         | column structure  | FULL
      a INT; b INT                       | b INT / shared a              | column structure  | FULL
      a BIGINT                           | a BIGINT / identity           | column structure  | FULL
      a INT; @mapped                     | a INT                         | properties        | FULL
      a INT; b INT; @partition a         | a INT; b INT                  | partitioning      | FULL
      a INT                              | a INT; @location /t           | location          | FULL
      """)
  void aDifferenceBelongsToAScopeAndThoseAboveIt(
      String live, String record, String label, TableScope scope) {
    Aspect aspect =
        TableDiff.between(declared(record), observed(live)).differences().get(0).aspect();
    assertThat(aspect.label()).isEqualTo(label);
    assertThat(TableScope.managing(aspect)).isEqualTo(scope);
    assertThat(Stream.of(TableScope.values()).filter(each -> each.manages(aspect)))
        .containsExactlyElementsOf(EnumSet.range(scope, TableScope.FULL));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      id INT; a INT                   | id INT; @dropped A                                     | true
      id INT; a INT                   | id INT; @dropped b                                     | false
      s STRUCT<a: INT, b: INT>        | id INT; s STRUCT<b: INT>; @dropped S.a                 | true
      s STRUCT<a: INT, b: INT>        | s STRUCT<b: INT>; @dropped a                           | false
      s STRUCT<a: INT, b: INT>        | s STRUCT<b: INT>; @dropped s.c                         | false
      l ARRAY<STRUCT<a: INT, b: INT>> | l ARRAY<STRUCT<b: INT>>; @dropped l.element.a          | true
      old STRUCT<a: INT, b: INT>      | s STRUCT<b: INT> / was old; @mapped; @dropped old.a    | true
      old STRUCT<a: INT, b: INT>      | s STRUCT<b: INT> / was old; @mapped; @dropped s.a      | true
      old STRUCT<b: INT>; s STRUCT<a: INT, b: INT> | old STRUCT<b: INT>; s STRUCT<b: INT> / shared old; @dropped old.a | false
      """)
  void aDropIsListedUnderItsOwnPathOnly(String live, String record, boolean listed) {
    DesiredTable table = declared(record);
    assertThat(TableDiff.between(table, observed(live)).differences(DropColumn.class))
        .map(drop -> drop.isListedIn(table))
        .containsExactly(listed);
  }
}

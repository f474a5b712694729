package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.testing.Notation.declaration;
import static dev.deltarecords.domain.testing.Notation.name;
import static dev.deltarecords.domain.testing.Notation.observed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.deltarecords.domain.testing.Case;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.ScalarType;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DeclarationChecksTest {
  static List<Case> cases() throws IOException {
    return Case.in("declarations.txt");
  }

  private static String describe(Problem problem) {
    Site site = problem.site();
    return (problem.isError() ? "" : "warning ")
        + problem.code()
        + " at "
        + site.part()
        + (site.index() < 0 ? "" : " " + site.index())
        + site.path().map(path -> " \"" + path + "\"").orElse("")
        + (site.entry() < 0 ? "" : " entry " + site.entry())
        + (site.key().isEmpty() ? "" : " key \"" + site.key() + "\"");
  }

  private static List<String> codes(DesiredTable.Builder table) {
    return table.problems().stream().map(Problem::code).toList();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aMistakeIsReportedWhereItIs(Case given) {
    List<Problem> problems = given.declaration().problems();
    given.expect(problems.stream().map(DeclarationChecksTest::describe));
    given.expectWords(problems.stream().map(Problem::message));
  }

  @Test
  void buildingThrowsEveryErrorAndNoWarning() {
    DesiredTable.Builder table = declaration("t", "id INT; @tag a.b");
    assertThat(table.build().tags()).containsKey("a.b");
    InvalidDeclarationException thrown =
        catchThrowableOfType(
            InvalidDeclarationException.class,
            table.primaryKey(PrimaryKey.of("id")).partitionedBy("Idd")::build);
    assertThat(thrown.problems())
        .map(Problem::code)
        .containsExactly("UnknownColumn", "NullableKey");
    assertThat(thrown).hasMessageContainingAll("dev.s.t", "[UnknownColumn] ", "[NullableKey] ");
  }

  @ParameterizedTest
  @CsvSource({
    "a b, s, t, CATALOG, a space",
    "c, a.b, t, SCHEMA, a dot",
    "c, s, ' ', TABLE_NAME, is blank",
    "c, s, a${b}, TABLE_NAME, ${",
    "c, s, a/b, TABLE_NAME, a slash"
  })
  void eachPartOfATablesNameIsChecked(
      String catalog, String schema, String table, Site.Part part, String words) {
    assertThat(
            DesiredTable.builder(TableName.of(catalog, schema, table))
                .column(Column.of("id", ScalarType.INT))
                .problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(describe(problem)).isEqualTo("InvalidTableName at " + part);
              assertThat(problem.message()).contains(words);
            });
  }

  @Test
  void aLimitItselfIsAllowed() {
    assertThat(codes(declaration("😀".repeat(255), "id INT"))).isEmpty();
    assertThat(codes(declaration("t".repeat(256), "id INT"))).containsExactly("InvalidTableName");

    DesiredTable.Builder tagged = declaration("t", "id INT");
    IntStream.range(0, 50).forEach(i -> tagged.tag("k" + i, "😀".repeat(256)));
    assertThat(codes(tagged)).isEmpty();
    assertThat(codes(tagged.tag("k".repeat(257), ""))).containsExactly("TooManyTags", "InvalidTag");
    assertThat(codes(declaration("t", "id INT").tag("k", "v".repeat(257))))
        .containsExactly("InvalidTag");
    assertThat(codes(declaration("t", "id INT").column(Column.of("d", new DecimalType(5, -1)))))
        .containsExactly("InvalidDecimal");
  }

  /** The processor knows the target's key, and passes it along. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      x INT        | a   |     |                                                      | [x]
      A INT; B INT | a,b |     |                                                      | [A, B]
      x INT; Y INT | a,b | y,X |                                                      | [Y, x]
                   | a   |     | TargetHasNoKey at FOREIGN_KEY_TARGET 0               | dev.s.p has none
      x INT; y INT | a,b |     | AmbiguousPairing at FOREIGN_KEY_REFERENCED_COLUMNS 0 | the key [x, y]
      x INT; y INT | a   |     | AmbiguousPairing at FOREIGN_KEY_REFERENCED_COLUMNS 0 | the key [x, y]
      x INT        | a,b |     | AmbiguousPairing at FOREIGN_KEY_REFERENCED_COLUMNS 0 | the key [x]
      one INT; code INT | a,b | one,cdoe | NotThePrimaryKey at FOREIGN_KEY_REFERENCED_COLUMNS 0 | Did you mean "code"
      x INT; y DATE | a,b | x,y | KeyTypeMismatch at FOREIGN_KEY_COLUMNS 0 entry 1    | "b" is INT and dev.s.p.y is DATE
      x INT        | z   |     | UnknownColumn at FOREIGN_KEY_COLUMNS 0 entry 0       | no "z"
      """)
  void aForeignKeyIsPairedWithItsTargetsKey(
      String target, String columns, String referenced, String problem, String result) {
    DesiredTable.Builder table =
        declaration("t", "a INT; b INT")
            .foreignKey(
                ForeignKey.of(
                    List.of(columns.split(",")),
                    name("p"),
                    referenced == null ? List.of() : List.of(referenced.split(","))),
                new KeyTarget(target == null ? List.of() : observed(target).columns()));
    if (problem == null) {
      assertThat(table.build().foreignKeys().get(0).referencedColumns()).hasToString(result);
    } else {
      assertThat(table.problems()).map(DeclarationChecksTest::describe).containsExactly(problem);
      assertThat(table.problems().get(0).message()).contains(result);
    }
  }
}

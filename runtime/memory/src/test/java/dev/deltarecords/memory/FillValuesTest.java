package dev.deltarecords.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.Failure;
import dev.deltarecords.engine.rows.RowType;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The live struct got its middle field later, so it has it last. */
class FillValuesTest {
  private static final String LIVE = "STRUCT<first: STRING, last: STRING, middle: STRING>";
  private static final String DECLARED = "STRUCT<first: STRING, middle: STRING, last: STRING>";
  private static final String BY_NAME =
      "named_struct('first', name.first, 'middle', name.middle, 'last', name.last)";
  private static final Name NAME = new Name("f", "m", "l");

  record Name(String first, String middle, String last) {}

  record Coded(String code) {}

  record Person(Name name) {}

  private final Engine engine = new InMemoryCatalog().engine();

  private static Column column(String name, String type) {
    return Column.of(name, DataType.parse(type));
  }

  private static DesiredTable.Builder table(Column... columns) {
    DesiredTable.Builder table =
        DesiredTable.builder(TableName.parse("dev.s.t"))
            .property(TableProperties.COLUMN_MAPPING_MODE, "name")
            .revision(1);
    List.of(columns).forEach(table::column);
    return table;
  }

  @BeforeEach
  void createTheTable() {
    engine.sync(Tables.of(table(column("name", LIVE)).build()));
    engine
        .rows(RowType.of(Person.class, table(column("name", DECLARED)).build()))
        .append(List.of(new Person(NAME)));
  }

  private List<String> refusals(DesiredTable.Builder table) {
    return engine.plan(Tables.of(table.build())).tableRuns().get(0).failures().stream()
        .map(Failure::message)
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "name|%s",
        "array(name)|ARRAY<%s>",
        "map(1, name)|MAP<INT, %s>",
        "filter(array(name), each -> true)|ARRAY<%s>"
      })
  void aCastThatWouldSwapFieldsIsRefused(String expression, String type) {
    Column copy = column("copy", type.replace("%s", DECLARED)).withBackfill(expression);
    assertThat(refusals(table(copy).dropped("name")))
        .singleElement()
        .asString()
        .contains("Cannot fill \"copy\"", "\"last\"", "named_struct");
  }

  @Test
  void soIsAConversionThatWould() {
    Column converted = column("name", DECLARED).withConvertedFrom(LIVE);
    assertThat(refusals(table(converted.withConvertedBy("name"))))
        .singleElement()
        .asString()
        .contains("Cannot convert \"name\"", "\"last\"");

    DesiredTable named =
        table(converted.withConvertedBy(BY_NAME).notNull()).tightened("name").build();
    engine.sync(Tables.of(named));
    assertThat(engine.rows(RowType.of(Person.class, named)).toList())
        .containsExactly(new Person(NAME));
  }

  @Test
  void nullsAreFilledOnlyWhereTheLiveFieldsAreInTheDeclaredOrder() {
    String value = "named_struct('first', 'f', 'middle', 'm', 'last', 'l')";
    assertThat(refusals(table(column("name", DECLARED).notNull().withBackfill(value))))
        .singleElement()
        .asString()
        .contains("Cannot fill \"name\"", "order", "tightened");

    String inOrder = "named_struct('first', 'f', 'last', 'l', 'middle', 'm')";
    assertThat(refusals(table(column("name", LIVE).notNull().withBackfill(inOrder)))).isEmpty();
  }

  @Test
  void aFillKeepsToALiveLimitThatTheRecordDoesNotDeclare() {
    Column name = column("name", LIVE);
    engine.sync(
        Tables.of(
            table(name, column("code", "CHAR(3)"), column("codes", "ARRAY<CHAR(3)>")).build()));
    Column code = column("code", "STRING").notNull();
    Column codes = column("codes", "ARRAY<STRING>");

    assertThat(
            refusals(
                table(name, code.withNullable(true), codes.notNull().withBackfill("array('a')"))))
        .singleElement()
        .asString()
        .contains("Cannot fill \"codes\"", "limit on text");
    assertThatThrownBy(
            () -> engine.sync(Tables.of(table(name, code.withBackfill("'long'"), codes).build())))
        .hasMessageContaining("CHAR(3)");
    engine.sync(Tables.of(table(name, code.withBackfill("'a'"), codes).build()));
    assertThat(engine.rows(RowType.of(Coded.class, table(code).build())).toList())
        .containsExactly(new Coded("a  "));
  }

  @Test
  void aCheckThatTheRecordHasLostIsSaidToNeedAnEarlierSync() {
    Column name = column("name", LIVE);
    Column size = column("size", "INT");
    engine.sync(Tables.of(table(name, size).check("small", "coalesce(size, 0) < 5").build()));

    assertThatThrownBy(
            () -> engine.sync(Tables.of(table(name, size.notNull().withBackfill("9")).build())))
        .hasMessageContainingAll("RowsFailCheck", "earlier");
    Column other = column("other", "INT").withBackfill("1");
    assertThatThrownBy(
            () ->
                engine.sync(
                    Tables.of(
                        table(name, size, other).check("small", "coalesce(size, 0) < 0").build())))
        .hasMessageContaining("RowsFailCheck")
        .hasMessageNotContaining("earlier");
  }

  @Test
  void aValueThatDoesNotFitIsNotBlamedOnNulls() {
    Column tiny = column("tiny", "TINYINT").notNull().withBackfill("length(name.first) + 200");
    assertThatThrownBy(() -> engine.sync(Tables.of(table(column("name", LIVE), tiny).build())))
        .isInstanceOfSatisfying(
            SyncFailedException.class,
            failed ->
                assertThat(failed.report().tableRuns().get(0).failures().get(0).message())
                    .contains("does not fit TINYINT", "1 row")
                    .doesNotContain("coalesce"));
  }
}

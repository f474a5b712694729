package dev.deltarecords.sql.internal.unity;

import static dev.deltarecords.sql.internal.unity.RecordingsTest.CONSTRAINTS;
import static dev.deltarecords.sql.internal.unity.RecordingsTest.REFERENCES;
import static dev.deltarecords.sql.internal.unity.RecordingsTest.USAGE;
import static dev.deltarecords.sql.internal.unity.ScriptedSession.column;
import static dev.deltarecords.sql.internal.unity.ScriptedSession.description;
import static dev.deltarecords.sql.internal.unity.ScriptedSession.error;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.OpaqueType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.TableStatus;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class UnityReaderTest {
  private static final TableName T = TableName.parse("c.s.t");
  private static final String ID = column("id", "'bigint'");
  private static final String PLAIN = description(ID, "'7'", "");

  private static ScriptedSession having(String description) {
    return new ScriptedSession().table(T, description);
  }

  private static ScriptedSession withForeignKey() {
    return having(PLAIN)
        .rows(".table_constraints", CONSTRAINTS, "t fk FOREIGN+KEY")
        .rows(".key_column_usage", USAGE, "fk t id 1 1", "pk p id 1 -")
        .rows(".referential_constraints", REFERENCES, "fk c s pk");
  }

  static Stream<Arguments> doubtfulAnswers() {
    return Stream.of(
        arguments("cut short", having(PLAIN.substring(0, PLAIN.length() - 20))),
        arguments("0 rows", having(PLAIN).on("DESCRIBE", List::of)),
        arguments("columns is empty", having(description("", "'7'", ""))),
        arguments("nullable is missing", having(PLAIN.replace("\"nullable\":true,", ""))),
        arguments(
            "table_properties is missing", having(PLAIN.replace("table_properties", "other"))),
        arguments("no known delta.minWriterVersion", having(description(ID, "'8'", ""))),
        arguments("described u instead", having(PLAIN.replace("\"t\"", "\"u\""))),
        arguments("format parquet", having(PLAIN.replace("\"delta\"", "\"parquet\""))),
        arguments(
            "type FOREIGN", having(PLAIN).rows(".tables", "table_name table_type", "t FOREIGN")),
        arguments("type HOLOGRAM", having(PLAIN.replace("MANAGED", "HOLOGRAM"))),
        arguments("Only one of", having(PLAIN).on(".tables", List::of)),
        arguments(
            "Only one of",
            having(PLAIN).failing("DESCRIBE", error("[TABLE_OR_VIEW_NOT_FOUND] gone", "42P01"))),
        arguments(
            "16.3 or later",
            having(PLAIN).failing("DESCRIBE", error("[PARSE_SYNTAX_ERROR] near JSON", "42601"))),
        arguments(
            "privilege is missing",
            having(PLAIN).failing(".column_tags", error("PERMISSION_DENIED: no", null))),
        arguments("no value for tag_name", having(PLAIN).rows(".table_tags", "table_name", "t")),
        arguments(
            "unknown type EXCLUDE",
            having(PLAIN).rows(".table_constraints", CONSTRAINTS, "t k EXCLUDE")),
        arguments(
            "what the foreign key fk references",
            withForeignKey().on(".referential_constraints", List::of)),
        arguments(
            "columns of the key pk",
            withForeignKey().rows(".key_column_usage", USAGE, "fk t id 1 1")),
        arguments(
            "columns of the key pk",
            withForeignKey().rows(".key_column_usage", USAGE, "fk t id 1 1", "pk p id 2 -")),
        arguments(
            "do not pair up",
            withForeignKey()
                .rows(".key_column_usage", USAGE, "fk t id 1 1", "pk p a 1 -", "pk p b 2 -")),
        arguments(
            "redacts the expression",
            having(description(ID, "'7','delta.constraints.c':'*********(redacted)'", ""))
                .rows("DESCRIBE DETAIL", "properties", "{}")),
        arguments(
            "cut short",
            having(description(ID, "'4'", ""))
                .cell("SHOW CREATE", "CREATE TABLE t (id BIGINT GENERATED ALW")),
        arguments(
            "not known",
            having(description(ID, "'4'", ""))
                .cell("SHOW CREATE", "CREATE TABLE t (id BIGINT GENERATED SOMEHOW)")),
        arguments(
            "not known",
            having(description(ID, "'6'", ""))
                .cell(
                    "SHOW CREATE",
                    "CREATE TABLE t (id BIGINT GENERATED ALWAYS AS IDENTITY (START WITH 9223372036854775808))")),
        arguments(
            "not known",
            having(description(ID, "'6'", ""))
                .cell("SHOW CREATE", "CREATE TABLE t (id BIGINT GENERATED BY CHANCE AS IDENTITY)")),
        arguments(
            "does not have the column",
            having(description(ID, "'4'", ""))
                .cell("SHOW CREATE", "CREATE TABLE t (other BIGINT)")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void doubtfulAnswers(String complaint, ScriptedSession session) {
    assertThatThrownBy(() -> new UnityReader(session).fetchState(T))
        .isInstanceOf(ReadException.class)
        .hasMessageContaining(complaint);
  }

  @Test
  void aKeyThatIsAddedBetweenTwoQueriesIsReadAgain() {
    AtomicInteger asked = new AtomicInteger();
    List<Map<String, Object>> late = withForeignKey().query(".referential_constraints");
    ScriptedSession session =
        withForeignKey()
            .on(".referential_constraints", () -> asked.getAndIncrement() == 0 ? List.of() : late);
    assertThat(session.read(T).foreignKeys()).extracting(ForeignKey::name).containsExactly("fk");
  }

  @Test
  void aFailedQueryIsTriedThreeTimesForAllOfItsSchema() {
    ScriptedSession session =
        having(PLAIN)
            .failing(
                ".schemata",
                new SessionException(SessionException.Kind.UNANSWERED, "No answer.", null));
    Set<TableName> names = Set.of(T, TableName.parse("c.s.u"));
    CatalogStateReader reader = new UnityReader(session).batch(names);
    names.forEach(
        name -> assertThatThrownBy(() -> reader.fetchState(name)).hasMessage("No answer."));
    assertThat(session.sent).filteredOn(sql -> sql.contains(".schemata")).hasSize(3);
  }

  @Test
  void aNameThatWouldBeRewrittenIsNeverSent() {
    ScriptedSession session = having(PLAIN);
    assertThatThrownBy(
            () ->
                new UnityReader(session)
                    .fetchState(TableName.parse("c.s.t").schemaName().table("t${x}")))
        .hasMessageContaining("would be rewritten");
    assertThat(session.sent).noneMatch(sql -> sql.contains("${"));
  }

  @Test
  void readsWhatOnlyOlderTablesAndRuntimesShow() {
    String columns = column("a.b", "'varchar','length':5") + "," + column("at", "'timestamp'");
    ObservedTable table =
        having(description(columns, "'3','clusteringColumns':'[[\\'a.b\\']]'", "")).read(T);
    assertThat(table.columns())
        .extracting(Column::type)
        .containsExactly(new CharType(5, true), ScalarType.TIMESTAMP);
    assertThat(table.features()).containsExactly("appendOnly", "checkConstraints", "invariants");
    assertThat(table.clusteredBy()).containsExactly(ColumnPath.of("a.b"));
    assertThat(table.properties()).isEmpty();
  }

  @Test
  void findsComputedColumnsAmongLookalikes() {
    String columns =
        Stream.of("generated", "m", "d", "select", "n", "i")
            .map(name -> column(name, "'bigint'"))
            .collect(joining(","));
    ObservedTable table =
        having(description(columns, "'6'", ""))
            .cell(
                "SHOW CREATE",
                """
                CREATE TABLE c.s.`t(` (
                  generated BIGINT COMMENT 'it\\'s, GENERATED ALWAYS AS (1)',
                  m MAP<STRING, STRUCT<generated: DECIMAL(9,2), b: ARRAY<INT>>>,
                  d BOOLEAN DEFAULT 1 < 2,
                  select STRING COLLATE UTF8_BINARY GENERATED ALWAYS AS ( concat(')', if(d > 1, 'a', 'b')) ),
                  n BIGINT NOT NULL GENERATED BY DEFAULT AS IDENTITY (START WITH -1 INCREMENT BY -2),
                  i BIGINT GENERATED ALWAYS AS IDENTITY,
                  CONSTRAINT `pk` PRIMARY KEY (`n`))
                USING delta""")
            .read(T);
    assertThat(table.columns())
        .extracting(Column::generatedAs)
        .containsExactly("", "", "", "concat(')', if(d > 1, 'a', 'b'))", "", "");
    assertThat(table.columns())
        .extracting(column -> column.identity().orElse(null))
        .containsExactly(
            null, null, null, null, new Identity(false, -1, -2), new Identity(true, 1, 1));
  }

  @Test
  void whatTheModelLacksIsReadAndNoted() {
    String columns =
        ID
            + ","
            + column("i", "'interval'")
            + ","
            + column("a", "'array','element_type':{'name':'string','collation':'UTF8_LCASE'}");
    String keys =
        "[(t_pk,PRIMARY KEY (`id` TIMESERIES) RELY), (fk,FOREIGN KEY (`id`) REFERENCES `c`.`s`.`P` (`ID`) NOT ENFORCED)]";
    ObservedTable table =
        withForeignKey()
            .cell(
                "DESCRIBE TABLE",
                description(
                    columns, "'7'", ",'collation':'UNICODE','table_constraints':'" + keys + "'"))
            .rows(
                ".table_constraints",
                CONSTRAINTS,
                "t fk FOREIGN+KEY",
                "t t_pk PRIMARY+KEY",
                "p pk UNIQUE")
            .rows(".key_column_usage", USAGE, "fk t id 1 1", "pk p id 1 -", "t_pk t id 1 -")
            .read(T);

    assertThat(table.columns())
        .extracting(Column::type)
        .containsExactly(
            ScalarType.BIGINT, new OpaqueType("interval"), new ArrayType(ScalarType.STRING));
    assertThat(table.unmodelled())
        .map(found -> found.name() + ": " + found.detail())
        .containsExactly(
            "a: UTF8_LCASE", "fk: it references a UNIQUE constraint", "t_pk: it is TIMESERIES");
  }

  @Test
  void databricksOwnMaterializationsAreNotListed() {
    ScriptedSession session =
        having(PLAIN)
            .rows(
                ".tables",
                "table_name table_type",
                "t MANAGED",
                "__materialization_mat_1a_sales_1 MANAGED");
    assertThat(new UnityReader(session).listTables(T.schemaName())).containsExactly(T);
  }

  @Test
  void aTableThatInheritedItsSchemasCollationConverges() {
    String collated =
        description(
            column("name", "'string','collation':'UTF8_LCASE'"),
            "'7','delta.feature.collations':'supported'",
            ",'collation':'UTF8_LCASE'");
    Tables declared =
        Tables.of(DesiredTable.builder(T).column(Column.of("name", ScalarType.STRING)).build());
    assertThat(having(collated).engine().plan(declared).render()).contains("1 unchanged");
  }

  @Test
  void anAnswerOverTheInlineLimitGetsAdvice() {
    ScriptedSession session =
        having(PLAIN)
            .failing(
                ".column_tags",
                error(
                    "Inline byte limit exceeded. Statements executed with disposition=INLINE can have a result size of at most 26214400 bytes.",
                    null));
    assertThatThrownBy(() -> session.read(T)).hasMessageContaining("sync fewer tables at a time");
  }

  @ParameterizedTest
  @CsvSource({"INVALID_PARAMETER_VALUE.LOCATION_OVERLAP, false", "INTERNAL_ERROR, true"})
  void unityCatalogsOwnErrorsAreUnderstoodWithoutASqlState(String errorClass, boolean unknown) {
    ScriptedSession session =
        having(PLAIN)
            .failing(
                "COMMENT ON", error("[RequestId=1f-2e ErrorClass=" + errorClass + "] No.", null));
    Tables declared =
        Tables.of(
            DesiredTable.builder(T)
                .column(Column.of("id", ScalarType.BIGINT))
                .comment("New.")
                .build());
    TableRun run =
        catchThrowableOfType(SyncFailedException.class, () -> session.engine().sync(declared))
            .report()
            .tableRuns()
            .get(0);
    assertThat(run.status()).isEqualTo(TableStatus.EXECUTION_FAILED);
    assertThat(run.outcomeUnknown()).isEqualTo(unknown);
  }
}

package dev.deltarecords.sql.internal.unity;

import static dev.deltarecords.sql.internal.unity.ScriptedSession.column;
import static dev.deltarecords.sql.internal.unity.ScriptedSession.description;
import static dev.deltarecords.sql.internal.unity.ScriptedSession.error;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.Failure;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnityExecutorTest {
  private static final TableName T = TableName.parse("c.s.t");
  private final ScriptedSession session =
      new ScriptedSession().table(T, description(column("id", "'bigint'"), "'7'", ""));
  private final Tables commented =
      Tables.of(
          DesiredTable.builder(T)
              .column(Column.of("id", ScalarType.BIGINT))
              .comment("New.")
              .build());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [DELTA_CONCURRENT_APPEND.WITHOUT_HINT] Lost.                | 2D521 | LOST_RACE
          io.delta.Changed: [DELTA_METADATA_CHANGED] Lost.            |       | LOST_RACE
          [FIELD_ALREADY_EXISTS] Cannot add.                          | 42710 | LOST_RACE
          [DELTA_NEW_CHECK_CONSTRAINT_VIOLATION] 3 rows.              | 23512 | LOST_RACE
          [DELTA_UNKNOWN_CONFIGURATION] Unknown.                      | F0000 | REJECTED
          [DELTA_TABLE_ALREADY_CONTAINS_CDC_COLUMNS] Clash.           |       | REJECTED
          PERMISSION_DENIED: Not the owner.                           |       | REJECTED
          [PARSE_SYNTAX_ERROR] near [DELTA_METADATA_CHANGED]          | 42601 | REJECTED
          Failed at COMMENT [FIELD_ALREADY_EXISTS]                    |       | UNKNOWN
          [UC_CLIENT_EXCEPTION] Failed to contact the server.         | 08S01 | UNKNOWN
          [INTERNAL_ERROR] Oops.                                      | XX000 | UNKNOWN
          [SOMETHING_NEW] Out of disk.                                | 58030 | UNKNOWN
          """)
  void classifies(String text, String sqlState, Outcome outcome) {
    assertThat(Errors.outcome(error("\n" + text, sqlState))).isEqualTo(outcome);
  }

  @Test
  void aPropertyThatTheSessionGivesNewTablesNeedNotBeDeclared() {
    session.table(
        T, description(column("id", "'bigint'"), "'7','delta.enableChangeDataFeed':'true'", ""));
    assertThat(session.engine().plan(commented).render()).contains("PropertyMustBeDeclared");

    session.defaults.add("delta.enableChangeDataFeed");
    assertThat(session.engine().plan(commented).hasFailures()).isFalse();
  }

  @Test
  void aStructWithLimitedTextIsNotAlteredNorOnSpark3IsAnyColumnBesideIt() {
    String struct = "'struct','fields':[" + column("c", "'varchar','length':3") + "]";
    session.table(
        T,
        description(
            column("id", "'bigint'") + "," + column("s", struct),
            "'7','delta.columnMapping.mode':'name'",
            ""));
    Column id = Column.of("id", ScalarType.BIGINT);
    Column s = Column.of("s", DataType.parse("STRUCT<c: VARCHAR(3)>"));

    assertThat(
            List.of(
                s.withComment("New."),
                s.withName("t").withRenamedFrom("s"),
                s.withDefaultValue("NULL")))
        .allSatisfy(
            changed ->
                assertThat(refusals(id, changed))
                    .singleElement()
                    .asString()
                    .contains("could erase what is in \"s\""));
    assertThat(refusals(id.withComment("New."), s)).isEmpty();
    assertThat(refusals(id, s.withType(DataType.parse("STRUCT<c: VARCHAR(3) COMMENT 'New.'>"))))
        .isEmpty();

    session.spark3 = true;
    assertThat(refusals(id.withComment("New."), s))
        .singleElement()
        .asString()
        .contains("renaming \"id\" could erase what is in \"s\"");
  }

  @Test
  void aStructIsJudgedAsItIsWhenItsStatementRuns() {
    Column s = Column.of("s", DataType.parse("STRUCT<n: INT, c: VARCHAR(3)>")).withComment("New.");
    String n = "'struct','fields':[" + column("n", "'int'");
    session.table(
        T, description(column("s", n + "]"), "'7','delta.columnMapping.mode':'name'", ""));
    assertThat(refusals(s)).as("gains the limit").singleElement().asString().contains("by hand");

    session.table(
        T,
        description(column("s", n + "," + column("c", "'varchar','length':3") + "]"), "'7'", ""));
    assertThat(refusals(s))
        .as("gains column mapping")
        .singleElement()
        .asString()
        .contains("by hand");
    assertThat(refusals(DesiredTable.builder(T).column(s).build())).as("has no mapping").isEmpty();
    assertThat(
            refusals(
                DesiredTable.builder(T)
                    .column(
                        s.withType(
                            DataType.parse(
                                "STRUCT<n: INT, c: VARCHAR(3), d: INT COMMENT 'Lost.'>")))
                    .build()))
        .as("has no mapping, but a field's comment")
        .hasSize(1);
    assertThat(
            refusals(
                mapped(Column.of("n", ScalarType.INT).withBackfill("s.n")).dropped("s").build()))
        .singleElement()
        .asString()
        .contains("drop the old one in the next");
  }

  private static DesiredTable.Builder mapped(Column... columns) {
    return DesiredTable.builder(T)
        .columns(List.of(columns))
        .property("delta.columnMapping.mode", "name");
  }

  private List<String> refusals(Column... columns) {
    return refusals(mapped(columns).build());
  }

  private List<String> refusals(DesiredTable table) {
    return session.engine().plan(Tables.of(table)).tableRuns().get(0).failures().stream()
        .map(Failure::message)
        .toList();
  }

  @Test
  void aLostCommitIsSentAgain() {
    AtomicInteger sends = new AtomicInteger();
    session.on(
        "COMMENT ON",
        () -> {
          if (sends.incrementAndGet() == 1) {
            throw error("[DELTA_CONCURRENT_APPEND] Lost.", "2D521");
          }
          return List.of();
        });
    assertThat(session.engine().sync(commented).tableChangeStates())
        .containsEntry(T, ChangeState.APPLIED);
    assertThat(sends).hasValue(2);
  }

  @Test
  void anErrorThatOnlyLooksLikeARaceIsNotRepeated() {
    session.failing("COMMENT ON", error("[CONSTRAINT_ALREADY_EXISTS_IN_SCHEMA] Taken.", "42710"));
    assertThatThrownBy(() -> session.engine().sync(commented))
        .hasMessageContaining("Taken.")
        .hasMessageNotContaining("Other writers");
    assertThat(session.sent).filteredOn(sql -> sql.startsWith("COMMENT ON")).hasSize(1);
  }
}

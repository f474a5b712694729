package dev.deltarecords.memory;

import static dev.deltarecords.memory.Fixtures.column;
import static dev.deltarecords.memory.Fixtures.failing;
import static dev.deltarecords.memory.Fixtures.keyed;
import static dev.deltarecords.memory.Fixtures.name;
import static dev.deltarecords.memory.Fixtures.table;
import static dev.deltarecords.memory.Fixtures.tables;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.InboundKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SavedPlan;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.sql.internal.dialect.Dialect;
import dev.deltarecords.testkit.internal.RandomTables;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
  private static final List<SchemaName> SCHEMA = List.of(SchemaName.parse("dev.s"));

  private final InMemoryCatalog catalog = new InMemoryCatalog();

  private Engine reopened() {
    return reopened(catalog.engine());
  }

  private static Engine reopened(Engine live) {
    return Snapshot.fromJson(Snapshot.of(live.inspect(SCHEMA)).toJson()).engine();
  }

  /** Returns an engine that reads the catalog, and plans as a real backend does. */
  private Engine live(String backend) {
    return Engine.of(
        catalog,
        new Dialect.Executor() {
          @Override
          public Dialect dialect() {
            return Dialect.named(backend).orElseThrow();
          }

          @Override
          public void execute(CompiledStatement statement) {
            throw new AssertionError("A plan sent " + statement.sql());
          }
        });
  }

  private static DesiredTable.Builder wide() {
    return table(
        "wide",
        IntStream.range(0, 40).mapToObj(i -> column("c" + i, "INT")).toArray(Column[]::new));
  }

  @ParameterizedTest
  @CsvSource({
    "memory, ''",
    "databricks, escape wide",
    "spark, auto lambda wide",
    "local, auto feature lambda wide"
  })
  void aPlanAgainstASnapshotEqualsALiveOne(String backend, String beyondItsLimits) {
    DesiredTable parent = RandomTables.parent(name("parent"));
    RandomTables random = new RandomTables(1, List.of(parent));
    List<DesiredTable> before =
        IntStream.range(0, 100).mapToObj(i -> random.table(name("t" + i))).toList();
    catalog.engine().sync(Tables.of(before).and(parent, table("lambda").build()));
    catalog.put(ObservedTable.builderFrom(table("feature").build()).feature("unheardOf").build());
    Tables limited =
        tables(
            table("auto").clusterByAuto(),
            table("escape").check("c", "'a' like 'x' escape \'\'"),
            table("feature").comment("New."),
            table("lambda").check("c", "exists(array(id), x -> x > 0)"),
            wide().clusteredBy("c31"));
    Tables after = Tables.of(before.stream().map(random::evolve).toList()).and(limited);
    Engine live = live(backend);
    Engine snapshot = reopened(live);

    assertThat(snapshot.inspect(SCHEMA)).isEqualTo(live.inspect(SCHEMA));
    assertThat(snapshot.plan(after).toMap().get("tables"))
        .isEqualTo(live.plan(after).toMap().get("tables"));
    assertThat(
            snapshot.plan(limited).tableRuns().stream()
                .filter(TableRun::hasFailures)
                .map(run -> run.name().table())
                .collect(joining(" ")))
        .isEqualTo(beyondItsLimits);
  }

  @Test
  void aClusteringKeyKeepsItsStatistics() {
    String stats = TableProperties.STATS_COLUMNS;
    catalog.engine().sync(tables(wide().clusteredBy("c39").property(stats, "c39")));
    assertThat(
            reopened(live("databricks"))
                .plan(tables(wide().clusteredBy("c39").absentProperties(stats)))
                .render())
        .contains("NotSupportedByBackend");
  }

  @Test
  void anUnfinishedSearchForInboundKeysSurvivesASnapshot() {
    ObservedTable marked =
        ObservedTable.builderFrom(keyed("p").build())
            .inboundKey(new InboundKey(TableName.parse("dev.far.c"), "fk"))
            .inboundKeysIncomplete()
            .build();
    catalog.put(marked);
    assertThat(reopened().inspect(SCHEMA).tables()).containsExactly(marked);
  }

  @Test
  void whatASnapshotDoesNotKnowIsUnreadableNotAbsent() {
    catalog.engine().sync(tables(table("broken")));
    catalog.failReads(name("broken"));
    assertThat(reopened().plan(tables(table("broken"))).render())
        .contains("unreadable when the snapshot was taken");
    assertThat(reopened().withSchema("s", "other").plan(tables(table("t"))).render())
        .contains("does not cover dev.other");
    assertThat(
            Snapshot.fromJson("{\"format_version\": 1, \"tables\": []}")
                .engine()
                .plan(tables(table("t")))
                .hasChanges())
        .isTrue();
  }

  @Test
  void keysFromOtherSchemasStillProtectAPrimaryKey() {
    catalog
        .engine()
        .sync(
            tables(
                keyed("p"),
                DesiredTable.builder(TableName.parse("dev.far.c"))
                    .column(column("p", "BIGINT"))
                    .foreignKey(ForeignKey.of("p", name("p"), "id"))));
    assertThat(reopened().plan(tables(table("p"))).render())
        .contains("PrimaryKeyReferencedByForeignKeys", "dev.far.c");
  }

  @Test
  void aSnapshotCannotBeWrittenTo() {
    assertThat(failing(() -> reopened().sync(tables(table("t")))).render())
        .contains("only be planned against");
  }

  @Test
  void theRecordedBackendsLimitsApply() {
    Engine databricks =
        Snapshot.fromJson("{\"format_version\": 1, \"backend\": \"databricks\", \"tables\": []}")
            .engine();
    DesiredTable.Builder wide = wide();
    assertThat(databricks.plan(tables(wide.clusteredBy("c30"))).hasFailures()).isFalse();
    assertThat(databricks.plan(tables(wide.clusteredBy("c31"))).render())
        .contains("NotSupportedByBackend", "no statistics");
    assertThat(
            databricks
                .plan(tables(wide.property("delta.dataSkippingStatsColumns", "id, c31")))
                .hasFailures())
        .isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkAndCrlfChangeNothing(String charset) {
    catalog.engine().sync(tables(table("t").comment("é😀")));
    String json = Snapshot.of(catalog.engine().inspect(SCHEMA)).toJson();
    assertThat(
            Snapshot.fromJson(
                    ("\uFEFF" + json.replace("\n", "\r\n")).getBytes(Charset.forName(charset)))
                .toJson())
        .isEqualTo(json);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      ""                                                                          | is empty
      {'format_version': 1, 'tables': [                                           | is cut short
      {'format_version': 2, 'tables': []}                                         | format version 2
      {'format_version': 1, 'plan': []}                                           | is a saved plan, not a snapshot
      []                                                                          | must be an object
      {'format_version': 1, 'tables': [{'name': 'a.b', 'columns': []}]}           | at tables[0].name
      {'format_version': 1, 'tables': [{'name': 'a.b.c', 'colums': []}]}          | Did you mean
      """)
  void aBadFileNamesItsFault(String json, String fault) {
    assertThatThrownBy(() -> Snapshot.fromJson(json.replace('\'', '"')))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(fault);
  }

  @Test
  void halfASurrogatePairSurvivesASnapshot() {
    String json =
        "{'format_version':1,'tables':[{'name':'dev.s.t','columns':[],'comment':'\\ud800 \\ud83d\\ude00'}]}"
            .replace('\'', '"');

    Snapshot copy = Snapshot.fromJson(Snapshot.fromJson(json).toJson());

    assertThat(copy.engine().inspect(SCHEMA).tables().get(0).comment())
        .isEqualTo("\ud800 \ud83d\ude00");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "schemas",
        "nullable",
        "always",
        "rely",
        "referenced_columns",
        "table",
        "diagnostic"
      })
  void aMisspeltFieldIsRefusedByNameAtEveryLevel(String field) {
    String json =
        """
        {'format_version': 1, 'schemas': ['a.b'], 'unreadable': [{'name': 'a.b.x', 'diagnostic': ''}],
         'tables': [{'name': 'a.b.c',
           'columns': [{'name': 'id', 'type': 'BIGINT', 'nullable': false, 'identity': {'always': true, 'start': 1, 'step': 1}}],
           'primary_key': {'columns': ['id'], 'rely': true},
           'foreign_keys': [{'columns': ['id'], 'references': 'a.b.d', 'referenced_columns': ['id']}],
           'inbound_keys': [{'table': 'a.z.e', 'name': 'k'}]}]}
        """;
    String misspelt = field.substring(0, field.length() - 1);

    assertThatThrownBy(
            () ->
                Snapshot.fromJson(
                    json.replace("'" + field + "'", "'" + misspelt + "'").replace('\'', '"')))
        .hasMessageContaining(misspelt + " is not a known field");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {"'plans': []|plans", "'plan': [{'sql': []}]|plan[0].sql"})
  void soIsOneInASavedPlan(String field, String place) {
    assertThatThrownBy(
            () -> SavedPlan.fromJson(("{'format_version': 1, " + field + "}").replace('\'', '"')))
        .hasMessageContaining(place + " is not a known field");
  }

  @Test
  void aBackendThatThisReleaseDoesNotKnowIsNamed() {
    SyncReport plan =
        Snapshot.fromJson("{\"format_version\": 1, \"backend\": \"trino\", \"tables\": []}")
            .engine()
            .plan(tables(table("a"), table("b")));
    assertThat(plan.hasChanges()).isTrue();
    assertThat(plan.render()).containsOnlyOnce("\"trino\"");
  }
}

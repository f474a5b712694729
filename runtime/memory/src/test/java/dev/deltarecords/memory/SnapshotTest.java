package dev.deltarecords.memory;

import static dev.deltarecords.memory.Fixtures.column;
import static dev.deltarecords.memory.Fixtures.failing;
import static dev.deltarecords.memory.Fixtures.keyed;
import static dev.deltarecords.memory.Fixtures.name;
import static dev.deltarecords.memory.Fixtures.table;
import static dev.deltarecords.memory.Fixtures.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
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
    return Snapshot.fromJson(Snapshot.of(catalog.engine().inspect(SCHEMA)).toJson()).engine();
  }

  @Test
  void aPlanAgainstASnapshotEqualsALiveOne() {
    RandomTables random = new RandomTables(1);
    List<DesiredTable> before =
        IntStream.range(0, 200).mapToObj(i -> random.table(name("t" + i))).toList();
    catalog.engine().sync(Tables.of(before));
    Tables after = Tables.of(before.stream().map(random::evolve).toList());
    assertThat(reopened().inspect(SCHEMA)).isEqualTo(catalog.engine().inspect(SCHEMA));
    assertThat(reopened().plan(after).toMap().get("tables"))
        .isEqualTo(catalog.engine().plan(after).toMap().get("tables"));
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
    DesiredTable.Builder wide =
        table(
            "t",
            IntStream.range(0, 40).mapToObj(i -> column("c" + i, "INT")).toArray(Column[]::new));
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
      {'format_version': 1, 'plan': []}                                           | tables is missing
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
}

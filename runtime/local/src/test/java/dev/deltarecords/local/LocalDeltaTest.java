package dev.deltarecords.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.InvalidDeclarationException;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.TableStatus;
import dev.deltarecords.memory.Snapshot;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalDeltaTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path root;

  static DesiredTable.Builder table(String name, String... stringColumns) {
    return DesiredTable.builder(TableName.of("dev", "s", name))
        .column(Column.of("id", ScalarType.BIGINT).notNull())
        .columns(
            Stream.of(stringColumns).map(column -> Column.of(column, ScalarType.STRING)).toList());
  }

  static Tables tables(DesiredTable.Builder... tables) {
    return Tables.of(Stream.of(tables).map(DesiredTable.Builder::build).toList());
  }

  private SyncReport sync(DesiredTable.Builder... tables) {
    return LocalDelta.engine(root).sync(tables(tables));
  }

  private SyncReport plan(DesiredTable.Builder... tables) {
    return LocalDelta.engine(root).plan(tables(tables));
  }

  private Path commit(String table, int version) {
    return root.resolve(
        "dev/s/" + table + "/_delta_log/" + String.format(Locale.ROOT, "%020d.json", version));
  }

  private JsonNode metadata(String table, int version) throws IOException {
    return JSON.readTree(
            Files.readAllLines(commit(table, version)).stream()
                .filter(line -> line.startsWith("{\"metaData\""))
                .findFirst()
                .orElseThrow())
        .get("metaData");
  }

  /** Writes a first commit as another tool might have. */
  private void foreign(
      String table, String protocol, String fieldJson, Map<String, String> configuration)
      throws IOException {
    ObjectNode metadata =
        JSON.createObjectNode()
            .put("id", "x")
            .put(
                "schemaString",
                "{'type':'struct','fields':[{'name':'id','type':'long','nullable':false,'metadata':{}},FIELD]}"
                    .replace("FIELD", fieldJson)
                    .replace('\'', '"'));
    metadata.putObject("format").put("provider", "parquet").putObject("options");
    metadata.putArray("partitionColumns");
    metadata.putPOJO("configuration", configuration);
    Files.createDirectories(commit(table, 0).getParent());
    Files.writeString(
        commit(table, 0),
        ("{'protocol':{" + protocol + "}}\n").replace('\'', '"')
            + "{\"metaData\":"
            + JSON.writeValueAsString(metadata)
            + "}\n");
  }

  private void foreign(String table, String type, Map<String, String> configuration)
      throws IOException {
    foreign(
        table,
        "'minReaderVersion':1,'minWriterVersion':2",
        "{'name':'a','type':'" + type + "','nullable':true,'metadata':{}}",
        configuration);
  }

  @Test
  void aWholePlanIsOneCommitAndAnEmptyOneIsNone() {
    sync(table("t", "a", "b").tag("k", "v").primaryKey(PrimaryKey.of("id")).check("c", "id > 0"));
    DesiredTable.Builder next =
        table("t", "c")
            .dropped("a", "b")
            .comment("New.")
            .property("delta.columnMapping.mode", "name");
    assertThat(sync(next).plannedSqlStatements().values())
        .singleElement()
        .matches(statements -> statements.size() == 7);
    sync(next);
    assertThat(commit("t", 1)).exists();
    assertThat(commit("t", 2)).doesNotExist();
  }

  private static DesiredTable.Builder referencing(String name, String parent) {
    return table(name)
        .primaryKey(PrimaryKey.of("id"))
        .foreignKey(ForeignKey.of("id", TableName.of("dev", "s", parent), "id"));
  }

  @Test
  void aKeyCycleIsOneCommitPerTableToo() {
    sync(referencing("a", "b"), referencing("b", "a"));
    assertThat(List.of(commit("a", 1), commit("b", 1))).noneMatch(Files::exists);
  }

  @Test
  void aRefusalInACycleHoldsBackOnlyTheKeysThatLeadToIt() {
    sync(
        referencing("c", "a"),
        table("a").primaryKey(PrimaryKey.of("id")),
        table("b").primaryKey(PrimaryKey.of("id")));
    SyncReport report =
        catchThrowableOfType(
                SyncFailedException.class,
                () ->
                    sync(
                        referencing("a", "b").comment("Safe."),
                        referencing("b", "c").check("refused", "hash(id) > 0"),
                        referencing("c", "a").comment("Safe.")))
            .report();
    assertThat(report.tableChangeStates().values())
        .containsExactly(
            ChangeState.APPLIED, ChangeState.NOT_PLANNED, ChangeState.PARTIALLY_APPLIED);
  }

  @Test
  void aPlanMakesNoFolder() {
    assertThat(plan(table("t")).hasChanges()).isTrue();
    assertThat(root).isEmptyDirectory();
  }

  @Test
  void aColumnAddedAgainNeverSharesAPhysicalName() throws IOException {
    sync(table("t", "a"));
    sync(table("t").dropped("a").property("delta.columnMapping.mode", "name"));
    sync(table("t", "a").property("delta.columnMapping.mode", "name"));
    JsonNode fields = JSON.readTree(metadata("t", 2).get("schemaString").asText()).get("fields");
    assertThat(fields.findValuesAsText("delta.columnMapping.physicalName"))
        .satisfiesExactly(
            id -> assertThat(id).isEqualTo("id"), a -> assertThat(a).startsWith("col-"));
    assertThat(fields.findValuesAsText("delta.columnMapping.id")).containsExactly("1", "3");
  }

  @Test
  void aTableWithACheckPassesItsCheckpointInterval() {
    for (int i = 0; i < 12; i++) {
      assertThat(sync(table("t").check("c", "id > 0").comment("v" + i)).hasChanges()).isTrue();
    }
    assertThat(commit("t", 11)).exists();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "delta.enableRowTracking=true",
        "delta.someFutureSetting=1",
        "delta.feature.catalogManaged=supported",
        "delta.enableIcebergCompatV2=true",
        "delta.targetFileSize=1mb"
      })
  void propertiesThatKernelWouldLetThroughAreRefused(String setting) {
    sync(table("t"));
    assertThat(
            plan(table("t").property(setting.split("=", 2)[0], setting.split("=", 2)[1])).render())
        .contains("[NotSupportedByBackend]");
  }

  @Test
  void aTableWithAnUnknownWriterFeatureIsReadButNotWritten() throws IOException {
    foreign(
        "t",
        "'minReaderVersion':1,'minWriterVersion':7,'writerFeatures':['fromTheFuture']",
        "{'name':'a','type':'string','nullable':true,'metadata':{}}",
        Map.of());
    assertThat(plan(table("t", "a")).hasFailures()).isFalse();
    assertThat(plan(table("t", "a", "b")).render())
        .contains("[NotSupportedByBackend]", "fromTheFuture");
  }

  @Test
  void whatCannotBeInterpretedIsAReadFailure() throws IOException {

    foreign("newer", "string", Map.of("deltarecords.format", "2"));
    foreign("torn", "string", Map.of("deltarecords.primaryKey", "{\"name\":"));
    SyncReport report = plan(table("newer"), table("torn"));
    assertThat(report.tableRuns())
        .extracting(TableRun::status)
        .containsOnly(TableStatus.READ_FAILED);
    assertThat(report.toJson()).contains("Upgrade Delta Records", "cut short");
  }

  /** These properties stand for what users have stored, so they are never regenerated. */
  @Test
  void encodingVersionOneOpensWholeAndIsStillWritten() throws IOException {
    Map<String, String> stored =
        Map.of(
            "deltarecords.format", "1",
            "deltarecords.revision", "4",
            "deltarecords.tag.owner", "sales",
            "deltarecords.columnTag.a%2Eb.pii", "",
            "deltarecords.primaryKey", "{\"name\":\"pk\",\"columns\":[\"id\"],\"rely\":true}",
            "deltarecords.foreignKey.fk",
                "{\"columns\":[\"a.b\"],\"references\":\"s.old\",\"referenced_columns\":[\"id\"]}");
    Function<String, DesiredTable.Builder> declared =
        name ->
            table(name)
                .revision(4)
                .tag("owner", "sales")
                .column(Column.of("a.b", ScalarType.BIGINT).withTag("pii", ""))
                .primaryKey(PrimaryKey.of("id").named("pk").withRely())
                .foreignKey(ForeignKey.of("a.b", TableName.parse("dev.s.old"), "id").named("fk"));
    foreign(
        "old",
        "'minReaderVersion':1,'minWriterVersion':2",
        "{'name':'a.b','type':'long','nullable':true,'metadata':{}}",
        stored);

    assertThat(sync(declared.apply("old"), declared.apply("new")).tableChangeStates().values())
        .containsExactly(ChangeState.UNCHANGED, ChangeState.APPLIED);
    assertThat(
            ((ObjectNode) metadata("new", 0).get("configuration"))
                .<JsonNode>without("deltarecords.declaration"))
        .isEqualTo(JSON.valueToTree(stored));
  }

  @Test
  void tagsLeftByAnotherToolsDropDoNotReturn() throws IOException {
    foreign("t", "string", Map.of("deltarecords.columnTag.b.pii", "old"));
    sync(table("t", "a", "b"));
    assertThat(metadata("t", 1).get("configuration")).isEmpty();
  }

  @Test
  void metadataThatOnlyAWriterNeedsFailsThatTableAlone() throws IOException {
    Map<String, String> widening = Map.of("delta.enableTypeWidening", "true");
    foreign("ids", "string", Map.of("delta.columnMapping.maxColumnId", "many"));
    foreign(
        "changes",
        "'minReaderVersion':1,'minWriterVersion':2",
        "{'name':'a','type':'integer','nullable':true,'metadata':{'delta.typeChanges':'none'}}",
        widening);
    SyncReport report =
        catchThrowableOfType(
                SyncFailedException.class,
                () ->
                    sync(
                        table("changes")
                            .column(Column.of("a", ScalarType.BIGINT))
                            .property("delta.enableTypeWidening", "true"),
                        table("good"),
                        table("ids", "a").property("delta.columnMapping.mode", "name")))
            .report();
    assertThat(report.tableRuns())
        .extracting(TableRun::hasFailures)
        .containsExactly(true, false, true);
    assertThat(List.of(commit("changes", 1), commit("ids", 1))).noneMatch(Files::exists);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "not json", "{\"metaData\":{\"id\":"})
  void aCorruptLogFailsThatTableAlone(String content) throws IOException {
    sync(table("bad"), table("good"));
    Files.writeString(commit("bad", 0), content);
    SyncReport report =
        catchThrowableOfType(
                SyncFailedException.class, () -> sync(table("bad", "a"), table("good", "a")))
            .report();
    assertThat(report.tableRuns())
        .extracting(TableRun::status)
        .containsExactly(TableStatus.READ_FAILED, TableStatus.SUCCESS);
    assertThat(commit("bad", 1)).doesNotExist();
  }

  @Test
  void aPrimaryKeyStaysWhileAPossibleReferrerIsUnreadable() throws IOException {
    sync(table("bad"), table("good").primaryKey(PrimaryKey.of("id")));
    Files.writeString(commit("bad", 0), "");
    assertThat(plan(table("good")).render()).contains("primary key cannot change");
  }

  @Test
  void otherFilesAreNeverTakenForAFreePlace() throws IOException {
    Files.writeString(
        Files.createDirectories(root.resolve("dev/s/data")).resolve("part-0.parquet"), "rows");
    Path file = Files.writeString(root.resolve("dev/s/file"), "");
    assertThat(plan(table("data"), table("file")).tableRuns())
        .extracting(TableRun::status)
        .containsOnly(TableStatus.READ_FAILED);
    assertThatThrownBy(() -> LocalDelta.engine(file)).hasMessageContaining("is a file");
  }

  @ParameterizedTest
  @ValueSource(strings = {"..", "../x", "/tmp", ".", ""})
  void noNameLeadsOutOfTheWarehouse(String part) {
    assertThatThrownBy(() -> table(part).build()).isInstanceOf(InvalidDeclarationException.class);
    assertThatThrownBy(() -> LocalDelta.engine(root).inspect(List.of(new SchemaName("dev", part))))
        .isInstanceOf(ReadException.class)
        .hasMessageContaining("cannot name a folder");
  }

  @Test
  void namesThatMeanSomethingInAUriAreJustNames() {
    sync(table("a%20b#c?d"));
    assertThat(commit("a%20b#c?d", 0)).exists();
  }

  @Test
  void aPlanAgainstASnapshotHasTheSameStatementsAndRefusals() {
    Column tagged = Column.of("a", ScalarType.INT).withTag("k", "v");
    sync(table("t").column(tagged), table("u"));
    Tables next =
        tables(
            table("t")
                .column(tagged.withName("b").withRenamedFrom("a"))
                .property("delta.columnMapping.mode", "name"),
            table("u").check("c", "id > 0"));
    Engine live = LocalDelta.engine(root);
    Engine snapshot =
        Snapshot.fromJson(Snapshot.of(live.inspect(List.of(SchemaName.parse("dev.s")))).toJson())
            .engine();
    assertThat(snapshot.plan(next).toMap().get("tables"))
        .isEqualTo(live.plan(next).toMap().get("tables"));
  }

  @Test
  void anotherKernelIsNamed(@TempDir Path classes) throws Exception {
    Path source =
        Files.writeString(
            classes.resolve("Meta.java"),
            "package io.delta.kernel; public class Meta { public static final String KERNEL_VERSION = \"9.9.9\"; }");
    assertThat(
            javax.tools.ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", classes.toString(), source.toString()))
        .isZero();
    Process process =
        SyncProcess.builder(classes + File.pathSeparator, List.of(), root, "once", "a").start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("needs Delta Kernel 4.4.1, but the class path has version 9.9.9");
  }
}

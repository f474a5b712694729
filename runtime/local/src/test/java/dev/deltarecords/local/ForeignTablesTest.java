package dev.deltarecords.local;

import static dev.deltarecords.local.LocalDeltaTest.table;
import static dev.deltarecords.local.LocalDeltaTest.tables;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.memory.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Logs as other tools write them. In the JSON here, single quotes stand for double ones. */
class ForeignTablesTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String PLAIN = "'minReaderVersion':1,'minWriterVersion':2";
  private static final String MODE = "delta.columnMapping.mode";

  @TempDir Path root;

  private Path commit(int version) {
    return root.resolve("dev/s/t/_delta_log/" + String.format(Locale.ROOT, "%020d.json", version));
  }

  private void given(String protocol, Map<String, String> configuration, String... fields)
      throws IOException {
    ObjectNode metadata =
        JSON.createObjectNode()
            .put("id", "x")
            .put(
                "schemaString",
                ("{'type':'struct','fields':[{'name':'id','type':'long','nullable':false,'metadata':{}},"
                        + String.join(",", fields)
                        + "]}")
                    .replace('\'', '"'));
    metadata.putObject("format").put("provider", "parquet").putObject("options");
    metadata.putArray("partitionColumns");
    metadata.putPOJO("configuration", configuration);
    Files.createDirectories(commit(0).getParent());
    Files.writeString(
        commit(0),
        ("{'protocol':{" + protocol + "}}\n").replace('\'', '"')
            + "{\"metaData\":"
            + JSON.writeValueAsString(metadata)
            + "}\n");
  }

  private static String field(String name, String type, String metadata) {
    return "{'name':'"
        + name
        + "','type':"
        + type
        + ",'nullable':true,'metadata':{"
        + metadata
        + "}}";
  }

  private SyncReport sync(DesiredTable.Builder table) {
    SyncReport report = LocalDelta.engine(root).sync(tables(table));
    assertThat(plan(table)).contains("1 unchanged");
    return report;
  }

  private String plan(DesiredTable.Builder table) {
    return LocalDelta.engine(root).plan(tables(table)).render();
  }

  private JsonNode action(int version, String kind) throws IOException {
    return JSON.readTree(
            Files.readAllLines(commit(version)).stream()
                .filter(line -> line.startsWith("{\"" + kind))
                .findFirst()
                .orElse("{}"))
        .path(kind);
  }

  private String schema(int version) throws IOException {
    return action(version, "metaData").get("schemaString").asText().replace('"', '\'');
  }

  @Test
  void mappingIsNotTurnedOnOverLeftOverMetadata() throws IOException {
    given(
        PLAIN,
        Map.of(),
        field(
            "a",
            "'string'",
            "'delta.columnMapping.id':1,'delta.columnMapping.physicalName':'col-1'"));
    assertThat(plan(table("t", "a").property(MODE, "name"))).contains("[StaleColumnMapping]");
  }

  @Test
  void aDormantGenerationExpressionNeverWakes() throws IOException {
    given(PLAIN, Map.of(), field("a", "'string'", "'delta.generationExpression':'string(id)'"));
    sync(table("t", "a").comment("New."));
    assertThat(action(1, "protocol").isMissingNode()).isTrue();
    assertThat(schema(1)).doesNotContain("generationExpression");
  }

  @Test
  void aRevisionAloneNeverWakesAFeature() throws IOException {
    given(PLAIN, Map.of("delta.constraints.c", "id > 0"), field("a", "'string'", ""));
    assertThat(sync(table("t", "a").check("c", "id > 0").dropped("old").revision(2)).render())
        .contains("was not stored");
    assertThat(commit(1)).doesNotExist();
  }

  @Test
  void aRevisionAloneIsNotWrittenToATableThatTakesNoCommit() throws IOException {
    given(PLAIN, Map.of("delta.dataSkippingStatsColumns", "gone"), field("a", "'string'", ""));
    assertThat(sync(table("t", "a").dropped("old").revision(2)).render())
        .contains("was not stored");
    assertThat(commit(1)).doesNotExist();
  }

  @Test
  void aDormantInvariantIsShownWhenItsFeatureIsAdded() throws IOException {
    given(
        "'minReaderVersion':1,'minWriterVersion':1",
        Map.of(),
        field(
            "a",
            "'string'",
            "'delta.invariants':'{\\'expression\\':{\\'expression\\':\\'id > 0\\'}}'"));
    Files.writeString(commit(0), Files.readString(commit(0)).replace("false", "true"));
    assertThat(
            plan(
                DesiredTable.builder(TableName.of("dev", "s", "t"))
                    .column(Column.of("id", ScalarType.BIGINT))
                    .column(Column.of("a", ScalarType.STRING))
                    .comment("New.")))
        .containsPattern("IRREVERSIBLE +\\+ invariants");
  }

  @Test
  void aNarrowScopeIsToldOfTheFeatureThatItWouldWake() throws IOException {
    given(PLAIN, Map.of("delta.constraints.c", "id > 0"), field("a", "'string'", ""));
    assertThat(
            plan(table("t", "a").check("c", "id > 0").comment("New.").scope(TableScope.ANNOTATIONS))
                .replaceAll("\\s+", " "))
        .contains("would add the feature checkConstraints");
  }

  @Test
  void limitsThatCannotBeReadAreNotErased() throws IOException {
    given(
        PLAIN,
        Map.of(),
        field(
            "s",
            "{'type':'struct','fields':["
                + field("c", "'string'", "")
                + ","
                + field("t", "'string'", "")
                + "]}",
            "'__CHAR_VARCHAR_TYPE_STRING':'struct<c:varchar(3),t:string collate UTF8_LCASE>'"));
    assertThat(
            plan(
                table("t")
                    .column(
                        Column.of("s", DataType.parse("STRUCT<c: STRING, t: STRING, n: INT>")))))
        .contains("[TextLimitsUnreadable]");
    sync(
        table("t")
            .column(Column.of("s", DataType.parse("STRUCT<c: STRING, t: STRING>")))
            .comment("New."));
    assertThat(schema(1)).contains("varchar(3)");
  }

  @Test
  void aLimitThatAFieldCarriesItselfCanBeRaised() throws IOException {
    given(
        PLAIN,
        Map.of(),
        field(
            "s",
            "{'type':'struct','fields':["
                + field("c", "'string'", "'__CHAR_VARCHAR_TYPE_STRING':'varchar(3)'")
                + "]}",
            ""));
    sync(table("t").column(Column.of("s", DataType.parse("STRUCT<c: VARCHAR(9)>"))));
    assertThat(schema(1)).contains("varchar(9)").doesNotContain("varchar(3)");
  }

  @Test
  void aDormantIdentityNeverWakes() throws IOException {
    given(
        PLAIN,
        Map.of(),
        field(
            "a",
            "'long'",
            "'delta.identity.start':1,'delta.identity.step':1,'delta.identity.highWaterMark':4"));
    sync(table("t").column(Column.of("a", ScalarType.BIGINT)).comment("New."));
    assertThat(action(1, "protocol").isMissingNode()).isTrue();
    assertThat(schema(1)).doesNotContain("identity");
  }

  @Test
  void aPreviewFeatureDoesNotBringItsStableTwin() throws IOException {
    given(PLAIN, Map.of(), field("a", "'string'", ""));
    sync(
        table("t", "a")
            .property("delta.enableTypeWidening", "true")
            .property("delta.feature.typeWidening-preview", "supported"));
    assertThat(action(1, "protocol").get("readerFeatures"))
        .hasToString("[\"typeWidening-preview\"]");
  }

  @Test
  void aFeatureThatTheMetadataAlreadyUsesIsShownWhenItIsAdded() throws IOException {
    given(PLAIN, Map.of("delta.constraints.c", "id > 0"), field("a", "'string'", ""));
    assertThat(sync(table("t", "a").check("c", "id > 0").comment("New.")).render())
        .containsPattern("IRREVERSIBLE +\\+ checkConstraints");
  }

  @Test
  void aWideningUnderThePreviewSaysWhenItWasMade() throws IOException {
    given(
        "'minReaderVersion':3,'minWriterVersion':7,'readerFeatures':['typeWidening-preview'],'writerFeatures':['typeWidening-preview','invariants']",
        Map.of("delta.enableTypeWidening", "true"),
        field("a", "'integer'", ""));
    sync(
        table("t")
            .column(Column.of("a", ScalarType.BIGINT))
            .property("delta.enableTypeWidening", "true"));
    assertThat(schema(1)).contains("'tableVersion':1");
    assertThat(action(1, "protocol").isMissingNode()).isTrue();
  }

  @Test
  void aStructKeepsItsLimitsWhenItIsReshaped() throws IOException {
    String struct =
        "{'type':'struct','fields':["
            + field("gone", "'string'", "")
            + ","
            + field("code", "'string'", "")
            + "]}";
    given(
        PLAIN,
        Map.of(),
        field("s", struct, "'__CHAR_VARCHAR_TYPE_STRING':'struct<gone:char(1),code:varchar(3)>'"));
    sync(
        table("t")
            .column(
                Column.of(
                    "s",
                    StructType.of(
                        StructField.of("label", ScalarType.STRING).withRenamedFrom("code"),
                        StructField.of("n", ScalarType.INT))))
            .dropped("s.gone")
            .property(MODE, "name"));
    assertThat(schema(1)).contains("'struct<label:varchar(3),n:int>'");
  }

  @Test
  void typesThatKernelLacksSurviveACommit() throws IOException {
    String udt =
        field(
            "point",
            "{'type':'udt','class':'com.acme.Point','pyClass':null,'sqlType':'double'}",
            "");
    String nothing = field("l", "{'type':'array','elementType':'void','containsNull':true}", "");
    given(PLAIN, Map.of(), udt, nothing, field("v", "'void'", ""));
    assertThat(plan(table("t").scope(TableScope.REFERENCE))).contains("1 unchanged");
    sync(table("t", "a"));
    sync(table("t", "a", "b"));
    assertThat(schema(2)).contains(udt, nothing, "'void'");
  }

  @Test
  void aCollationFollowsItsColumn() throws IOException {
    given(
        "'minReaderVersion':1,'minWriterVersion':7,'writerFeatures':['collations','domainMetadata','invariants']",
        Map.of(),
        field("a", "'string'", "'__COLLATIONS':{'a':'spark.UTF8_LCASE'}"));
    sync(
        table("t")
            .column(Column.of("b", ScalarType.STRING).withRenamedFrom("a"))
            .property(MODE, "name"));
    assertThat(schema(1)).contains("'__COLLATIONS':{'b':'spark.UTF8_LCASE'}");
  }

  @Test
  void anInvariantProtectsItsColumn() throws IOException {
    given(
        PLAIN,
        Map.of(),
        field(
            "a",
            "'string'",
            "'delta.invariants':'{\\'expression\\':{\\'expression\\':\\'length(a) > 0\\'}}'"));
    assertThat(
            plan(
                table("t")
                    .column(Column.of("b", ScalarType.STRING).withRenamedFrom("a"))
                    .property(MODE, "name")))
        .contains("[ColumnUsedByExpression]");
  }

  @Test
  void aKeyWithAnUnknownOptionIsNotRebuilt() throws IOException {
    given(
        PLAIN,
        Map.of(
            "deltarecords.primaryKey",
            "{\"name\":\"pk\",\"columns\":[\"id\"],\"timeseries\":\"id\"}"),
        field("a", "'string'", ""));
    assertThat(plan(table("t", "a").primaryKey(PrimaryKey.of("id").withRely())))
        .contains("[KeyCannotBeRebuilt]", "timeseries");
  }

  @Test
  void blankLinesInACommitArePassedOver() throws IOException {
    given(PLAIN, Map.of(), field("a", "'string'", ""));
    Files.writeString(commit(0), "\n" + Files.readString(commit(0)).replace("\n", "\r\n \t\r\n\n"));
    assertThat(sync(table("t", "a", "b")).hasChanges()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"catalogManaged, managed by a catalog", "fromTheFuture, needs a newer reader"})
  void aTableThatIsBeyondItIsNotCalledBroken(String feature, String reason) throws IOException {
    given(
        "'minReaderVersion':3,'minWriterVersion':7,'readerFeatures':['F'],'writerFeatures':['F','inCommitTimestamp']"
            .replace("F'", feature + "'"),
        Map.of(),
        field("a", "'string'", ""));
    assertThat(
            LocalDelta.engine(root)
                .plan(tables(table("t", "a")))
                .tableRuns()
                .get(0)
                .failures()
                .get(0)
                .message())
        .contains(reason)
        .doesNotContain("Repair");
  }

  @Test
  void aSnapshotPlansWhatTheModelLacksAsTheLiveTableDoes() throws IOException {
    given(
        PLAIN,
        Map.of(),
        field("a", "'string'", "'delta.columnMapping.id':1,'__CHAR_VARCHAR_TYPE_STRING':'char(2)'"),
        field("v", "'void'", ""));
    CatalogContents live = LocalDelta.engine(root).inspect(List.of(SchemaName.parse("dev.s")));
    assertThat(Snapshot.fromJson(Snapshot.of(live).toJson()).engine().inspect(live.schemas()))
        .isEqualTo(live);
  }

  @Test
  void aStaleListOfStatisticsColumnsHasToGoFirst() throws IOException {
    given(PLAIN, Map.of("delta.dataSkippingStatsColumns", "gone"), field("a", "'string'", ""));
    assertThat(plan(table("t", "a").comment("New.")))
        .contains("[NotSupportedByBackend]", "\"gone\"");
    sync(table("t", "a").comment("New.").absentProperties("delta.dataSkippingStatsColumns"));
  }
}

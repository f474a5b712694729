package dev.deltarecords.impact;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableStatus;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import dev.deltarecords.impact.internal.Usage;
import dev.deltarecords.lineage.Lineages;
import dev.deltarecords.lineage.result.ColumnLineage;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.Gap;
import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.PlanKind;
import dev.deltarecords.lineage.result.Rewrite;
import dev.deltarecords.lineage.result.SourceColumn;
import dev.deltarecords.lineage.result.TransformationType;
import dev.deltarecords.memory.InMemoryCatalog;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Graphs by hand. The Spark module tests the same on plans that its listener records. */
class JobsTest {
  private static SourceColumn source(String name) {
    int dot = name.lastIndexOf('.');
    return new SourceColumn(
        dev.deltarecords.lineage.result.TableName.parse(name.substring(0, dot)),
        name.substring(dot + 1));
  }

  private static Lineage copy(String from, String to, ColumnUse... uses) {
    ColumnLineage column =
        new ColumnLineage(
            0,
            source(to).column(),
            "",
            TransformationType.IDENTITY,
            from,
            List.of(source(from)),
            List.of());
    return new Lineage(
        PlanKind.DML,
        "AppendData",
        source(to).table(),
        List.of(source(from).table()),
        List.of(column),
        Map.of(),
        List.of(uses),
        List.of(),
        List.of());
  }

  private static DesiredTable.Builder table(Column... columns) {
    return DesiredTable.builder(TableName.parse("dev.s.a"))
        .column(Column.of("id", ScalarType.INT))
        .columns(List.of(columns))
        .property("delta.columnMapping.mode", "name")
        .property("delta.enableTypeWidening", "true");
  }

  private static SyncReport plan(Rule rule, DesiredTable.Builder from, DesiredTable.Builder to) {
    Engine engine = new InMemoryCatalog().engine();
    engine.sync(Tables.of(from.build()));
    return engine.withRule(rule).plan(Tables.of(to.build()));
  }

  private final Column x = Column.of("x", ScalarType.INT);
  private final Jobs ring =
      Jobs.of(
          Map.of(
              "ab",
              copy("dev.s.a.X", "dev.s.b.y"),
              "bc",
              copy("dev.s.b.y", "dev.s.c.z"),
              "ca",
              copy("dev.s.c.z", "dev.s.a.x")));

  @Test
  void aCycleIsFollowedOnceInEitherDirection() {
    assertThat(ring.downstream("dev.s.a.x").render())
        .isEqualTo(
            """
            Downstream of dev.s.a.x
              Read by
                ab (value)
              Written by
                ca
              Reaches
                dev.s.a.x → [ab] → dev.s.b.y
                dev.s.a.x → [ab] → dev.s.b.y → [bc] → dev.s.c.z""");
    assertThat(ring.upstream("DEV.s.a").flows())
        .map(Flow::toString)
        .containsExactly(
            "dev.s.c.z → [ca] → dev.s.a.x", "dev.s.b.y → [bc] → dev.s.c.z → [ca] → dev.s.a.x");
  }

  @Test
  void aRenameIsRefusedUntilItsColumnIsAllowed() {
    DesiredTable.Builder renamed = table(x.withName("w").withRenamedFrom("x"));
    assertThat(plan(ring.rule("other", "b.x"), table(x), renamed).render())
        .contains("[ColumnReadByJobs] Cannot rename dev.s.a.x", "[bc]");
    assertThat(List.of("x", "a.X", "dev.s.a.x"))
        .noneMatch(name -> plan(ring.rule(name), table(x), renamed).hasFailures());
  }

  @Test
  void aRetypeIsListedButNotRefused() {
    SyncReport report = plan(ring.rule(), table(x), table(x.withType(ScalarType.BIGINT)));
    assertThat(report.hasFailures()).isFalse();
    assertThat(ring.review(report).render())
        .contains("~ x Integer → Long", "ab (value)", "dev.s.c.z");
  }

  @Test
  void aColumnThatIsRenamedAndRetypedIsLookedUpByItsLiveName() {
    Column changed = x.withName("w").withRenamedFrom("x").withType(ScalarType.BIGINT);
    SyncReport report = plan(ring.rule("x"), table(x), table(changed));
    assertThat(ring.review(report).entries())
        .hasSize(2)
        .allSatisfy(
            entry -> assertThat(entry.impact().accesses()).extracting(Access::job).contains("ab"));
  }

  @Test
  void aRefusedDropIsReviewedAndOtherChangesAreNot() {
    SyncReport report =
        plan(
            ring.rule(), table(x), table(Column.of("n", ScalarType.INT)).comment("c").dropped("x"));
    assertThat(report.tableRuns().get(0).status()).isEqualTo(TableStatus.PLANNING_FAILED);
    assertThat(ring.review(report).entries())
        .map(entry -> entry.change().toString())
        .containsExactly("- x");
  }

  /** The rows with {@code NONE} are results as the first release saved them. */
  @ParameterizedTest
  @CsvSource({
    "MergeIntoCommand, UNTOUCHED,  dev.s.a.x,     []",
    "MergeIntoCommand, ASSIGNED,   dev.s.a.x | 4, [WRITE]",
    "MergeIntoCommand, RECOMPUTED, dev.s.a.x | 4, '[VALUE, WRITE]'",
    "MergeIntoCommand, RECOMPUTED, dev.s.a.x,     '[VALUE, WRITE]'",
    "MergeIntoCommand, NONE,       dev.s.a.x,     []",
    "UpdateCommand,    NONE,       dev.s.a.x | 4, '[VALUE, WRITE]'",
    "AppendData,       NONE,       dev.s.a.x,     '[VALUE, WRITE]'"
  })
  void aColumnThatFeedsItselfIsReadUnlessItIsKnownToBeKept(
      String operation, Rewrite rewrite, String expression, String accesses) {
    SourceColumn own = source("dev.s.a.x");
    ColumnLineage column =
        new ColumnLineage(
            0, "x", "", TransformationType.EXPRESSION, expression, List.of(own), List.of());
    Lineage lineage =
        new Lineage(
            PlanKind.DML,
            operation,
            own.table(),
            List.of(own.table()),
            List.of(column),
            Map.of(),
            List.of(),
            List.of(),
            List.of());
    JsonNode saved = new ObjectMapper().valueToTree(lineage.toMap());
    if (rewrite != Rewrite.NONE) {
      ((ObjectNode) saved.at("/columns/0")).put("rewrite", rewrite.name());
    }
    Impact impact = Jobs.of(Map.of("job", Lineages.analyze(saved))).downstream("dev.s.a.x");
    assertThat(impact.accesses().stream().map(Access::kind).toList()).hasToString(accesses);
  }

  @Test
  void aFieldCountsAsReadWhenItsColumnIs() {
    SyncReport report =
        plan(
            ring.rule(),
            table(x.withType(DataType.parse("STRUCT<p: INT, q: INT>"))),
            table(x.withType(DataType.parse("STRUCT<p: INT>"))).dropped("x.q"));
    assertThat(report.render()).contains("Cannot drop dev.s.a.x.q: its column is read");
  }

  @Test
  void inLineageAloneAWriterStopsADropAndAStarIsOnlyListed() {
    Jobs jobs =
        Jobs.of(
            Map.of(
                "star",
                copy(
                    "dev.s.a.id",
                    "dev.s.b.id",
                    new ColumnUse(source("dev.s.a.x"), ColumnUse.Kind.SELECT_ALL)),
                "fill",
                copy("dev.s.b.id", "dev.s.a.x")));
    SyncReport report = plan(jobs.rule(), table(x), table().dropped("x"));
    assertThat(report.render()).contains("Cannot drop dev.s.a.x: it is written by fill.");
    assertThat(jobs.review(report).entries().get(0).impact().accesses())
        .extracting(Access::job)
        .containsExactly("fill", "star");
  }

  @Test
  void jobsThatMentionNoDeclaredTableAreSaidLoudly() {
    Jobs jobs = Jobs.of(Map.of("j", copy("spark_catalog.s.a.x", "spark_catalog.s.b.y")));
    SyncReport report = plan(jobs.rule(), table(x), table().dropped("x"));
    assertThat(
            List.of(
                jobs.review(report).render(),
                jobs.downstream("dev.s.a").render(),
                jobs.tagLeaks(Tables.of(table(x.withTag("pii", "")).build()), "pii").render()))
        .allMatch(text -> text.contains("NOTHING WAS CHECKED"));
    assertThat(jobs.withCatalog("spark_catalog", "dev").review(report).warnings()).isEmpty();
  }

  @Test
  void aMisspelledColumnOrTagIsNotTakenForSafe() {
    assertThat(ring.downstream("dev.s.a.xx").warnings())
        .singleElement()
        .asString()
        .contains("Did you mean \"x\"?");
    assertThat(ring.tagLeaks(Tables.of(table(x.withTag("pii", "")).build()), "pi").warnings())
        .singleElement()
        .asString()
        .contains("Did you mean \"pii\"?");
    assertThatThrownBy(() -> ring.downstream("s.a")).hasMessageContaining("catalog.schema.table");
  }

  @Test
  void doubtfulJobsAreListedAndPartialNamesCount() {
    Lineage gap =
        new Lineage(
            PlanKind.QUERY,
            "Project",
            null,
            List.of(),
            List.of(),
            Map.of(),
            List.of(),
            List.of(new Gap(Gap.Kind.UNNAMED_TABLE, "No name.")),
            List.of());
    Impact impact =
        Jobs.of(Map.of("gap", gap, "short", copy("s.a.x", "dev.s.b.y"))).downstream("dev.s.a.x");
    assertThat(impact.accesses()).extracting(Access::job).containsExactly("short");
    assertThat(impact.warnings())
        .hasSize(2)
        .allMatch(warning -> warning.contains("is not fully checked"));
  }

  @Test
  void aBadOrEmptyFolderIsAnErrorNotNoImpact(@TempDir Path folder) throws IOException {
    assertThatThrownBy(() -> Jobs.load(folder)).hasMessageContaining("holds no .json");
    Files.writeString(folder.resolve("torn.json"), "[{");
    assertThatThrownBy(() -> Jobs.load(folder)).hasMessageContaining("torn.json");
  }

  @Test
  void namesStayTextInPictures() throws Exception {
    Impact impact =
        Jobs.of(Map.of("</script>\"", copy("dev.s.a.x", "dev.s.b.<y>"))).downstream("dev.s.a.x");
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(impact.toSvg().getBytes(UTF_8)))
                .getDocumentElement()
                .getTextContent())
        .contains("<y>", "</script>\"");
    assertThat(impact.toHtml()).doesNotContain("<y>", "</script>\\\"");
  }

  @Test
  void everyTpcdsJobIsListedForEachOfItsExpectedSources() throws IOException {
    Path corpus = Path.of(System.getProperty("corpora.dir"), "lineage");
    assumeTrue(Files.exists(corpus) || Boolean.getBoolean("corpora.required"), "no corpus");
    Jobs jobs = Jobs.load(corpus);
    int checked = 0;
    for (String line : Files.readAllLines(corpus.resolve("expected.jsonl"))) {
      JsonNode plan = new ObjectMapper().readTree(line);
      String job = plan.get("id").asText();
      for (JsonNode sources :
          job.startsWith("tpcds_") ? plan.findValues("sources") : List.<JsonNode>of()) {
        for (JsonNode source : sources) {
          assertThat(jobs.downstream(source.asText()).accesses())
              .as(source.asText())
              .anyMatch(access -> access.job().equals(job) && access.kind() == Access.Kind.VALUE);
          checked++;
        }
      }
    }
    assertThat(checked).isGreaterThan(300);
  }

  @Test
  void aConversionOfAColumnThatAJobReadsIsRefused() {
    DesiredTable.Builder converted =
        table(x.withType(ScalarType.STRING).withConvertedFrom("INT").withConvertedBy("x"))
            .revision(1);

    assertThat(plan(ring.rule(), table(x), converted).render())
        .contains("[ColumnReadByJobs] Cannot convert dev.s.a.x");
    assertThat(plan(ring.rule("a.x"), table(x), converted).hasFailures()).isFalse();
  }

  @Test
  void aRenamedTableIsKnownToJobsByItsOldName() {
    DesiredTable.Builder renamed =
        DesiredTable.builder(TableName.parse("dev.s.new"))
            .column(Column.of("id", ScalarType.INT))
            .renamedFrom("a")
            .dropped("x")
            .property("delta.columnMapping.mode", "name")
            .property("delta.enableTypeWidening", "true");

    SyncReport refused = plan(ring.rule(), table(x), renamed);

    assertThat(refused.render())
        .contains(
            "[TableUsedByJobs] Cannot rename dev.s.a: it is used by ab, ca.",
            "Cannot drop dev.s.a.x");
    assertThat(ring.review(refused).entries())
        .hasSize(2)
        .allMatch(entry -> !entry.impact().flows().isEmpty());
    assertThat(ring.review(refused).warnings()).isEmpty();
    assertThat(plan(ring.rule("s.a", "x"), table(x), renamed).hasFailures()).isFalse();
  }

  private static final String NO_PLAN = "'plan': [{'class': 'OneRowRelation', 'num-children': 0}]";

  private static Jobs recorded(Path folder, String job) throws IOException {
    Files.writeString(
        folder.resolve("load.json"), ("{" + NO_PLAN + ", 'job': " + job + "}").replace('\'', '"'));
    return Jobs.load(folder);
  }

  private static String need(String table, String reason) {
    return "{'needs': [{'table': '%s', 'path': ['X'], 'reason': '%s', 'at': 'Load.java:7'}]}"
        .formatted(table, reason);
  }

  @ParameterizedTest
  @CsvSource({
    "NAME,     true,  true,  false",
    "RESULT,   true,  true,  false",
    "POSITION, true,  false, true",
    "COMPARED, true,  false, false",
    "MATCHED,  false, true,  false",
    "NEWER,    true,  true,  false"
  })
  void theReasonForANeedSaysWhichChangesBreakIt(
      String reason, boolean drop, boolean rename, boolean add, @TempDir Path folder)
      throws IOException {
    Jobs jobs = recorded(folder, need("dev.s.a", reason));
    DesiredTable.Builder wider = table(x, Column.of("more", ScalarType.INT));

    assertThat(plan(jobs.rule(), table(x), table().dropped("x")).hasFailures()).isEqualTo(drop);
    assertThat(
            plan(jobs.rule(), table(x), table(x.withName("w").withRenamedFrom("x"))).hasFailures())
        .isEqualTo(rename);
    assertThat(plan(jobs.rule(), table(x), wider).hasFailures()).isFalse();
    assertThat(jobs.review(plan(jobs.rule(), table(x), wider)).render().contains("Load.java:7"))
        .isEqualTo(add);
    assertThat(plan(jobs.strictRule(), table(x), wider).hasFailures()).isEqualTo(add);
    assertThat(plan(jobs.strictRule("a.more"), table(x), wider).hasFailures()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "/lake/dev/s/a,        ColumnReadByJobs",
    "/warehouse/s.db/a/,   ColumnReadByJobs",
    "/elsewhere/a,         JobsMayBreak",
    "/lake/prod/s/a,       JobsMayBreak",
    "/uc/tables/0a1b2c3d-0000-4000-8000-00000000ffff, JobsMayBreak",
    "/spark-warehouse/a,   JobsMayBreak",
    "/lake/dev/s/other,    none"
  })
  void aPathIsTheTableOrADoubtOrNeither(String path, String rule, @TempDir Path folder)
      throws IOException {
    SyncReport report =
        plan(recorded(folder, need(path, "NAME")).strictRule(), table(x), table().dropped("x"));

    assertThat(
            report.tableRuns().get(0).failures().stream()
                .map(failure -> ((ValidationFailure) failure).rule())
                .findFirst()
                .orElse("none"))
        .isEqualTo(rule);
  }

  @Test
  void aPlanWithoutARecordingIsCalledLessExactWhereItMatters(@TempDir Path folder)
      throws IOException {
    Files.writeString(folder.resolve("old.json"), copy("dev.s.a.id", "dev.s.b.y").toJson());
    Files.writeString(folder.resolve("apart.json"), copy("dev.s.c.id", "dev.s.d.y").toJson());
    Jobs jobs = Jobs.load(folder);

    assertThat(jobs.review(plan(jobs.rule(), table(x), table().dropped("x"))).warnings())
        .singleElement()
        .asString()
        .startsWith("The answer is less exact for old:");
    assertThat(plan(jobs.strictRule(), table(x), table().dropped("x")).render())
        .contains("[JobsMayBreak]");
    assertThat(jobs.review(plan(jobs.strictRule(), table(x), table(x).comment("c"))).warnings())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{}", "{'needs': [{'table': 'dev.s.a'}]}", "{'needs': [{'path': ['x']}]}"})
  void aDamagedRecordingIsAnError(String job, @TempDir Path folder) {
    assertThatThrownBy(() -> recorded(folder, job))
        .hasMessageContainingAll("load.json", "Record the job again");
  }

  @Test
  void aTableOfTheDefaultSchemaLiesInTheWarehouseItself(@TempDir Path folder) throws IOException {
    Jobs jobs = recorded(folder, need("/home/spark-warehouse/a", "NAME"));

    assertThat(jobs.downstream("spark_catalog.default.a.x").accesses()).hasSize(1);
  }

  /** Each need is a table, a path, a reason, and {@code w} if the job writes it. */
  @ParameterizedTest
  @CsvSource({
    "'a x MATCHED w; b x RESULT r',                      more,   true",
    "'a x MATCHED w; a x.p RESULT w',                    x.more, true",
    "'a x RESULT r; b x NAME w',                         more,   true",
    "'a x NAME r; a x.p RESULT r; b x.p RESULT w',       x.more, true",
    "'a x NAME r; a x RESULT r; b x NAME w',             more,   false",
    "'a x NAME r; a x.p RESULT r; b json NAME w',        x.more, false",
    "'a x RESULT r; b x MATCHED w',                      more,   false",
    "'a x NAME w; a x.p RESULT w',                       x.more, false",
    "'a x NAME w',                                       more,   false",
    "'a x MATCHED r',                                    more,   false"
  })
  void anAddedColumnWarnsOfAStarThatIsWritten(
      String needs, String added, boolean warns, @TempDir Path folder) throws IOException {
    Jobs jobs =
        recorded(
            folder,
            Stream.of(needs.split("; "))
                .map(need -> need.split(" "))
                .map(
                    need ->
                        "{'table': 'dev.s.%s', 'path': ['%s'], 'reason': '%s', 'written': %b}"
                            .formatted(
                                need[0],
                                need[1].replace(".", "', '"),
                                need[2],
                                need[3].equals("w")))
                .collect(joining(", ", "{'needs': [", "]}")));
    Column struct = x.withType(DataType.parse("STRUCT<p: INT>"));
    DesiredTable.Builder wider =
        added.equals("more")
            ? table(struct, Column.of("more", ScalarType.INT))
            : table(x.withType(DataType.parse("STRUCT<p: INT, more: INT>")));

    SyncReport report = plan(jobs.rule(), table(struct), wider);

    assertThat(report.hasFailures()).isFalse();
    assertThat(jobs.review(report).warnings())
        .hasSize(warns ? 1 : 0)
        .allMatch(warning -> warning.startsWith("Adding dev.s.a." + added + " may break"));
  }

  @Test
  void theStrictRuleRefusesWhereJobsKnowTheTableOnlyUnderAnotherCatalog() {
    Jobs jobs = Jobs.of(Map.of("j", copy("spark_catalog.s.a.id", "spark_catalog.s.b.y")));
    Jobs apart = Jobs.of(Map.of("j", copy("prod.s.a.x", "dev.s.b.y")));

    assertThat(plan(jobs.strictRule(), table(x), table().dropped("x")).render())
        .contains("[JobsMayBreak]", "NOTHING WAS CHECKED");
    assertThat(List.of(jobs.withCatalog("spark_catalog", "dev"), apart))
        .noneMatch(known -> plan(known.strictRule(), table(x), table().dropped("x")).hasFailures());
  }

  @Test
  void anOldGzippedPlanIsNotHiddenByANewOneOfItsName(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("load.json.gz"), copy("dev.s.a.x", "dev.s.b.y").toJson());

    Impact impact = recorded(folder, need("dev.s.a", "NAME")).downstream("dev.s.a.x");

    assertThat(impact.accesses()).extracting(Access::job).containsExactly("load", "load.json.gz");
    assertThat(impact.placeIn("load")).isEqualTo("Load.java:7");
    assertThat(impact.warnings())
        .singleElement()
        .asString()
        .contains("less exact for load.json.gz");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      DELETE FROM t2 WHERE e = 'ann\\'s@x.com' OR n = 4711.5 | DELETE FROM t2 WHERE e = ? OR n = ?
      /* ann's */ SELECT `it's 1` FROM t WHERE k = "cut sh   | SELECT `it's 1` FROM t WHERE k = ?
      -- ann's<br>SELECT<br>  f(r'\\', 'key')                | SELECT f(?, ?)
      /* old /* unused */ by ann */ SELECT 1                 | SELECT ?
      SELECT aaaaaaaaaa, bbbbbbbbbb, cccccccccc, dddddddddd, eeee😀, f | SELECT aaaaaaaaaa, bbbbbbbbbb, cccccccccc, dddddddddd, eeee😀…
      """)
  void aJobIsDescribedByTheStartOfItsSqlWithoutLiterals(
      String sql, String shown, @TempDir Path folder) throws IOException {
    ObjectNode file =
        (ObjectNode) new ObjectMapper().readTree("{" + NO_PLAN.replace('\'', '"') + "}");
    file.putObject("job").put("sql", sql.replace("<br>", "\n")).putArray("needs");
    Files.writeString(folder.resolve("load.json"), file.toString());

    assertThat(Usage.of(Jobs.load(folder), List.of()).jobs()).isEqualTo(Map.of("load", shown));
  }

  @Test
  void aJobThatKnowsATableOnlyByItsPathHasCheckedIt() {
    DesiredTable external = table(x.withTag("pii", "")).location("s3://lake/one").build();
    Jobs jobs = Jobs.of(Map.of("first", copy("`/one`.x", "dev.s.b.y")));

    assertThat(jobs.tagLeaks(Tables.of(external), "pii").warnings())
        .noneMatch(warning -> warning.contains("NOTHING WAS CHECKED"));
  }

  @Test
  void aDeclaredLocationTiesAPathToItsTable() {
    DesiredTable external = table(x.withTag("pii", "")).location("s3://lake/one").build();
    DesiredTable copy =
        DesiredTable.builder(TableName.parse("dev.s.b")).column(x.withName("y")).build();
    Jobs jobs =
        Jobs.of(
            Map.of("first", copy("`/one`.x", "dev.s.b.y"), "second", copy("s.a.x", "dev.s.b.y")));

    assertThat(Usage.of(jobs, List.of(external, copy)).hops())
        .map(hop -> new Flow(List.of(hop)).toString())
        .containsExactly("dev.s.a.x → [first] → dev.s.b.y", "dev.s.a.x → [second] → dev.s.b.y");
    assertThat(
            Jobs.of(Map.of("first", copy("`/one`.x", "dev.s.b.y")))
                .tagLeaks(Tables.of(external, copy), "pii")
                .flows())
        .hasSize(1);
  }

  @Test
  void aMisspeltTableGetsTheNameThatJobsKnow() {
    Jobs jobs = Jobs.of(Map.of("j", copy("dev.s.orders.id", "dev.s.b.y")));

    assertThat(jobs.downstream("dev.s.ordrs").warnings())
        .singleElement()
        .asString()
        .endsWith("Did you mean \"dev.s.orders\"?");
  }
}

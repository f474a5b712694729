package dev.deltarecords.commands.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.commands.fixtures.ManyTables;
import dev.deltarecords.commands.fixtures.Run;
import dev.deltarecords.commands.internal.console.Progress;
import dev.deltarecords.commands.internal.console.StreamConsole;
import dev.deltarecords.commands.internal.report.ReportFormat;
import dev.deltarecords.commands.internal.report.Section;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.memory.InMemoryCatalog;
import dev.deltarecords.memory.Snapshot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code plan}, {@code apply} and {@code verify} share. */
class DeploymentTest {
  private static final Path JOBS = Path.of(System.getProperty("project.root"), "examples", "jobs");

  @TempDir static Path shared;
  private static Path first;
  private static Path second;

  @TempDir Path folder;

  @BeforeAll
  static void compile() throws IOException {
    first =
        Fixtures.records(
            shared,
            "@DeltaTable record Item(long id, String note, int count) {} @DeltaTable record Spare(long id) {}");
    second =
        Fixtures.records(
            shared,
            """
        @DeltaTable(dropped = "note", comment = "LOSES DATA")
        record Item(long id, Integer count, Integer size) {}
        @DeltaTable(schema = "other", name = "item") record Twin(long id) {}
        """);
  }

  private Deployment deployment(Path classes, String target, String... schemas) {
    return new Deployment(
        Declarations.onClassPath(classes.toString(), List.of()),
        target,
        folder,
        List.of(),
        List.of(schemas),
        List.of());
  }

  private static Command plan(Deployment deployment) {
    return Command.plan(
        deployment, Optional.empty(), List.of(), false, "text", false, Optional.empty());
  }

  private Command apply(Path classes, boolean yes) {
    return Command.apply(
        deployment(classes, "local:w"),
        Optional.empty(),
        List.of(),
        false,
        "text",
        yes,
        Optional.empty());
  }

  @Test
  void messagesNameOptionsAsTheFrontDoes() throws IOException {
    Run.of(() -> apply(first, false)).refused(2, "pass <YES>.");
    Run.of(
            () ->
                Command.plan(
                    deployment(first, "local:w"),
                    Optional.empty(),
                    List.of("x"),
                    false,
                    "text",
                    false,
                    Optional.empty()))
        .refused(2, "with <JOBS>.");

    String customer =
        "@DeltaTable(schema = \"shop\", name = \"customers\"%s) record Customer(long id%s) {}";
    Path before = Fixtures.records(folder, customer.formatted("", ", String email"));
    Path after = Fixtures.records(folder, customer.formatted(", dropped = \"email\"", ""));
    Run.of(() -> apply(before, true)).expect(0);
    assertThat(
            Run.of(
                    () ->
                        Command.plan(
                            deployment(after, "local:w"),
                            Optional.of(JOBS),
                            List.of(),
                            false,
                            "text",
                            false,
                            Optional.empty()))
                .expect(1)
                .out())
        .contains("<ALLOW_IMPACT>dev.shop.customers.email")
        .doesNotContain("--allow-impact");
  }

  @Test
  void declarationsThatClashAreTheUsersMistake() {
    Run run = Run.of(() -> plan(deployment(second, "local:" + folder, "other=app")));

    run.refused(1, "declared twice");
    assertThat(run.err()).doesNotContain("internal error");
  }

  @Test
  void aBrokenInvariantAfterReadingIsABug() {
    Run run =
        Run.of(
            () ->
                front ->
                    deployment(first, "local:w")
                        .open(
                            front.console(),
                            List.of(),
                            (engine, tables, reporter) -> {
                              engine.plan(tables);
                              throw new IllegalArgumentException("A report cannot hold two runs.");
                            }));

    assertThat(run.expect(1).err()).contains("internal error", "A report cannot hold two runs.");
  }

  @Test
  void aReviewAddsARuleAndASection() {
    Review veto =
        (engine, tables) ->
            new Review.Started(
                Optional.of(diff -> List.of(new ValidationFailure("Frozen", "", "Not today."))),
                report -> new Section("Freeze", List.of("until Monday"), "freeze", true));
    Deployment deployment = deployment(first, "local:w");
    for (Command command :
        List.of(
            new PlanCommand(deployment, List.of(veto), ReportFormat.TEXT, false, Optional.empty()),
            new ApplyCommand(
                deployment, List.of(veto), ReportFormat.TEXT, true, Optional.empty()))) {
      assertThat(Run.of(() -> command).expect(1).out())
          .contains("[Frozen]", "Freeze\n  until Monday");
    }
  }

  @Test
  void colourFollowsWhatALineMeansAndNotWhatItSays() {
    Run.of(() -> apply(first, true)).expect(0);

    String coloured =
        Run.capture(
                InputStream.nullInputStream(),
                Set.of(StreamConsole.Channel.OUT),
                Map.of("TERM", "xterm"),
                console ->
                    plan(deployment(second, "local:w"))
                        .run(new Front(console, Enum::name, List.of(), Map.of(), false))
                        .exitStatus())
            .out();

    assertThat(coloured)
        .contains(
            "\033[1mdev.app.item", "\033[32m+ size", "\033[33m~ count", "\033[1;31mRisky changes")
        .containsPattern("\033\\[1;31m +- note")
        .containsPattern("comments +\033\\[33m~ .*'LOSES DATA'");
    assertThat(coloured.replaceAll("\033\\[[0-9;]*m", ""))
        .isEqualTo(Run.of(() -> plan(deployment(second, "local:w"))).out());
  }

  @Test
  void markdownOfManyTablesFitsInACommentAndKeepsEveryRisk() throws IOException {
    InMemoryCatalog catalog = new InMemoryCatalog();
    for (int i = 0; i < ManyTables.COUNT; i++) {
      catalog.put(
          ObservedTable.builder(ManyTables.name(i))
              .column(ManyTables.columns().get(0))
              .column(Column.of("old", ScalarType.INT))
              .property(TableProperties.COLUMN_MAPPING_MODE, "name")
              .build());
    }
    Path snapshot =
        Fixtures.write(
            folder.resolve("s.json"),
            Snapshot.of(catalog.engine().inspect(List.of(SchemaName.parse("dev.many")))).toJson());
    Path classes = ManyTables.classPath(folder);
    String markdown =
        Run.of(
                () ->
                    Command.plan(
                        deployment(classes, "snapshot:" + snapshot),
                        Optional.empty(),
                        List.of(),
                        false,
                        "markdown",
                        false,
                        Optional.empty()))
            .expect(0)
            .out();
    assertThat(markdown)
        .hasSizeLessThan(65_536)
        .contains("**200 risky changes:**", "<summary>Changes to 200 tables", "more lines");
    assertThat(markdown.lines().filter(line -> line.startsWith("> - **LOSES DATA**"))).hasSize(200);
    assertThat(markdown.lines().filter(line -> line.startsWith("<details><summary><code>")))
        .hasSize(200);
  }

  @Test
  void theTablesOfLibrariesAreLeftOut() {
    assertThat(new Declarations(List.of(first), List.of(Fixtures.EXAMPLES), List.of()).load())
        .extracting(table -> table.name().toString())
        .containsExactlyInAnyOrder("dev.app.item", "dev.app.spare");
  }

  @Test
  void onlyALongRunReportsProgress() {
    var err = new ByteArrayOutputStream();
    var clock = new AtomicLong();
    var progress =
        new Progress(
            new StreamConsole(InputStream.nullInputStream(), err, err, Set.of(), Map.of()),
            clock::get);
    progress.readingStarted(3);
    for (int i = 0; i < 3; i++) {
      clock.addAndGet(Duration.ofSeconds(3).toNanos());
      progress.tableRead(ManyTables.name(i));
    }
    assertThat(err.toString(UTF_8)).isEqualTo("Read 2 of 3 tables\n");
  }

  @Test
  void principalsAreMappedAndGovernanceIsLeftOutOnlyWhereNothingEnforcesIt() throws IOException {
    Path classes =
        Fixtures.records(
            folder,
            "@DeltaTable @Grant(to = \"analysts\", privileges = Privilege.SELECT) record Item(long id) {}");
    Fixtures.write(
        folder.resolve("unity.json"),
        "{\"format_version\": 1, \"backend\": \"databricks\", \"tables\": []}");
    Deployment unity = deployment(classes, "snapshot:unity.json");
    Deployment local = deployment(classes, "local:w");

    assertThat(Run.of(() -> plan(unity.withPrincipals(List.of("Analysts=bi")))).expect(0).out())
        .containsIgnoringWhitespaces("+ bi SELECT ! EXPOSES DATA");
    Run.of(() -> plan(unity.withPrincipals(List.of("analyst=bi"))))
        .refused(2, "moves nothing", "one of analysts");
    Run.of(() -> plan(unity.withoutGovernance())).refused(2, "cannot be left out on databricks");
    assertThat(Run.of(() -> plan(local)).expect(1).out()).contains("NotSupportedByBackend");
    assertThat(Run.of(() -> plan(local.withoutGovernance())).expect(0).out())
        .doesNotContain("analysts");
  }
}

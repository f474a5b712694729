package dev.deltarecords.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.commands.fixtures.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the example's jobs, of which {@code newsletter} copies a customer's email and name. */
class ImpactTest {
  private static final Path JOBS = Path.of(System.getProperty("project.root"), "examples", "jobs");
  private static final String MARTS =
      "@DeltaTable(schema = \"marts\") record Newsletter(String recipient, @Tag(key = \"pii\") String greeting) {}";

  @TempDir Path folder;

  private Path customers(String catalog, String more, String components) throws IOException {
    return Fixtures.records(
        folder,
        "@DeltaTable(catalog = \""
            + catalog
            + "\", schema = \"shop\", name = \"customers\""
            + more
            + ") record Customer("
            + components
            + ") {}"
            + MARTS);
  }

  private Run run(String command, Path classes, Object... more) {
    return CommandLine.run(
        Stream.concat(
                Stream.of(command, "-cp", classes, "--target", "local:" + folder.resolve("w")),
                Stream.of(more))
            .toArray());
  }

  @Test
  void aDropThatBreaksAJobNeedsToBeAllowed() throws IOException {
    run("apply", customers("dev", "", "long id, String email, String spare"), "--yes").expect(0);
    Path next = customers("dev", ", dropped = {\"email\", \"spare\"}", "long id");

    assertThat(run("apply", next, "--yes", "--jobs", JOBS).expect(1).out())
        .containsOnlyOnce("[ColumnReadByJobs]")
        .contains("newsletter (value)", "No recorded job uses it.");
    assertThat(
            run("plan", next, "--jobs", JOBS, "--format", "json")
                .expect(1)
                .json()
                .at("/impact/changes/0/columns/0/to")
                .asText())
        .isEqualTo("dev.marts.newsletter.recipient");
    assertThat(run("plan", next, "--jobs", JOBS, "--format", "markdown").expect(1).out())
        .contains("Impact on jobs", "ColumnReadByJobs");
    assertThat(
            run("apply", next, "--yes", "--jobs", JOBS, "--allow-impact", "customers.email")
                .expect(0)
                .out())
        .contains("1 applied", "dev.marts.newsletter.recipient");
  }

  @Test
  void theJobsCatalogIsMappedToTheDeclaredOneAndThenToTheEnvironment() throws IOException {
    run("apply", customers("main", "", "long id, String email"), "--yes", "--catalog", "main=prod")
        .expect(0);
    Path next = customers("main", ", dropped = \"email\"", "long id");
    assertThat(
            run("plan", next, "--jobs", JOBS, "--catalog", "main=prod", "--catalog", "dev=main")
                .expect(1)
                .out())
        .contains("Cannot drop prod.shop.customers.email");
  }

  @Test
  void jobsThatMentionNoDeclaredTableDoNotReadAsNoImpact() throws IOException {
    Path classes = Fixtures.records(folder, "@DeltaTable record Other(long id) {}");
    assertThat(run("plan", classes, "--jobs", JOBS).expect(0).out())
        .contains("NOT FULLY CHECKED", "NOTHING WAS CHECKED");
    assertThat(
            CommandLine.run("impact", "--jobs", JOBS, "a.b.c", "--format", "json").expect(0).err())
        .contains("NOTHING WAS CHECKED");
    run("apply", classes, "--yes", "--jobs", JOBS, "--strict").refused(1, "NOTHING WAS CHECKED");
    CommandLine.run("impact", "--jobs", JOBS, "a.b.c", "--strict").expect(1);
    CommandLine.run("impact", "--jobs", JOBS, "dev.shop.customers.email", "--strict").expect(0);
  }

  @Test
  void aStrictRunAppliesNoChangeThatHasAWarning() throws IOException {
    Path old =
        Path.of(
            System.getProperty("project.root"),
            "runtime/quality/checks/releases/0.1.0/recorded/jobs");
    run("apply", customers("dev", "", "long id, String spare"), "--yes").expect(0);
    Path next = customers("dev", ", dropped = \"spare\"", "long id");

    assertThat(run("apply", next, "--yes", "--jobs", old, "--strict").expect(1).out())
        .contains("[JobsMayBreak]", "less exact");
    assertThat(run("apply", next, "--yes", "--jobs", old).expect(0).out())
        .contains("1 applied", "less exact");
    run("plan", next, "--strict").refused(2, "--jobs");
  }

  @Test
  void impactAnswersInEitherDirectionAndEveryFormat() throws IOException {
    assertThat(
            CommandLine.run("impact", "--jobs", JOBS, "--catalog", "dev=prod", "prod.shop.orders")
                .expect(0)
                .out())
        .contains("category_sales (value, join)", "prod.marts.category_sales.placed_on");
    assertThat(
            CommandLine.run(
                    "impact",
                    "--jobs",
                    JOBS,
                    "--upstream",
                    "dev.marts.leaderboard.label",
                    "--format",
                    "json")
                .expect(0)
                .json()
                .at("/columns/1/from")
                .asText())
        .isEqualTo("dev.shop.categories.name");
    assertThat(
            CommandLine.run("impact", "--jobs", JOBS, "dev.shop.categories.name", "--format", "svg")
                .expect(0)
                .out())
        .startsWith("<svg");
    CommandLine.run(
            "impact",
            "--jobs",
            JOBS,
            "dev.shop.categories.name",
            "--format",
            "html",
            "--out",
            folder.resolve("i.html"))
        .expect(0);
    assertThat(folder.resolve("i.html")).content(UTF_8).contains("gift_guide");
  }

  @Test
  void aFileThatIsNamedForAnotherFormatGetsANote() {
    Path picture = folder.resolve("i.SVG");
    String table = "dev.shop.orders";
    assertThat(CommandLine.run("impact", "--jobs", JOBS, table, "--out", picture).expect(0).err())
        .contains("i.SVG holds text", "For svg");
    assertThat(
            CommandLine.run("impact", "--jobs", JOBS, table, "--out", picture, "--format", "svg")
                .expect(0)
                .err())
        .isEmpty();
  }

  @Test
  void aTaggedValueThatReachesAnUntaggedColumnFails() throws IOException {
    Path leaking =
        customers(
            "dev", "", "@Tag(key = \"pii\") String email, @Tag(key = \"pii\") String fullName");
    assertThat(
            CommandLine.run("impact", "--jobs", JOBS, "-cp", leaking, "--tag", "pii")
                .expect(1)
                .out())
        .contains("dev.shop.customers.email → [newsletter] → dev.marts.newsletter.recipient")
        .doesNotContain("greeting");
    CommandLine.run(
            "impact",
            "--jobs",
            JOBS,
            "-cp",
            customers("dev", "", "String email, @Tag(key = \"pii\") String fullName"),
            "--tag",
            "pii")
        .expect(0);
  }

  @Test
  void badInputGetsOneMessage() {
    CommandLine.run("impact", "--jobs", JOBS).refused(2, "either");
    CommandLine.run("impact", "--jobs", JOBS, "shop.orders").refused(2, "catalog.schema.table");
    CommandLine.run("impact", "--jobs", JOBS, "--tag", "pii").refused(2, "--classpath");
    CommandLine.run("impact", "--jobs", folder, "a.b.c").refused(1, "holds no .json");
    run("plan", Fixtures.EXAMPLES, "--jobs", folder.resolve("missing")).refused(1, "missing");
    run("plan", Fixtures.EXAMPLES, "--allow-impact", "x").refused(2, "--jobs");
  }
}

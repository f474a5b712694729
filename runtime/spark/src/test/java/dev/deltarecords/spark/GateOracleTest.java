package dev.deltarecords.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deltarecords.impact.Jobs;
import dev.deltarecords.spark.GateTables.Change;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Spark judges the gate: each job is recorded, the gate is asked about a change, the table is
 * really changed, and the job goes again. {@code -Doracle.jobs} sets the number of random jobs,
 * {@code -Doracle.seed} their seed, and {@code -Doracle.writes=1} runs every write after every
 * change.
 */
@Tag("slow")
class GateOracleTest {
  private static final List<Change> CHANGES =
      Stream.of(
              "drop src.id src.k src.a src.b src.junk src.st src.st.x src.st.y src.ts dim.k dim.name dim.extra",
              "drop tgt.id tgt.a tgt.b tgt.note twin.junk twin.st.y cart.code cart.lines.element.sku cart.lines.element.n",
              "rename src.a src.junk src.st src.st.y dim.extra tgt.a tgt.b twin.junk",
              "add src.more tgt.more dim.more")
          .map(line -> List.of(line.split(" ")))
          .flatMap(
              words -> words.stream().skip(1).map(path -> Change.parse(words.get(0) + " " + path)))
          .toList();

  /**
   * Delta's parser takes parameters only in Spark's older way. Skipping files takes most of a
   * query's time on tables of one row.
   */
  private static final Map<String, String> SETTINGS =
      Map.of(
          "spark.sql.legacy.parameterSubstitution.constantsOnly", "true",
          "spark.databricks.delta.stats.skipping", "false");

  @TempDir Path folder;

  private final List<String> misses = new ArrayList<>();
  private final List<String> falseAlarms = new ArrayList<>();
  private int breaking;
  private int harmless;

  @BeforeAll
  static void createTables() {
    GateTables.create();
    SETTINGS.forEach(TestSpark.session().conf()::set);
  }

  @AfterAll
  static void restore() {
    GateTables.fill();
    SETTINGS.keySet().forEach(TestSpark.session().conf()::unset);
  }

  @Test
  void noBreakingChangeGetsThroughAndHardlyAHarmlessOneIsRefused() throws Exception {
    long seed = Long.getLong("oracle.seed", 1);
    List<GateJob> all = new ArrayList<>();
    if (!Boolean.getBoolean("oracle.onlyRandom")) {
      Stream.of(
              JobKinds.sqlQueries(),
              JobKinds.sqlWrites(),
              JobKinds.frames(),
              JobKinds.frameWrites())
          .forEach(all::addAll);
    }
    Stream.generate(new RandomJobs(seed)::next)
        .limit(Integer.getInteger("oracle.jobs", 30))
        .forEach(all::add);
    List<Jobs> recorded = new ArrayList<>();
    List<String> before = new ArrayList<>();
    List<Set<String>> tables = new ArrayList<>();
    for (GateJob job : all) {
      recorded.add(record(job));
      tables.add(job.tables());
      before.add(job.query().isPresent() ? job.outcome().orElseThrow() : "");
    }

    // A write takes Spark a second or so.
    Random sample = new Random(seed);
    int writes = Integer.getInteger("oracle.writes", 20);
    for (Change change : CHANGES) {
      change.during(
          () -> {
            for (int i = 0; i < all.size(); i++) {
              GateJob job = all.get(i);
              // Changes to other tables would only flatter the share of false alarms.
              if (tables.get(i).contains(change.table())
                  && (job.query().isPresent() || sample.nextInt(writes) == 0)) {
                Optional<String> after = job.outcome();
                boolean same = after.equals(Optional.of(before.get(i))) && !job.resultMayChange();
                judge(job.name(), recorded.get(i), change, after.isEmpty(), same);
              }
            }
          });
    }

    assertExact();
  }

  /** The corpus has Spark's answers, so its jobs run only once. */
  @Test
  void theSqlJobsOfTheCorpusGetSparksAnswers() throws Exception {
    Path corpus = Path.of(System.getProperty("corpora.dir"), "jobs/jobs.jsonl");
    assumeTrue(Files.exists(corpus) || Boolean.getBoolean("corpora.required"), "no corpus");
    for (String line : Files.readAllLines(corpus)) {
      JsonNode job = new ObjectMapper().readTree(line);
      String[] statements =
          job.path("sql")
              .valueStream()
              .map(sql -> sql.asText().replace("<folder of src>", GateTables.folderOf("src")))
              .toArray(String[]::new);
      if (statements.length > 0) {
        Jobs jobs = record(GateJob.sql(statements));
        TestSpark.sql("USE spark_catalog.default");
        String name = job.path("id").asText();
        job.path("breaks")
            .forEach(change -> judge(name, jobs, Change.parse(change.asText()), true, false));
        job.path("survives")
            .forEach(
                change ->
                    judge(
                        name,
                        jobs,
                        Change.parse(change.asText()),
                        false,
                        !job.path("result_may_change").asBoolean()));
      }
    }

    assertExact();
  }

  private Jobs record(GateJob job) throws Exception {
    Path own = Files.createTempDirectory(folder, "job");
    GateTables.record(
        own,
        () -> {
          job.work().run();
          return own;
        });
    assertThat(own).as(job.name()).isNotEmptyDirectory();
    return Jobs.load(own);
  }

  private void judge(String job, Jobs jobs, Change change, boolean breaks, boolean same) {
    boolean objects = GateTables.objects(jobs, change);
    breaking += breaks ? 1 : 0;
    harmless += same ? 1 : 0;
    if (breaks && !objects) {
      misses.add(change + " breaks " + job);
    } else if (same && objects) {
      falseAlarms.add(change + " is harmless to " + job);
    }
  }

  private void assertExact() {
    System.out.printf(
        "%d breaking changes, %d missed; %d harmless, %d refused%n%s%n",
        breaking, misses.size(), harmless, falseAlarms.size(), String.join("\n", falseAlarms));
    assertThat(breaking).isGreaterThan(100);
    assertThat(misses).isEmpty();
    assertThat(100 * falseAlarms.size()).as("%s", falseAlarms).isLessThan(harmless);
  }
}

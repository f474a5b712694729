package probe;

import dev.deltarecords.domain.table.*;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.*;
import dev.deltarecords.engine.report.*;
import dev.deltarecords.impact.Jobs;
import dev.deltarecords.lineage.LineageFile;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.memory.*;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Stream;
import shop.*;

/** A user's program, written against this release. It tells what it sees of the recorded files. */
public final class Probe {
  static final List<SchemaName> SHOP = List.of(SchemaName.parse("dev.shop"));
  static final List<String> TOPICS =
      List.of("generated-code", "snapshot", "saved-plan", "table-properties", "jobs", "report",
          "maven-plugin", "command-line");

  private final Facts facts = new Facts();
  private final Path recorded;
  private final Path scratch;

  private Probe(Path recorded, Path scratch) {
    this.recorded = recorded;
    this.scratch = scratch;
  }

  /** Returns the facts of one topic. {@code project} is a built checkout. */
  public static Map<String, String> observe(String topic, Path recorded, Path project, Path scratch)
      throws Exception {
    Probe probe = new Probe(recorded, scratch);
    switch (topic) {
      case "generated-code" -> probe.generatedCode();
      case "snapshot" -> probe.snapshot();
      case "saved-plan" -> probe.savedPlan();
      case "table-properties" -> probe.tableProperties();
      case "jobs" -> probe.jobs();
      case "report" -> probe.report();
      case "maven-plugin" -> Fronts.mavenPlugin(probe.facts, project);
      case "command-line" -> Fronts.commandLine(probe.facts, project, recorded);
      default -> throw new IllegalArgumentException(topic);
    }
    return probe.facts.all;
  }

  /** The tables of the recorded warehouse. */
  static Tables stored() {
    return Schema.tables().only(Shop_CustomerTable.NAME, Shop_StockTable.NAME, Shop_OrderTable.NAME);
  }

  static InMemoryCatalog catalog() {
    InMemoryCatalog catalog = new InMemoryCatalog();
    catalog.engine().sync(stored());
    return catalog;
  }

  static Engine mapped(Engine engine) {
    return engine.withCatalog("next", "dev");
  }

  private Engine warehouse() throws IOException {
    Path from = recorded.resolve("warehouse");
    Path to = Files.createTempDirectory(scratch, "copy").resolve("warehouse");
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.toList()) {
        Files.copy(file, to.resolve(from.relativize(file)));
      }
    }
    return LocalDelta.engine(to);
  }

  private void outcome(String at, SyncReport report) {
    for (TableRun run : report.tableRuns()) {
      List<String> rules =
          run.failures().stream()
              .map(failure -> failure instanceof ValidationFailure refusal ? refusal.rule() : "other")
              .toList();
      facts.put(at + " " + run.name(),
          run.status() + " " + report.tableChangeStates().get(run.name()) + " " + rules);
    }
  }

  private void generatedCode() {
    Schema.tables().and(legacy.Legacy.tables()).forEach(facts::declared);
    facts.put("discovered",
        Tables.discover(Probe.class.getClassLoader(), "shop", "legacy").toList().stream()
            .map(Table::name).sorted().toList());
    Engine engine = new InMemoryCatalog().engine();
    outcome("plan", Schema.plan(engine));
    outcome("sync", legacy.Legacy.sync(engine));
    outcome("verify", legacy.Legacy.verify(engine));
  }

  private void snapshot() throws IOException {
    Engine engine = Snapshot.fromJson(Files.readAllBytes(recorded.resolve("snapshot.json"))).engine();
    CatalogContents contents = engine.inspect(SHOP);
    facts.contents("snapshot", contents);
    contents.unreadable().forEach((name, failure) ->
        facts.put("snapshot " + name + " says why", failure.diagnostic().contains("Not Delta.")));
    outcome("plan", engine.plan(stored().and(legacy.Legacy.tables())));

    // Here another table was unreadable, so the keys that point at this one are not known.
    Engine partial =
        Snapshot.fromJson(Files.readAllBytes(recorded.resolve("snapshot-unknown-keys.json"))).engine();
    outcome("unknown keys, same key", partial.plan(Tables.of(Recorder.keyed().build())));
    facts.put("unknown keys, no key, is refused", partial.plan(Tables.of(Recorder.keyless().build())).hasFailures());
  }

  private void savedPlan() throws IOException {
    for (String backend : List.of("local", "memory")) {
      try (Engine engine = backend.equals("local") ? warehouse() : catalog().engine()) {
        SavedPlan plan = SavedPlan.fromJson(Files.readAllBytes(recorded.resolve("plan-" + backend + ".json")));
        outcome(backend + " apply", mapped(engine).apply(next.Schema.tables(), plan));
        outcome(backend + " plan afterwards", next.Schema.plan(mapped(engine)));
        facts.contents(backend, engine.inspect(SHOP));
      }
    }
  }

  private void tableProperties() throws IOException {
    try (Engine engine = warehouse()) {
      facts.contents("warehouse", engine.inspect(SHOP));
      outcome("plan", engine.plan(stored()));
      DesiredTable older =
          DesiredTable.builder(Shop_CustomerTable.NAME)
              .column(Column.of("id", ScalarType.BIGINT).notNull()).revision(2).build();
      outcome("older revision", engine.sync(Tables.of(older)));
    }
  }

  private void jobs() throws IOException {
    Path folder = recorded.resolve("jobs");
    // These hold SQL for people to read, and its wording is not promised.
    Set<String> display = Set.of("transformation", "expression");
    for (Path file : LineageFile.plansIn(folder)) {
      LineageFile job = LineageFile.read(file);
      facts.values(job.stem(), Facts.json(job.lineage().toJson()), display);
    }
    Jobs jobs = Jobs.load(folder);
    facts.put("tables", jobs.tables());
    for (String table : jobs.tables()) {
      facts.put("accesses of " + table,
          jobs.downstream(table).accesses().stream()
              .map(access -> access.job() + " " + access.kind() + " " + access.column()).toList());
    }
    facts.values("impact", Facts.json(jobs.downstream("dev.shop.customers.email").toJson()), Set.of());
    outcome("rename", mapped(catalog().engine()).withRule(jobs.rule()).plan(next.Schema.tables()));
  }

  private void report() throws IOException {
    List<Engine> engines =
        List.of(
            catalog().engine(),
            catalog().failReads(Shop_CustomerTable.NAME).engine(),
            catalog().failStatements(TableName.parse("dev.shop.regions")).engine(),
            catalog().engine().withRule(diff -> List.of(new ValidationFailure("Own", "", "No."))));
    facts.fields("report", Facts.json(Schema.plan(new InMemoryCatalog().engine()).toJson()));
    for (Engine engine : engines) {
      SyncReport report;
      try {
        report = next.Schema.sync(mapped(engine));
      } catch (SyncFailedException e) {
        report = e.report();
      }
      facts.fields("report", Facts.json(report.toJson()));
    }
  }
}

package dev.deltarecords.engine.internal.run;

import static java.util.stream.Collectors.toMap;

import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.SavedPlan;
import dev.deltarecords.engine.StalePlanException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** One run over some declarations: order, read everything, plan everything, and only then write. */
public final class SyncRun {
  /** What the run is for. */
  public enum Goal {
    CHANGE,
    /**
     * For a saved plan of the first release, which neither compared {@code RELY} nor stored a
     * revision on its own.
     */
    CHANGE_AS_FIRST_RELEASE,
    VERIFY
  }

  private final Instant startedAt = Instant.now();
  private boolean dataChecked;
  private final Session session;
  private final Twins twins;
  private final Planner planner;
  private final TableUnits work;
  private final Schemas schemas;
  private final Map<TableName, TableState> planned;

  /** Reads and plans every table. */
  public SyncRun(Session session, Tables declared, Goal goal) {
    this.session = session;
    this.work = new TableUnits(declared, session.settings.environment());
    List<DesiredTable> changeable =
        goal == Goal.VERIFY
            ? List.of()
            : work.declarations.stream().map(Declaration::table).toList();
    this.schemas = new Schemas(session, changeable);
    Set<TableName> names = namesToRead(goal);
    names.removeIf(name -> schemas.isMissing(name.schemaName()));
    CatalogStateReader reader =
        session.backend.reader.batch(Collections.unmodifiableSet(names), work.locations());
    Map<TableName, Session.Read> found =
        session.readAll(GovernanceReads.forSync(reader, changeable), names);
    Function<TableName, Session.Read> reads = name -> found.getOrDefault(name, Session.Read.ABSENT);
    TableRenames renames =
        new TableRenames(changeable, reads, session.backend.executor.keysFollowRenames());
    this.twins = new Twins(session, renames.declaredNames(), schemas::isMissing);
    this.planner = new Planner(session, goal, renames, twins);
    this.planned = new ConcurrentHashMap<>(plan(reads, reader));
  }

  /** Reports the plans, and writes nothing. */
  public SyncReport preview() {
    if (session.settings.dataChecks()) {
      checkData();
    }
    SyncReport report = dryReport();
    report.tableRuns().forEach(run -> session.tell(listener -> listener.tableFinished(run)));
    return report;
  }

  /** Carries out the plans. */
  public SyncReport sync() {
    checkData();
    return write(TableWriter.Replanning.ANY);
  }

  /** Carries out the plans, if they are the approved ones. */
  public SyncReport apply(SavedPlan approved) {
    SyncReport preview = dryReport();
    try {
      approved.requireSameAs(preview);
    } catch (StalePlanException stale) {
      // The plan may have been saved with a table that failed its data checks.
      checkData();
      approved.requireSameAs(dryReport());
    }
    checkData();
    planned.replaceAll((name, table) -> table.withWarnings(approved.warningsFor(preview)));
    return write(TableWriter.Replanning.APPROVED_ONLY);
  }

  /** Tests the rows of each table that is to be written, once. */
  private void checkData() {
    if (!dataChecked) {
      dataChecked = true;
      DataChecks checks = new DataChecks(session);
      session.workers.read(
          planned.values().stream()
              .filter(
                  table ->
                      !table.hasFailed()
                          && table.attempt().plan().flatMap(Rehearsal::of).isPresent())
              .toList(),
          table -> planned.put(table.name(), table.with(checks.of(table.attempt()))));
    }
  }

  private Set<TableName> namesToRead(Goal goal) {
    Set<TableName> names = new LinkedHashSet<>();
    work.declarations.forEach(table -> names.add(table.name()));
    if (goal != Goal.VERIFY) {
      work.declarations.forEach(
          table -> table.managedKeys().forEach(key -> names.add(key.references())));
      work.declarations.forEach(table -> table.table().renamedFrom().ifPresent(names::add));
    }
    return names;
  }

  private Map<TableName, TableState> plan(
      Function<TableName, Session.Read> reads, CatalogStateReader reader) {
    Map<TableName, TableState> tables = new HashMap<>();
    for (Declaration table : work.declarations) {
      tables.put(table.name(), TableState.planned(table, planner.plan(table, reads, reader)));
    }
    KeyResolution keys = new KeyResolution(tables, reads);
    return tables.values().stream()
        .collect(toMap(TableState::name, table -> table.withKeyFailures(keys.failures(table))));
  }

  private SyncReport dryReport() {
    Progress progress = new Progress(planned);
    work.units.forEach(unit -> unit.preview(progress));
    return SyncReport.ofDryRun(startedAt, Instant.now(), runs(progress))
        .withTarget(session.backend.target())
        .withSchemaRuns(schemas.runs());
  }

  private SyncReport write(TableWriter.Replanning replanning) {
    int changing =
        (int)
            planned.values().stream()
                .filter(table -> !table.hasFailed() && !table.pending().isEmpty())
                .count();
    session.tell(listener -> listener.writingStarted(changing));
    schemas.create();
    planned.replaceAll((name, table) -> schemas.holdBack(table));
    Progress progress = new Progress(planned);
    TableWriter writer = new TableWriter(session, planner, replanning, work.locations());
    session.workers.run(work.units, Unit::prerequisites, unit -> unit.write(progress, writer));
    List<TableRun> runs = runs(progress);
    runs.forEach(twins::noteIfCreated);
    return SyncReport.ofRealRun(startedAt, Instant.now(), runs)
        .withTarget(session.backend.target())
        .withSchemaRuns(schemas.runs());
  }

  private List<TableRun> runs(Progress progress) {
    return work.declarations.stream().map(table -> progress.of(table.name()).toRun()).toList();
  }
}

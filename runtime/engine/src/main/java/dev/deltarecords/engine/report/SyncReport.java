package dev.deltarecords.engine.report;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.internal.Json;
import dev.deltarecords.engine.internal.render.Line;
import dev.deltarecords.engine.internal.render.ReportText;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a run did, or would do, to every declared table. */
public final class SyncReport {
  private final Instant startedAt;
  private final Instant endedAt;
  private final boolean dryRun;
  private final List<TableRun> tableRuns;
  private final String target;
  private final List<SchemaRun> schemaRuns;

  private SyncReport(
      Instant startedAt,
      Instant endedAt,
      boolean dryRun,
      List<TableRun> tableRuns,
      String target,
      List<SchemaRun> schemaRuns) {
    this.schemaRuns = List.copyOf(schemaRuns);
    this.target = target;
    this.startedAt = startedAt;
    this.endedAt = endedAt;
    this.dryRun = dryRun;
    this.tableRuns = List.copyOf(tableRuns);
    Set<TableName> names = new HashSet<>();
    for (TableRun run : tableRuns) {
      boolean executed = run.execution().isPresent();
      if (!names.add(run.name())) {
        throw new IllegalArgumentException("A report cannot hold two runs of " + run.name() + ".");
      }
      if (dryRun && (executed || !run.earlierSqlStatements().isEmpty())) {
        throw new IllegalArgumentException(
            "A dry run cannot have executed the plan of " + run.name() + ".");
      }
      if (!dryRun && run.hasChanges() && !executed && !run.hasFailures()) {
        throw new IllegalArgumentException(
            "In a real run, the plan of " + run.name() + " must have an execution or a failure.");
      }
    }
  }

  /**
   * Returns the report of a run that wrote nothing.
   *
   * @throws IllegalArgumentException if a plan was executed
   */
  public static SyncReport ofDryRun(Instant startedAt, Instant endedAt, List<TableRun> tableRuns) {
    return new SyncReport(startedAt, endedAt, true, tableRuns, "", List.of());
  }

  /**
   * Returns the report of a real run.
   *
   * @throws IllegalArgumentException if a plan was left unexecuted for no reason
   */
  public static SyncReport ofRealRun(Instant startedAt, Instant endedAt, List<TableRun> tableRuns) {
    return new SyncReport(startedAt, endedAt, false, tableRuns, "", List.of());
  }

  /**
   * Returns this report as that of a run on a target.
   *
   * @hidden
   */
  @Internal
  public SyncReport withTarget(String target) {
    return new SyncReport(startedAt, endedAt, dryRun, tableRuns, target, schemaRuns);
  }

  /**
   * Returns this report with the runs of its schemas.
   *
   * @hidden
   */
  @Internal
  public SyncReport withSchemaRuns(List<SchemaRun> schemaRuns) {
    return new SyncReport(startedAt, endedAt, dryRun, tableRuns, target, schemaRuns);
  }

  /**
   * Returns the run of each schema that the declarations may create. A backend whose schemas need
   * no creating has none.
   */
  public List<SchemaRun> schemaRuns() {
    return schemaRuns;
  }

  /**
   * Returns the backend's name and where its tables are, such as {@code local:/data/lake}; empty if
   * unknown.
   */
  public String target() {
    return target;
  }

  /** Returns when the run started. */
  public Instant startedAt() {
    return startedAt;
  }

  /** Returns when the run ended. */
  public Instant endedAt() {
    return endedAt;
  }

  /** Whether the run was one that writes nothing. */
  public boolean dryRun() {
    return dryRun;
  }

  /** Whether any table or schema has a plan that is not empty, executed or not. */
  public boolean hasChanges() {
    return tableRuns.stream().anyMatch(TableRun::hasChanges)
        || schemaRuns.stream().anyMatch(run -> !run.plannedSqlStatements().isEmpty());
  }

  /** Whether any table or schema failed. */
  public boolean hasFailures() {
    return tableRuns.stream().anyMatch(TableRun::hasFailures)
        || schemaRuns.stream().anyMatch(run -> !run.failures().isEmpty());
  }

  /** Returns each table's run, parents before the tables that reference them. */
  public List<TableRun> tableRuns() {
    return tableRuns;
  }

  /** Returns what became of each table's changes, in run order. */
  public Map<TableName, ChangeState> tableChangeStates() {
    Map<TableName, ChangeState> states = new LinkedHashMap<>();
    tableRuns.forEach(run -> states.put(run.name(), run.changeState(dryRun)));
    return Collections.unmodifiableMap(states);
  }

  /** Returns the statements of each table that has any, in run order. */
  public Map<TableName, List<String>> plannedSqlStatements() {
    Map<TableName, List<String>> statements = new LinkedHashMap<>();
    tableRuns.stream()
        .filter(TableRun::hasChanges)
        .forEach(run -> statements.put(run.name(), run.plannedSqlStatements()));
    return Collections.unmodifiableMap(statements);
  }

  /** Returns a summary for people: a line per table, then risky changes, warnings and failures. */
  public String render() {
    return Line.join(ReportText.summary(this));
  }

  /** Returns every change for people, table by table, marking any that was not applied. */
  public String renderDiff() {
    return Line.join(ReportText.diff(this));
  }

  /** Returns the content of {@link #toJson()} as ordered maps, lists and scalars. */
  public Map<String, @Nullable Object> toMap() {
    return ReportMaps.of(this);
  }

  /** Returns the report as JSON, schema version 2. */
  public String toJson() {
    return Json.write(toMap());
  }

  @Override
  public String toString() {
    return render();
  }
}

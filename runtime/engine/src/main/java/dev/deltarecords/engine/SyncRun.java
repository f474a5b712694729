package dev.deltarecords.engine;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.AtomicPlanExecutor;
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

/** One run over some declarations: order, read everything, plan everything, and only then write. */
final class SyncRun {
  private final Instant startedAt = Instant.now();
  private final Map<TableName, TableWork> tables = new HashMap<>();
  private final Session session;
  private final Planner planner;
  private final KeyGraph graph;

  SyncRun(Session session, Tables declared, Planner.Goal goal) {
    this.session = session;
    this.planner = new Planner(session, goal);
    Environment environment = session.settings.environment();
    for (DesiredTable table : declared) {
      TableWork work = new TableWork(environment.map(table), environment.sharedLocation(table));
      if (tables.put(work.name(), work) != null) {
        throw new IllegalArgumentException(
            work.name()
                + " is declared twice, or two declarations are mapped to it. Nothing was read or changed. Keep one declaration per table.");
      }
    }
    this.graph = new KeyGraph(tables);
    readAndPlan(goal);
  }

  SyncReport preview() {
    SyncReport report = dryReport();
    report.tableRuns().forEach(run -> session.tell(listener -> listener.tableFinished(run)));
    return report;
  }

  SyncReport sync() {
    return write(TableWriter.Replanning.ANY);
  }

  SyncReport apply(SavedPlan approved) {
    approved.requireSameAs(dryReport());
    // Blocking is decided anew while writing, since a cycle's other statements still run.
    graph.order.forEach(Blocking::lift);
    return write(TableWriter.Replanning.APPROVED_ONLY);
  }

  private void readAndPlan(Planner.Goal goal) {
    Set<TableName> names = new LinkedHashSet<>();
    graph.order.forEach(table -> names.add(table.name()));
    if (goal == Planner.Goal.CHANGE) {
      graph.order.forEach(table -> table.managedKeys().forEach(key -> names.add(key.references())));
    }
    CatalogStateReader reader = session.backend.reader.batch(Collections.unmodifiableSet(names));
    Map<TableName, Session.Read> reads = session.readAll(reader, names);
    for (TableWork table : graph.order) {
      table.attempt = planner.plan(table, requireNonNull(reads.get(table.name())), reader);
    }
    for (TableWork table : graph.order) {
      for (ForeignKey key : table.managedKeys()) {
        TableWork parent = tables.get(key.references());
        Table live = requireNonNull(reads.get(key.references())).table();
        // A parent that this run will not write stays as it is, whatever it declares.
        Table target =
            parent == null || (parent.attempt.verifiedOnly() && live != null)
                ? live
                : parent.desired;
        KeyResolution.check(table.desired, key, target).ifPresent(table.keyFailures::add);
      }
    }
  }

  private SyncReport dryReport() {
    graph.groups.forEach(Blocking::spread);
    return SyncReport.ofDryRun(startedAt, Instant.now(), runs());
  }

  private SyncReport write(TableWriter.Replanning replanning) {
    TableWriter writer = new TableWriter(session, planner, replanning);
    Map<TableWork, List<TableWork>> groupOf = new HashMap<>();
    graph.groups.forEach(group -> group.forEach(table -> groupOf.put(table, group)));
    int changing =
        (int)
            graph.order.stream()
                .filter(table -> !table.hasFailed() && !table.attempt.statements().isEmpty())
                .count();
    session.tell(listener -> listener.writingStarted(changing));
    session.workers.run(
        graph.groups,
        group ->
            group.stream()
                .flatMap(
                    table ->
                        table.parents.stream()
                            .filter(parent -> !table.cycle.contains(parent.name())))
                .map(groupOf::get)
                .toList(),
        group -> write(group, writer));
    return SyncReport.ofRealRun(startedAt, Instant.now(), runs());
  }

  private void write(List<TableWork> group, TableWriter writer) {
    // An atomic backend promises one commit per table, so while all is well its keys do not wait.
    boolean whole =
        session.backend.executor instanceof AtomicPlanExecutor
            && group.stream()
                .noneMatch(table -> table.blocksChildren() || Blocking.fromOutside(table));
    for (TableWork table : group) {
      if (whole) {
        writer.writeRest(table);
        whole = !table.hasFailed();
      } else if (!Blocking.fromOutside(table)) {
        writer.writeBeforeCycle(table);
      }
    }
    Blocking.spread(group);
    for (TableWork table : group) {
      boolean healthy = !table.hasFailed();
      writer.writeRest(table);
      if (healthy && table.hasFailed()) {
        Blocking.spread(group);
      }
    }
    group.forEach(table -> session.tell(listener -> listener.tableFinished(table.toRun())));
  }

  private List<TableRun> runs() {
    return graph.order.stream().map(TableWork::toRun).toList();
  }
}

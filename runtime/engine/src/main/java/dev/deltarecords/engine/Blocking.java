package dev.deltarecords.engine;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.plan.SetForeignKey;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.report.ForeignKeyFailure;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Holds a table back when a table that it references has failed or is deferred. */
final class Blocking {
  private Blocking() {}

  /** Whether a parent outside the table's cycle stops all of its plan. */
  static boolean fromOutside(TableWork table) {
    return table.parents.stream()
        .anyMatch(
            parent ->
                parent.blocksChildren()
                    && !table.cycle.contains(parent.name())
                    && references(table.managedKeys(), parent));
  }

  /** Gives each table of a group its blocking failures. Inside a cycle, one leads to the next. */
  static void spread(List<TableWork> group) {
    boolean spreading = true;
    while (spreading) {
      spreading = false;
      for (TableWork table : group) {
        spreading |= !table.hasFailed() && table.keyFailures.addAll(failures(table));
      }
    }
  }

  /** Takes back what {@link #spread} gave a table. */
  static void lift(TableWork table) {
    table.keyFailures.removeIf(
        failure -> failure.reason() == ForeignKeyFailure.Reason.BLOCKED_BY_FAILED_DEPENDENCY);
  }

  private static List<ForeignKeyFailure> failures(TableWork table) {
    Set<TableName> blockers =
        table.parents.stream()
            .filter(TableWork::blocksChildren)
            .map(TableWork::name)
            .collect(toSet());
    if (blockers.isEmpty()) {
      return List.of();
    }
    List<CompiledStatement> statements = table.attempt.statements();
    List<ForeignKey> waiting =
        statements.stream()
            .skip(table.applied)
            .flatMap(
                statement ->
                    statement.action() instanceof SetForeignKey set
                        ? Stream.of(set.key())
                        : Stream.empty())
            .toList();
    // A cycle's other statements run whatever happens in it, so only its unmade keys are blocked.
    return table.managedKeys().stream()
        .filter(key -> blockers.contains(key.references()))
        .filter(
            key ->
                !table.cycle.contains(key.references())
                    || statements.isEmpty()
                    || waiting.contains(key))
        .map(
            key ->
                new ForeignKeyFailure(
                    ForeignKeyFailure.Reason.BLOCKED_BY_FAILED_DEPENDENCY,
                    key.columns(),
                    key.references()))
        .toList();
  }

  private static boolean references(List<ForeignKey> keys, TableWork parent) {
    return keys.stream().anyMatch(key -> key.references().equals(parent.name()));
  }
}

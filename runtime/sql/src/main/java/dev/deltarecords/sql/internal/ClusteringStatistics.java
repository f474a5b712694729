package dev.deltarecords.sql.internal;

import dev.deltarecords.domain.internal.Expression;
import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.AlterClustering;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.Drift;
import dev.deltarecords.domain.plan.Phase;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.internal.rule.Refusals;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.List;
import java.util.stream.Stream;

/** Delta clusters only by columns that it keeps statistics for, by default the first 32. */
final class ClusteringStatistics {
  private static final String DEFAULT_INDEXED_COLUMNS = "32";

  private ClusteringStatistics() {}

  static List<ValidationFailure> check(TableDiff diff) {
    boolean touched =
        diff.differences().stream()
            .anyMatch(
                change ->
                    change instanceof CreateTable
                        || change instanceof AlterClustering
                        || (change.aspect() == Aspect.PROPERTIES
                            && change.subject().startsWith("delta.dataSkipping")));
    if (!touched
        || diff.desired().clusteredBy().isEmpty()
        || !diff.differences(Drift.class).isEmpty()) {
      return List.of();
    }
    List<Action> before =
        ActionPlan.of(diff).actions().stream()
            .filter(action -> action.phase().compareTo(Phase.ALTER_CLUSTERING) < 0)
            .toList();
    List<ColumnPath> covered =
        covered(Simulation.after(diff.desired().name(), diff.observed(), before));
    return diff.desired().clusteredBy().stream()
        .filter(key -> covered.stream().noneMatch(key::startsWith))
        .map(
            key ->
                new ValidationFailure(
                    ValidationFailure.NOT_SUPPORTED_BY_BACKEND,
                    key.toString(),
                    "Delta keeps no statistics for "
                        + Refusals.column(diff, key)
                        + ", so it cannot cluster by it. Name it in @Property(key = \""
                        + TableProperties.STATS_COLUMNS
                        + "\"), or raise "
                        + TableProperties.INDEXED_COLUMNS
                        + "."))
        .toList();
  }

  private static List<ColumnPath> covered(ObservedTable table) {
    String named = table.properties().get(TableProperties.STATS_COLUMNS);
    if (named != null) {
      return Expression.of(named).references();
    }
    String count =
        table.properties().getOrDefault(TableProperties.INDEXED_COLUMNS, DEFAULT_INDEXED_COLUMNS);
    return table.columns().stream()
        .flatMap(column -> leaves(ColumnPath.of(column.name()), column.type()))
        .limit(count.matches("[0-9]{1,10}") ? Long.parseLong(count) : Long.MAX_VALUE)
        .toList();
  }

  private static Stream<ColumnPath> leaves(ColumnPath path, DataType type) {
    return type instanceof StructType struct
        ? struct.fields().stream().flatMap(field -> leaves(path.child(field.name()), field.type()))
        : Stream.of(path);
  }
}

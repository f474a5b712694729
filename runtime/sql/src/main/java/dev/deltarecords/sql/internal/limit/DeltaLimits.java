package dev.deltarecords.sql.internal.limit;

import dev.deltarecords.domain.internal.delta.DeltaProperty;
import dev.deltarecords.domain.internal.simulation.Simulation;
import dev.deltarecords.domain.plan.AlterClustering;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.Drift;
import dev.deltarecords.domain.plan.DropForeignKey;
import dev.deltarecords.domain.plan.DropPrimaryKey;
import dev.deltarecords.domain.plan.SetForeignKey;
import dev.deltarecords.domain.plan.SetPrimaryKey;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What no backend on real Delta tables can do, and what none but Databricks can. */
public final class DeltaLimits {
  public static final List<Rule> ALL =
      List.of(DeltaLimits::clusteringWithoutStatistics, DeltaLimits::takenKeyNames);

  static final List<Rule> OPEN_SOURCE =
      Limits.with(
          ALL,
          Limits.when(
              diff -> diff.desired().clusterByAuto(),
              "clustering",
              "Only Databricks picks clustering keys. Replace @DeltaTable(clusterByAuto = true) with clusteredBy."),
          Limits.properties(
              (key, value) ->
                  DeltaProperty.supportOf(key, value) == DeltaProperty.Support.DATABRICKS,
              "exists only on Databricks. Remove the @Property."));

  private DeltaLimits() {}

  /** Delta clusters only by columns that it keeps statistics for, by default the first 32. */
  private static List<ValidationFailure> clusteringWithoutStatistics(TableDiff diff) {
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
    return Simulation.keysWithoutStatistics(diff).stream()
        .map(
            key ->
                Limits.refusal(
                    key.toString(),
                    "Delta keeps no statistics for \""
                        + key
                        + "\" of "
                        + diff.desired().name()
                        + ", so it cannot cluster by it. Name it in @Property(key = \""
                        + TableProperties.STATS_COLUMNS
                        + "\"), or raise "
                        + TableProperties.INDEXED_COLUMNS
                        + "."))
        .toList();
  }

  /** A live key is kept under the name that it has, which a new key may be about to get. */
  private static List<ValidationFailure> takenKeyNames(TableDiff diff) {
    if (diff.observed().isEmpty() || diff.differences().isEmpty()) {
      return List.of();
    }
    ObservedTable live = diff.observed().get();
    Set<String> kept = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    live.primaryKey().ifPresent(key -> kept.add(key.name()));
    live.foreignKeys().forEach(key -> kept.add(key.name()));
    diff.differences().stream()
        .filter(change -> change instanceof DropPrimaryKey || change instanceof DropForeignKey)
        .forEach(drop -> kept.remove(drop.subject()));
    return diff.differences().stream()
        .filter(
            change ->
                (change instanceof SetPrimaryKey || change instanceof SetForeignKey)
                    && kept.contains(change.subject()))
        .map(
            key ->
                Limits.refusal(
                    key.subject(),
                    "Another key of "
                        + live.name()
                        + " is already named "
                        + key.subject()
                        + ". Give the new key another \"name\"."))
        .toList();
  }
}

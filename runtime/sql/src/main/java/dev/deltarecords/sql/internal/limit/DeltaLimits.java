package dev.deltarecords.sql.internal.limit;

import dev.deltarecords.domain.internal.delta.DeltaProperty;
import dev.deltarecords.domain.internal.simulation.Simulation;
import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AlterClustering;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.Drift;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.DropForeignKey;
import dev.deltarecords.domain.plan.DropPrimaryKey;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.SetColumnDefault;
import dev.deltarecords.domain.plan.SetForeignKey;
import dev.deltarecords.domain.plan.SetPrimaryKey;
import dev.deltarecords.domain.plan.SetProperty;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import dev.deltarecords.sql.internal.delta.BoundedText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What no backend on real Delta tables can do, and what none but Databricks can. */
public final class DeltaLimits {
  private static final Pattern FITS_ANY_FIELDS =
      Pattern.compile("(?i)\\s*(null|(array|map)\\s*\\(\\s*\\))?\\s*");

  private static final List<Rule> ALL =
      List.of(DeltaLimits::clusteringWithoutStatistics, DeltaLimits::takenKeyNames);

  /**
   * Statements set a default before they drop a field, and Spark tests it against the live type.
   */
  static final Rule DEFAULT_WITHOUT_FIELD =
      Limits.each(SetColumnDefault.class, DeltaLimits::defaultWithoutField);

  public static final List<Rule> DATABRICKS = Limits.with(ALL, DEFAULT_WITHOUT_FIELD);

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
              "exists only on Databricks. Remove the @Property."),
          DeltaLimits::retentions,
          DeltaLimits::staleStatistics,
          DeltaLimits::boundedTextWithOddNames);

  private DeltaLimits() {}

  /** Returns what the plan of a real Delta table does without a line of its own. */
  public static List<String> warnings(TableDiff diff) {
    boolean upgrades =
        diff.observed().filter(live -> !live.hasFeature("appendOnly")).isPresent()
            && diff.differences(SetProperty.class).stream()
                .anyMatch(
                    set ->
                        set.key().equals(DeltaProperty.APPEND_ONLY)
                            && Boolean.parseBoolean(set.value()));
    return upgrades
        ? List.of(
            "Setting "
                + DeltaProperty.APPEND_ONLY
                + " adds the feature appendOnly to the protocol of "
                + diff.desired().name()
                + ", for good.")
        : List.of();
  }

  private static Optional<String> defaultWithoutField(TableDiff diff, SetColumnDefault set) {
    if (FITS_ANY_FIELDS.matcher(set.expression()).matches()) {
      return Optional.empty();
    }
    return diff.differences(DropColumn.class).stream()
        .map(DropColumn::path)
        .filter(path -> path.isNested() && path.column().equalsIgnoreCase(set.column()))
        .findFirst()
        .map(
            path ->
                "SQL cannot drop \""
                    + path
                    + "\" and give its column a default in one sync. Remove the defaultValue for this sync, and declare it again in the next.");
  }

  private static List<ValidationFailure> retentions(TableDiff diff) {
    boolean set =
        Limits.propertiesSet(diff).keySet().stream()
            .anyMatch(
                List.of(TableProperties.LOG_RETENTION, TableProperties.DELETED_FILE_RETENTION)
                    ::contains);
    return set && DeltaProperty.outlivesLog(diff.desired().properties())
        ? List.of(
            Limits.refusal(
                TableProperties.LOG_RETENTION,
                "Delta must keep the log of "
                    + diff.desired().name()
                    + " for at least as long as its deleted files. Declare a longer "
                    + TableProperties.LOG_RETENTION
                    + " (by default 30 days), or a shorter "
                    + TableProperties.DELETED_FILE_RETENTION
                    + " (by default 7 days)."))
        : List.of();
  }

  /**
   * Spark refuses every change to a table whose list names a column that is gone, but one that
   * removes the list.
   */
  private static List<ValidationFailure> staleStatistics(TableDiff diff) {
    if (diff.differences().isEmpty()
        || diff.desired().absentProperties().contains(TableProperties.STATS_COLUMNS)) {
      return List.of();
    }
    return diff.observed().stream()
        .flatMap(live -> Simulation.staleStatisticsColumns(live).stream())
        .limit(1)
        .map(
            path ->
                Limits.refusal(
                    TableProperties.STATS_COLUMNS,
                    "The property "
                        + TableProperties.STATS_COLUMNS
                        + " of "
                        + diff.desired().name()
                        + " names \""
                        + path
                        + "\", which does not exist, so Delta refuses any change. List the property in @DeltaTable(absentProperties = ...) for one sync."))
        .toList();
  }

  private static List<ValidationFailure> boundedTextWithOddNames(TableDiff diff) {
    Stream<String> named =
        diff.observed().isEmpty()
            ? diff.desired().columns().stream().map(Column::name)
            : Stream.concat(
                diff.differences(AddColumn.class).stream().map(add -> add.path().column()),
                diff.differences(RenameColumn.class).stream()
                    .map(rename -> rename.from().column()));
    return named
        .distinct()
        .flatMap(name -> diff.desired().column(name).stream())
        .filter(column -> BoundedText.isIn(column.type()) && BoundedText.hasOddName(column.type()))
        .map(
            column ->
                Limits.refusal(
                    column.name(),
                    "Spark cannot read a CHAR or VARCHAR beside a field whose name needs backticks, as in \""
                        + column.name()
                        + "\". Use a plain name, or STRING."))
        .toList();
  }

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

  static List<ColumnPath> listedForStatistics(DesiredTable table) {
    return Simulation.listedForStatistics(table);
  }

  static List<ColumnPath> statisticsColumnsAtDrops(TableDiff diff) {
    return Simulation.statisticsColumnsAtDrops(diff);
  }
}

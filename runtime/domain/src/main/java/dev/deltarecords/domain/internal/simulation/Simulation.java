package dev.deltarecords.domain.internal.simulation;

import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.internal.delta.StatisticsColumns;
import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.AddCheck;
import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AddColumns;
import dev.deltarecords.domain.plan.AlterClustering;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.DropCheck;
import dev.deltarecords.domain.plan.DropColumns;
import dev.deltarecords.domain.plan.DropForeignKey;
import dev.deltarecords.domain.plan.DropPrimaryKey;
import dev.deltarecords.domain.plan.EnableTableFeature;
import dev.deltarecords.domain.plan.Phase;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.SetColumnComment;
import dev.deltarecords.domain.plan.SetColumnComments;
import dev.deltarecords.domain.plan.SetColumnDefault;
import dev.deltarecords.domain.plan.SetColumnNullability;
import dev.deltarecords.domain.plan.SetColumnTags;
import dev.deltarecords.domain.plan.SetForeignKey;
import dev.deltarecords.domain.plan.SetPrimaryKey;
import dev.deltarecords.domain.plan.SetProperties;
import dev.deltarecords.domain.plan.SetTableComment;
import dev.deltarecords.domain.plan.SetTableTags;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.plan.UnsetColumnTags;
import dev.deltarecords.domain.plan.UnsetProperties;
import dev.deltarecords.domain.plan.UnsetTableTags;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Works out what a catalog holds after some actions. This is the one place that says what an action
 * means: backends that store a table themselves store what it returns.
 */
public final class Simulation implements Action.Visitor<ObservedTable.Builder> {
  private final ObservedTable before;
  private final ObservedTable.Builder table;

  private Simulation(ObservedTable before) {
    this.before = before;
    this.table = before.toBuilder();
  }

  /** Returns a table after the actions, the first of which creates it if there is no start. */
  public static ObservedTable after(
      TableName name, Optional<ObservedTable> start, List<Action> actions) {
    ObservedTable table = start.orElseGet(() -> ObservedTable.builder(name).build());
    for (Action action : actions) {
      table = action.accept(new Simulation(table)).build();
    }
    return table;
  }

  /** Returns the clustering keys that would have no statistics when the plan comes to set them. */
  public static List<ColumnPath> keysWithoutStatistics(TableDiff diff) {
    List<Action> earlier =
        ActionPlan.of(diff).actions().stream()
            .filter(action -> action.phase().compareTo(Phase.ALTER_CLUSTERING) < 0)
            .toList();
    List<ColumnPath> covered =
        StatisticsColumns.of(after(diff.desired().name(), diff.observed(), earlier));
    return diff.desired().clusteredBy().stream()
        .filter(key -> covered.stream().noneMatch(key::startsWith))
        .toList();
  }

  @Override
  public ObservedTable.Builder createTable(CreateTable action) {
    DesiredTable declared = action.table();
    ObservedTable.Builder created =
        ObservedTable.builderFrom(declared)
            .replaceColumns(declared.columns().stream().map(ColumnEdits::asStored).toList());
    // Each of these has an action of its own.
    declared.tags().keySet().forEach(created::removeTag);
    declared.checks().keySet().forEach(created::removeCheck);
    declared.foreignKeys().forEach(key -> created.removeForeignKey(key.name()));
    declared.properties().keySet().forEach(created::removeProperty);

    Features.neededBy(declared).forEach(created::feature);
    if (declared.clusterByAuto() || !declared.clusteredBy().isEmpty()) {
      created.feature(Features.CLUSTERING);
    }
    declared.columns().stream()
        .filter(Column::isComputed)
        .map(
            column ->
                column.identity().isPresent()
                    ? Features.IDENTITY_COLUMNS
                    : Features.GENERATED_COLUMNS)
        .forEach(created::feature);
    return set(created, action.properties());
  }

  @Override
  public ObservedTable.Builder enableTableFeature(EnableTableFeature action) {
    return table.feature(action.feature());
  }

  @Override
  public ObservedTable.Builder setProperties(SetProperties action) {
    return set(table, action.properties());
  }

  private ObservedTable.Builder set(ObservedTable.Builder target, Map<String, String> properties) {
    properties.forEach(
        (key, value) -> {
          Features.enabledBy(key, value)
              .filter(feature -> !before.hasFeature(feature))
              .ifPresent(target::feature);
          if (Features.namedBy(key).isEmpty()) {
            target.property(key, value);
          }
        });
    return target;
  }

  @Override
  public ObservedTable.Builder unsetProperties(UnsetProperties action) {
    action.keys().forEach(table::removeProperty);
    return table;
  }

  @Override
  public ObservedTable.Builder setTableTags(SetTableTags action) {
    action.tags().forEach(table::tag);
    return table;
  }

  @Override
  public ObservedTable.Builder unsetTableTags(UnsetTableTags action) {
    action.keys().forEach(table::removeTag);
    return table;
  }

  @Override
  public ObservedTable.Builder dropForeignKey(DropForeignKey action) {
    return table.removeForeignKey(action.name());
  }

  @Override
  public ObservedTable.Builder dropPrimaryKey(DropPrimaryKey action) {
    return table.removePrimaryKey();
  }

  @Override
  public ObservedTable.Builder renameColumn(RenameColumn action) {
    UnaryOperator<ColumnPath> renamed = path -> path.afterRename(action.from(), action.to());
    editStatisticsColumns(paths -> paths.map(renamed));
    return edit(action.from(), column -> column.withName(action.to()))
        .partitionedBy(
            before.partitionedBy().stream()
                .map(name -> renamed.apply(ColumnPath.of(name)).column())
                .toList())
        .clusteredBy(dotted(before.clusteredBy().stream().map(renamed).toList()));
  }

  @Override
  public ObservedTable.Builder addColumns(AddColumns action) {
    List<Column> columns = before.columns();
    for (AddColumn add : action.columns()) {
      columns =
          ColumnEdits.append(
              columns, add.path(), ColumnEdits.asStored(add.column()).withDefaultValue(""));
    }
    return table.replaceColumns(columns);
  }

  @Override
  public ObservedTable.Builder alterColumnType(AlterColumnType action) {
    return edit(action.path(), column -> column.withType(action.to()));
  }

  @Override
  public ObservedTable.Builder setColumnDefault(SetColumnDefault action) {
    return edit(
        ColumnPath.of(action.column()), column -> column.withDefaultValue(action.expression()));
  }

  @Override
  public ObservedTable.Builder alterClustering(AlterClustering action) {
    table.removeClustering().clusteredBy(dotted(action.keys())).feature(Features.CLUSTERING);
    return action.auto() ? table.clusterByAuto() : table;
  }

  @Override
  public ObservedTable.Builder setColumnTags(SetColumnTags action) {
    return editTags(action.column(), tags -> tags.putAll(action.tags()));
  }

  @Override
  public ObservedTable.Builder unsetColumnTags(UnsetColumnTags action) {
    return editTags(action.column(), tags -> action.keys().forEach(tags::remove));
  }

  @Override
  public ObservedTable.Builder addCheck(AddCheck action) {
    return table.check(action.name(), action.expression()).feature(Features.CHECK_CONSTRAINTS);
  }

  @Override
  public ObservedTable.Builder dropCheck(DropCheck action) {
    return table.removeCheck(action.name());
  }

  @Override
  public ObservedTable.Builder dropColumns(DropColumns action) {
    List<Column> columns = before.columns();
    for (ColumnPath path : action.paths()) {
      columns = ColumnEdits.remove(columns, path);
    }
    editStatisticsColumns(
        paths -> paths.filter(path -> action.paths().stream().noneMatch(path::startsWith)));
    return table.replaceColumns(columns);
  }

  @Override
  public ObservedTable.Builder setColumnComments(SetColumnComments action) {
    List<Column> columns = before.columns();
    for (SetColumnComment change : action.comments()) {
      columns =
          ColumnEdits.replace(
              columns, change.path(), column -> column.withComment(change.comment()));
    }
    return table.replaceColumns(columns);
  }

  @Override
  public ObservedTable.Builder setTableComment(SetTableComment action) {
    return table.comment(action.comment());
  }

  @Override
  public ObservedTable.Builder setColumnNullability(SetColumnNullability action) {
    return edit(action.path(), column -> column.withNullable(action.nullable()));
  }

  @Override
  public ObservedTable.Builder setPrimaryKey(SetPrimaryKey action) {
    return table.primaryKey(action.key());
  }

  @Override
  public ObservedTable.Builder setForeignKey(SetForeignKey action) {
    return table.foreignKey(action.key());
  }

  /**
   * Delta keeps this list in step, and Spark will not write to a table whose list is out of date.
   */
  private void editStatisticsColumns(UnaryOperator<Stream<ColumnPath>> change) {
    List<ColumnPath> listed =
        StatisticsColumns.parse(
            before.properties().getOrDefault(TableProperties.STATS_COLUMNS, ""));
    List<ColumnPath> changed = change.apply(listed.stream()).toList();
    if (changed.equals(listed)) {
      return;
    }
    if (changed.isEmpty()) {
      table.removeProperty(TableProperties.STATS_COLUMNS);
    } else {
      table.property(TableProperties.STATS_COLUMNS, StatisticsColumns.format(changed));
    }
  }

  private ObservedTable.Builder editTags(String name, Consumer<Map<String, String>> change) {
    return edit(
        ColumnPath.of(name),
        column -> {
          Map<String, String> tags = new HashMap<>(column.tags());
          change.accept(tags);
          return column.withTags(tags);
        });
  }

  private ObservedTable.Builder edit(ColumnPath path, UnaryOperator<Column> change) {
    return table.replaceColumns(ColumnEdits.replace(before.columns(), path, change));
  }

  private static List<String> dotted(List<ColumnPath> paths) {
    return paths.stream().map(ColumnPath::toString).toList();
  }
}

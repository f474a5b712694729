package dev.deltarecords.sql.internal;

import dev.deltarecords.domain.internal.Features;
import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.AddCheck;
import dev.deltarecords.domain.plan.AddColumns;
import dev.deltarecords.domain.plan.AlterClustering;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.DropCheck;
import dev.deltarecords.domain.plan.DropColumns;
import dev.deltarecords.domain.plan.DropForeignKey;
import dev.deltarecords.domain.plan.DropPrimaryKey;
import dev.deltarecords.domain.plan.EnableTableFeature;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.SetColumnComments;
import dev.deltarecords.domain.plan.SetColumnDefault;
import dev.deltarecords.domain.plan.SetColumnNullability;
import dev.deltarecords.domain.plan.SetColumnTags;
import dev.deltarecords.domain.plan.SetForeignKey;
import dev.deltarecords.domain.plan.SetPrimaryKey;
import dev.deltarecords.domain.plan.SetProperties;
import dev.deltarecords.domain.plan.SetTableComment;
import dev.deltarecords.domain.plan.SetTableTags;
import dev.deltarecords.domain.plan.UnsetColumnTags;
import dev.deltarecords.domain.plan.UnsetProperties;
import dev.deltarecords.domain.plan.UnsetTableTags;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Works out what a catalog holds after some actions, with no catalog. */
public final class Simulation implements Action.Visitor<Simulation> {
  private final TableName name;
  private final Map<String, String> properties = new HashMap<>();
  private final Map<String, String> tags = new HashMap<>();
  private final Map<String, String> checks = new HashMap<>();
  private final List<ForeignKey> foreignKeys = new ArrayList<>();
  private final List<String> features = new ArrayList<>();
  private TableKind kind = TableKind.TABLE;
  private String comment = "";
  private String location = "";
  private List<Column> columns = List.of();
  private List<String> partitionedBy = List.of();
  private List<ColumnPath> clusteredBy = List.of();
  private boolean clusterByAuto;
  private Optional<PrimaryKey> primaryKey = Optional.empty();

  private Simulation(TableName name) {
    this.name = name;
  }

  /** Returns a table after the actions, the first of which creates it if there is no start. */
  public static ObservedTable after(
      TableName name, Optional<ObservedTable> start, List<Action> actions) {
    Simulation simulation = new Simulation(name);
    start.ifPresent(simulation::load);
    actions.forEach(action -> action.accept(simulation));
    return simulation.result();
  }

  private void load(ObservedTable table) {
    layOut(table);
    columns = table.columns();
    kind = table.kind();
    properties.putAll(table.properties());
    tags.putAll(table.tags());
    checks.putAll(table.checks());
    foreignKeys.addAll(table.foreignKeys());
    features.addAll(table.features());
  }

  private void layOut(Table table) {
    comment = table.comment();
    location = table.location();
    partitionedBy = table.partitionedBy();
    clusteredBy = table.clusteredBy();
    clusterByAuto = table.clusterByAuto();
    primaryKey = table.primaryKey();
  }

  private ObservedTable result() {
    ObservedTable.Builder table =
        ObservedTable.builder(name)
            .kind(kind)
            .comment(comment)
            .location(location)
            .columns(columns)
            .partitionedBy(partitionedBy)
            .clusteredBy(clusteredBy.stream().map(ColumnPath::toString).toList());
    if (clusterByAuto) {
      table.clusterByAuto();
    }
    properties.forEach(table::property);
    tags.forEach(table::tag);
    checks.forEach(table::check);
    primaryKey.ifPresent(table::primaryKey);
    foreignKeys.forEach(table::foreignKey);
    features.forEach(table::feature);
    return table.build();
  }

  @Override
  public Simulation createTable(CreateTable action) {
    DesiredTable table = action.table();
    layOut(table);
    columns = table.columns().stream().map(ColumnEdits::asStored).toList();
    features.addAll(Features.neededBy(table));
    if (clusterByAuto || !clusteredBy.isEmpty()) {
      features.add(Features.CLUSTERING);
    }
    return setProperties(new SetProperties(action.phase(), action.properties()));
  }

  @Override
  public Simulation enableTableFeature(EnableTableFeature action) {
    features.add(action.feature());
    return this;
  }

  @Override
  public Simulation setProperties(SetProperties action) {
    action
        .properties()
        .forEach(
            (key, value) -> {
              Features.enabledBy(key, value).ifPresent(features::add);
              if (Features.namedBy(key).isEmpty()) {
                properties.put(key, value);
              }
            });
    return this;
  }

  @Override
  public Simulation unsetProperties(UnsetProperties action) {
    action.keys().forEach(properties::remove);
    return this;
  }

  @Override
  public Simulation setTableTags(SetTableTags action) {
    tags.putAll(action.tags());
    return this;
  }

  @Override
  public Simulation unsetTableTags(UnsetTableTags action) {
    action.keys().forEach(tags::remove);
    return this;
  }

  @Override
  public Simulation dropForeignKey(DropForeignKey action) {
    foreignKeys.removeIf(key -> key.name().equals(action.name()));
    return this;
  }

  @Override
  public Simulation dropPrimaryKey(DropPrimaryKey action) {
    primaryKey = Optional.empty();
    return this;
  }

  @Override
  public Simulation renameColumn(RenameColumn action) {
    partitionedBy =
        partitionedBy.stream()
            .map(column -> ColumnPath.of(column).afterRename(action.from(), action.to()).column())
            .toList();
    clusteredBy =
        clusteredBy.stream().map(key -> key.afterRename(action.from(), action.to())).toList();
    StatisticsColumns.follow(action, properties);
    return edit(action.from(), column -> column.withName(action.to()));
  }

  @Override
  public Simulation addColumns(AddColumns action) {
    action
        .columns()
        .forEach(
            add ->
                columns =
                    ColumnEdits.append(
                        columns,
                        add.path(),
                        ColumnEdits.asStored(add.column()).withDefaultValue("")));
    return this;
  }

  @Override
  public Simulation alterColumnType(AlterColumnType action) {
    return edit(action.path(), column -> column.withType(action.to()));
  }

  @Override
  public Simulation setColumnDefault(SetColumnDefault action) {
    return edit(
        ColumnPath.of(action.column()), column -> column.withDefaultValue(action.expression()));
  }

  @Override
  public Simulation alterClustering(AlterClustering action) {
    clusteredBy = action.keys();
    clusterByAuto = action.auto();
    features.add(Features.CLUSTERING);
    return this;
  }

  @Override
  public Simulation setColumnTags(SetColumnTags action) {
    return editTags(action.column(), columnTags -> columnTags.putAll(action.tags()));
  }

  @Override
  public Simulation unsetColumnTags(UnsetColumnTags action) {
    return editTags(action.column(), columnTags -> action.keys().forEach(columnTags::remove));
  }

  @Override
  public Simulation addCheck(AddCheck action) {
    checks.put(action.name(), action.expression());
    features.add(Features.CHECK_CONSTRAINTS);
    return this;
  }

  @Override
  public Simulation dropCheck(DropCheck action) {
    checks.remove(action.name());
    return this;
  }

  @Override
  public Simulation dropColumns(DropColumns action) {
    action.paths().forEach(path -> columns = ColumnEdits.remove(columns, path));
    StatisticsColumns.follow(action, properties);
    return this;
  }

  @Override
  public Simulation setColumnComments(SetColumnComments action) {
    action
        .comments()
        .forEach(change -> edit(change.path(), column -> column.withComment(change.comment())));
    return this;
  }

  @Override
  public Simulation setTableComment(SetTableComment action) {
    comment = action.comment();
    return this;
  }

  @Override
  public Simulation setColumnNullability(SetColumnNullability action) {
    return edit(action.path(), column -> column.withNullable(action.nullable()));
  }

  @Override
  public Simulation setPrimaryKey(SetPrimaryKey action) {
    primaryKey = Optional.of(action.key());
    return this;
  }

  @Override
  public Simulation setForeignKey(SetForeignKey action) {
    foreignKeys.add(action.key());
    return this;
  }

  private Simulation editTags(String column, Consumer<Map<String, String>> change) {
    return edit(
        ColumnPath.of(column),
        before -> {
          Map<String, String> columnTags = new HashMap<>(before.tags());
          change.accept(columnTags);
          return before.withTags(columnTags);
        });
  }

  private Simulation edit(ColumnPath path, UnaryOperator<Column> change) {
    columns = ColumnEdits.replace(columns, path, change);
    return this;
  }
}

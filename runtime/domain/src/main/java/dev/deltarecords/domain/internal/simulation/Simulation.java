package dev.deltarecords.domain.internal.simulation;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.internal.delta.StatisticsColumns;
import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.AddCheck;
import dev.deltarecords.domain.plan.AddColumnAfter;
import dev.deltarecords.domain.plan.AddColumns;
import dev.deltarecords.domain.plan.AlterClustering;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.DropCheck;
import dev.deltarecords.domain.plan.DropColumns;
import dev.deltarecords.domain.plan.DropForeignKey;
import dev.deltarecords.domain.plan.DropMask;
import dev.deltarecords.domain.plan.DropPrimaryKey;
import dev.deltarecords.domain.plan.DropRowFilter;
import dev.deltarecords.domain.plan.EnableTableFeature;
import dev.deltarecords.domain.plan.FillColumns;
import dev.deltarecords.domain.plan.GrantPrivileges;
import dev.deltarecords.domain.plan.Phase;
import dev.deltarecords.domain.plan.RegisterTable;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.plan.RevokePrivileges;
import dev.deltarecords.domain.plan.SetColumnComments;
import dev.deltarecords.domain.plan.SetColumnDefault;
import dev.deltarecords.domain.plan.SetColumnNullability;
import dev.deltarecords.domain.plan.SetColumnTags;
import dev.deltarecords.domain.plan.SetForeignKey;
import dev.deltarecords.domain.plan.SetMask;
import dev.deltarecords.domain.plan.SetPrimaryKey;
import dev.deltarecords.domain.plan.SetProperties;
import dev.deltarecords.domain.plan.SetRowFilter;
import dev.deltarecords.domain.plan.SetTableComment;
import dev.deltarecords.domain.plan.SetTableTags;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.plan.UnsetColumnTags;
import dev.deltarecords.domain.plan.UnsetProperties;
import dev.deltarecords.domain.plan.UnsetTableTags;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Works out what a catalog holds after some actions. This is the one place that says what an action
 * means: backends that store a table themselves store what it returns.
 */
public final class Simulation implements Action.Visitor<Simulation> {
  private ObservedTable.Builder table;

  // These name columns or depend on earlier actions, so they go into the builder only at the end.
  private ColumnTree columns;
  private List<String> partitionedBy;
  private List<ColumnPath> clusteredBy;
  private Optional<String> statistics;
  private final Set<String> features;
  private final List<Grant> grants;

  /** Starts from a table, or from none if the first action creates it. */
  public Simulation(TableName name, Optional<ObservedTable> start) {
    ObservedTable before = start.orElseGet(() -> ObservedTable.builder(name).build());
    this.table = before.toBuilder();
    this.columns = ColumnTree.of(before.columns());
    this.partitionedBy = before.partitionedBy();
    this.clusteredBy = before.clusteredBy();
    this.statistics = Optional.ofNullable(before.properties().get(TableProperties.STATS_COLUMNS));
    this.features = new HashSet<>(Names.lower(before.features()));
    this.grants = new ArrayList<>(before.grants());
  }

  /** Returns a table after the actions, the first of which creates it if there is no start. */
  public static ObservedTable after(
      TableName name, Optional<ObservedTable> start, List<Action> actions) {
    Simulation simulation = new Simulation(name, start);
    actions.forEach(action -> action.accept(simulation));
    return simulation.result();
  }

  /**
   * Returns the columns that a table lists for statistics and does not have. No action can keep
   * such a list in step.
   */
  public static List<ColumnPath> staleStatisticsColumns(ObservedTable table) {
    return listedForStatistics(table).stream()
        .filter(path -> table.column(path.column()).isEmpty())
        .toList();
  }

  /** Returns the columns that a table's property lists for statistics. */
  public static List<ColumnPath> listedForStatistics(Table table) {
    return StatisticsColumns.listedBy(table);
  }

  private static ObservedTable before(Phase phase, TableDiff diff) {
    return after(
        diff.desired().name(),
        diff.observed(),
        ActionPlan.of(diff).actions().stream()
            .filter(action -> action.phase().compareTo(phase) < 0)
            .toList());
  }

  /** Returns the clustering keys that would have no statistics when the plan comes to set them. */
  public static List<ColumnPath> keysWithoutStatistics(TableDiff diff) {
    List<ColumnPath> covered = StatisticsColumns.of(before(Phase.ALTER_CLUSTERING, diff));
    return diff.desired().clusteredBy().stream()
        .filter(key -> covered.stream().noneMatch(key::startsWith))
        .toList();
  }

  /** Returns the columns that are listed for statistics when the plan comes to drop columns. */
  public static List<ColumnPath> statisticsColumnsAtDrops(TableDiff diff) {
    return listedForStatistics(before(Phase.DROP_COLUMN, diff));
  }

  /** Returns the table after the actions that it has been shown so far. */
  public ObservedTable result() {
    table.removeProperty(TableProperties.STATS_COLUMNS);
    statistics.ifPresent(value -> table.property(TableProperties.STATS_COLUMNS, value));
    return table
        .replaceColumns(columns.columns())
        .replaceGrants(grants)
        .partitionedBy(partitionedBy)
        .clusteredBy(clusteredBy.stream().map(ColumnPath::toString).toList())
        .build();
  }

  @Override
  public Simulation createTable(CreateTable action) {
    DesiredTable declared = action.table();
    table = ObservedTable.builderFrom(declared);
    columns = ColumnTree.of(declared.columns().stream().map(Simulation::asStored).toList());
    for (Column column : declared.columns()) {
      column
          .mask()
          .ifPresent(
              mask ->
                  setMask(new SetMask(column.name(), mask.on(declared.name()), Optional.empty())));
    }
    declared.rowFilter().ifPresent(filter -> table.rowFilter(filter.on(declared.name())));
    partitionedBy = declared.partitionedBy();
    clusteredBy = declared.clusteredBy();
    // Each of these has an action of its own.
    declared.tags().keySet().forEach(table::removeTag);
    declared.checks().keySet().forEach(table::removeCheck);
    declared.foreignKeys().forEach(key -> table.removeForeignKey(key.name()));
    declared.properties().keySet().forEach(table::removeProperty);

    set(action.properties());
    Features.neededBy(declared).forEach(this::enable);
    if (declared.clusterByAuto() || !declared.clusteredBy().isEmpty()) {
      enable(Features.CLUSTERING);
    }
    declared.columns().stream()
        .filter(Column::isComputed)
        .forEach(
            column ->
                enable(
                    column.identity().isPresent()
                        ? Features.IDENTITY_COLUMNS
                        : Features.GENERATED_COLUMNS));
    return this;
  }

  /** Returns a declared column as a catalog first stores it: without hints, tags or mask. */
  private static Column asStored(Column column) {
    return Nesting.mapAll(
        column,
        each ->
            each.withRenamedFrom("")
                .withTags(Map.of())
                .withoutMask()
                .withBackfill("")
                .withConvertedFrom("")
                .withConvertedBy(""));
  }

  @Override
  public Simulation enableTableFeature(EnableTableFeature action) {
    return enable(action.feature());
  }

  private Simulation enable(String feature) {
    if (!features.contains(Names.lower(feature) + "-preview")
        && features.add(Names.lower(feature))) {
      table.feature(feature);
    }
    return this;
  }

  @Override
  public Simulation setProperties(SetProperties action) {
    set(action.properties());
    return this;
  }

  /**
   * Features that are asked for by name come first: a preview among them stands in for its stable
   * twin.
   */
  private void set(Map<String, String> properties) {
    properties.keySet().forEach(key -> Features.namedBy(key).ifPresent(this::enable));
    properties.forEach(this::set);
  }

  private void set(String key, String value) {
    Features.enabledBy(key, value).ifPresent(this::enable);
    if (key.equals(TableProperties.STATS_COLUMNS)) {
      statistics = Optional.of(value);
    } else if (Features.namedBy(key).isEmpty()) {
      table.property(key, value);
    }
  }

  @Override
  public Simulation unsetProperties(UnsetProperties action) {
    action.keys().forEach(table::removeProperty);
    statistics = statistics.filter(value -> !action.keys().contains(TableProperties.STATS_COLUMNS));
    return this;
  }

  @Override
  public Simulation setTableTags(SetTableTags action) {
    action.tags().forEach(table::tag);
    return this;
  }

  @Override
  public Simulation unsetTableTags(UnsetTableTags action) {
    action.keys().forEach(table::removeTag);
    return this;
  }

  @Override
  public Simulation dropForeignKey(DropForeignKey action) {
    table.removeForeignKey(action.name());
    return this;
  }

  @Override
  public Simulation dropPrimaryKey(DropPrimaryKey action) {
    table.removePrimaryKey();
    return this;
  }

  @Override
  public Simulation renameColumn(RenameColumn action) {
    UnaryOperator<ColumnPath> renamed = path -> path.afterRename(action.from(), action.to());
    editStatistics(paths -> paths.map(renamed));
    partitionedBy =
        partitionedBy.stream().map(name -> renamed.apply(ColumnPath.of(name)).column()).toList();
    clusteredBy = clusteredBy.stream().map(renamed).toList();
    return edit(action.from(), column -> column.withName(action.to()));
  }

  @Override
  public Simulation addColumns(AddColumns action) {
    action.columns().forEach(add -> columns.append(add.path(), asAdded(add.column())));
    return this;
  }

  /**
   * Its default follows in a statement of its own, and so does NOT NULL, once a backfill has run.
   */
  private static Column asAdded(Column column) {
    return asStored(column)
        .withDefaultValue("")
        .withNullable(column.nullable() || !column.backfill().isEmpty());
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
    table.removeClustering();
    if (action.auto()) {
      table.clusterByAuto();
    }
    clusteredBy = action.keys();
    return enable(Features.CLUSTERING);
  }

  @Override
  public Simulation setColumnTags(SetColumnTags action) {
    return editTags(action.column(), tags -> tags.putAll(action.tags()));
  }

  @Override
  public Simulation unsetColumnTags(UnsetColumnTags action) {
    return editTags(action.column(), tags -> action.keys().forEach(tags::remove));
  }

  @Override
  public Simulation addCheck(AddCheck action) {
    table.check(action.name(), action.expression());
    return enable(Features.CHECK_CONSTRAINTS);
  }

  @Override
  public Simulation dropCheck(DropCheck action) {
    table.removeCheck(action.name());
    return this;
  }

  @Override
  public Simulation dropColumns(DropColumns action) {
    action.paths().forEach(columns::remove);
    editStatistics(
        paths -> paths.filter(path -> action.paths().stream().noneMatch(path::startsWith)));
    return this;
  }

  @Override
  public Simulation setColumnComments(SetColumnComments action) {
    action
        .comments()
        .forEach(
            change -> columns.edit(change.path(), column -> column.withComment(change.comment())));
    return this;
  }

  @Override
  public Simulation setTableComment(SetTableComment action) {
    table.comment(action.comment());
    return this;
  }

  @Override
  public Simulation setColumnNullability(SetColumnNullability action) {
    return edit(action.path(), column -> column.withNullable(action.nullable()));
  }

  @Override
  public Simulation setPrimaryKey(SetPrimaryKey action) {
    table.primaryKey(action.key());
    return this;
  }

  @Override
  public Simulation setForeignKey(SetForeignKey action) {
    table.foreignKey(action.key());
    return this;
  }

  @Override
  public Simulation registerTable(RegisterTable action) {
    table.removeUnmodelled(Unmodelled.Kind.UNREGISTERED);
    return this;
  }

  @Override
  public Simulation renameTable(RenameTable action) {
    table.name(action.to());
    return this;
  }

  @Override
  public Simulation addColumnAfter(AddColumnAfter action) {
    columns.insert(asStored(action.column()), action.after());
    return this;
  }

  @Override
  public Simulation fillColumns(FillColumns action) {
    return this;
  }

  @Override
  public Simulation setMask(SetMask action) {
    return edit(ColumnPath.of(action.column()), column -> column.withMask(action.mask()));
  }

  @Override
  public Simulation dropMask(DropMask action) {
    return edit(ColumnPath.of(action.column()), Column::withoutMask);
  }

  @Override
  public Simulation setRowFilter(SetRowFilter action) {
    table.rowFilter(action.filter());
    return this;
  }

  @Override
  public Simulation dropRowFilter(DropRowFilter action) {
    table.withoutRowFilter();
    return this;
  }

  @Override
  public Simulation grantPrivileges(GrantPrivileges action) {
    grants.add(action.grant());
    return this;
  }

  @Override
  public Simulation revokePrivileges(RevokePrivileges action) {
    List<String> revoked = action.grant().privileges();
    Predicate<String> stays =
        privilege ->
            !revoked.contains(privilege)
                && (privilege.equals("MANAGE") || !revoked.contains(Grant.ALL_PRIVILEGES));
    grants.replaceAll(
        held ->
            Names.same(held.principal(), action.subject())
                ? new Grant(held.principal(), held.privileges().stream().filter(stays).toList())
                : held);
    grants.removeIf(held -> held.privileges().isEmpty());
    return this;
  }

  /**
   * Delta keeps this list in step, and Spark will not write to a table whose list is out of date.
   */
  private void editStatistics(UnaryOperator<Stream<ColumnPath>> change) {
    statistics =
        statistics.map(
            value -> {
              List<ColumnPath> listed = StatisticsColumns.parse(value);
              List<ColumnPath> changed = change.apply(listed.stream()).toList();
              return changed.equals(listed) ? value : StatisticsColumns.format(changed);
            });
  }

  private Simulation editTags(String name, Consumer<Map<String, String>> change) {
    return edit(
        ColumnPath.of(name),
        column -> {
          Map<String, String> tags = new HashMap<>(column.tags());
          change.accept(tags);
          return column.withTags(tags);
        });
  }

  private Simulation edit(ColumnPath path, UnaryOperator<Column> change) {
    columns.edit(path, change);
    return this;
  }
}

package dev.deltarecords.domain.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.internal.Locations;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every difference between a declared table and the live one, in a fixed order. */
public final class TableDiff {
  private final DesiredTable desired;
  private final @Nullable ObservedTable observed;
  private final List<Difference> differences;
  private final @Nullable MigrationDiff migration;
  private final Set<ForeignKey> repointed;
  private final Map<Class<?>, List<?>> byKind = new ConcurrentHashMap<>();

  private TableDiff(
      DesiredTable desired,
      @Nullable ObservedTable observed,
      List<Difference> differences,
      @Nullable MigrationDiff migration,
      Set<ForeignKey> repointed) {
    this.desired = desired;
    this.observed = observed;
    this.differences = List.copyOf(differences);
    this.migration = migration;
    this.repointed = repointed;
  }

  /** Returns the diff of a table that does not exist yet. */
  public static TableDiff creating(DesiredTable desired) {
    List<Difference> out = new ArrayList<>(List.of(new CreateTable(desired)));
    desired.tags().forEach((key, value) -> out.add(new SetTableTag(key, value, Optional.empty())));
    desired
        .columns()
        .forEach(column -> TagDiff.ofColumn(desired, column.name(), column.tags(), Map.of(), out));
    desired
        .checks()
        .forEach((name, expression) -> out.add(new AddCheck(name, expression, "", Risk.SAFE)));
    desired.foreignKeys().forEach(key -> out.add(new SetForeignKey(key, false)));
    out.addAll(GovernanceDiff.grants(desired.grants(), List.of()));
    return new TableDiff(desired, null, out, null, Set.of());
  }

  /**
   * Compares a declaration with the live table, but for whether its keys are {@code RELY}. That
   * table may still have the name that the declaration is renamed from.
   */
  public static TableDiff between(DesiredTable desired, ObservedTable observed) {
    return compare(desired, observed, false);
  }

  /**
   * Compares a declaration with a live table whose backend also reports which keys are {@code
   * RELY}.
   *
   * @hidden
   */
  @Internal
  public static TableDiff includingRely(DesiredTable desired, ObservedTable observed) {
    return compare(desired, observed, desired.scope().manages(Aspect.PRIMARY_KEY));
  }

  private static TableDiff compare(DesiredTable desired, ObservedTable observed, boolean rely) {
    ColumnDiff columns = new ColumnDiff(desired, observed);
    MigrationDiff migration = new MigrationDiff(desired, observed, columns);
    ConstraintDiff constraints = new ConstraintDiff(desired, observed, columns, migration);
    PropertyDiff properties = new PropertyDiff(desired, observed);
    boolean full = desired.scope() == TableScope.FULL;

    List<Difference> out = new ArrayList<>();
    if (!observed.isRegistered()) {
      out.add(new RegisterTable(observed.location()));
    }
    if (desired.renamedFrom().equals(Optional.of(observed.name()))) {
      out.add(new RenameTable(observed.name(), desired.name()));
    }
    Stream.concat(
            Features.neededBy(desired).stream(),
            tightens(desired, columns) ? Stream.of(Features.INVARIANTS) : Stream.empty())
        .filter(feature -> !observed.hasFeature(feature))
        .forEach(feature -> out.add(new EnableTableFeature(feature)));
    out.addAll(columns.renames);
    out.addAll(columns.added);
    out.addAll(columns.dropped);
    out.addAll(columns.altered);
    out.addAll(migration.differences());
    clustering(desired, observed, migration).ifPresent(out::add);
    constraints.keys(rely, out);
    List<Difference> policies = new GovernanceDiff(desired, observed, columns).policies();
    constraints.checks(policies.stream().anyMatch(ExposureOrder::setsPolicy), out);
    if (!desired.comment().equals(observed.comment())) {
      out.add(new SetTableComment(desired.comment()));
    }
    if (full) {
      out.addAll(properties.changes());
      properties.formerName().ifPresent(out::add);
    }
    TagDiff.ofTable(desired, observed, out);
    out.addAll(policies);
    out.addAll(GovernanceDiff.grants(desired.grants(), observed.grants()));
    out.addAll(columns.conflicts);
    out.addAll(columns.spellings);
    if (full) {
      out.addAll(properties.undeclared());
    }
    partitioning(desired, observed, columns).ifPresent(out::add);
    out.addAll(columns.generations);
    if (!desired.location().isEmpty()
        && !Locations.normalize(desired.location())
            .equals(Locations.normalize(observed.location()))) {
      out.add(new LocationChanged(observed.location(), desired.location()));
    }
    if (!out.isEmpty()) {
      out.addAll(0, dormantFeatures(observed, out));
    }
    return new TableDiff(
        desired, observed, out, migration, new KeyTargets(observed, out).repointed());
  }

  /** Whether a migration makes a column NOT NULL, for which Delta has a feature. */
  private static boolean tightens(DesiredTable desired, ColumnDiff columns) {
    return Stream.concat(columns.added.stream(), columns.altered.stream())
        .filter(change -> change instanceof AddColumn || change instanceof SetColumnNullability)
        .flatMap(change -> desired.column(change.subject()).stream())
        .anyMatch(
            column ->
                !column.nullable()
                    && (!column.backfill().isEmpty()
                        || desired.tightened().contains(column.name())));
  }

  /**
   * Returns this diff, given that tables which its foreign keys reference get new names.
   *
   * @param renames the new name of each such table, by its old one
   * @param followed the old names for which the catalog will itself point the keys at the new one
   * @hidden
   */
  @Internal
  public TableDiff givenRenames(Map<TableName, TableName> renames, Set<TableName> followed) {
    if (observed == null || repointed.isEmpty()) {
      return this;
    }
    List<Difference> rest = new ArrayList<>(differences);
    Set<ForeignKey> elsewhere = new HashSet<>(repointed);
    for (KeyTargets.Move move : new KeyTargets(observed, differences).moves()) {
      if (move.follows(renames)) {
        elsewhere.remove(move.declared());
        if (followed.contains(move.live().references())
            && !migration().movesAny(move.live().columns())) {
          rest.removeAll(move.changes());
        }
      }
    }
    return new TableDiff(desired, observed, rest, migration, elsewhere);
  }

  /**
   * Returns this diff, given which properties the platform sets by itself. A record that does not
   * mention one of them then leaves it as it is.
   *
   * @hidden
   */
  @Internal
  public TableDiff givenAutomatic(Predicate<String> property) {
    List<Difference> rest = new ArrayList<>(differences);
    boolean removed =
        rest.removeIf(
            found -> found instanceof PropertyUndeclared && property.test(found.subject()));
    return removed ? new TableDiff(desired, observed, rest, migration, repointed) : this;
  }

  /** Only a diff with a live table has one. */
  MigrationDiff migration() {
    return requireNonNull(migration);
  }

  /** Returns how reports describe one of the differences. */
  List<ChangeRecord> recordsOf(Difference difference) {
    return difference instanceof SetForeignKey set && repointed.contains(set.key())
        ? set.records().stream().map(record -> record.at(Risk.BREAKS_READERS)).toList()
        : difference.records();
  }

  /** Delta would add these by itself with any other change, so the plan has to show them. */
  private static List<EnableTableFeature> dormantFeatures(
      ObservedTable observed, List<Difference> others) {
    return observed.unmodelled(Unmodelled.Kind.DORMANT_FEATURE).stream()
        .map(found -> new EnableTableFeature(found.name()))
        .filter(enable -> !others.contains(enable))
        .toList();
  }

  private static Optional<AlterClustering> clustering(
      DesiredTable desired, ObservedTable observed, MigrationDiff migration) {
    ColumnDiff columns = migration.columns;
    if (observed.clusterByAuto() && desired.acceptsAutoClustering()) {
      return Optional.empty();
    }
    boolean same =
        desired.clusterByAuto() == observed.clusterByAuto()
            && (desired.clusterByAuto()
                || keySet(desired.clusteredBy().stream())
                    .equals(
                        keySet(
                            observed.clusteredBy().stream()
                                .filter(key -> !columns.isKept(key))
                                .map(migration::duringFills))));
    if (same) {
      return Optional.empty();
    }
    Stream<ColumnPath> kept =
        observed.clusteredBy().stream()
            .filter(
                key -> columns.isKept(key) && !desired.clusterByAuto() && !observed.clusterByAuto())
            .map(columns::afterRenames);
    boolean upgrade = observed.clusteredBy().isEmpty() && !observed.hasFeature(Features.CLUSTERING);
    return Optional.of(
        new AlterClustering(
            Stream.concat(desired.clusteredBy().stream(), kept).toList(),
            desired.clusterByAuto(),
            upgrade ? Risk.IRREVERSIBLE : Risk.SAFE));
  }

  private static Set<List<String>> keySet(Stream<ColumnPath> keys) {
    return keys.map(path -> Names.lower(path.parts())).collect(toSet());
  }

  private static Optional<PartitioningChanged> partitioning(
      DesiredTable desired, ObservedTable observed, ColumnDiff columns) {
    List<String> live =
        observed.partitionedBy().stream()
            .filter(name -> !columns.isKept(ColumnPath.of(name)))
            .map(name -> columns.afterRenames(ColumnPath.of(name)).column())
            .toList();
    return Names.lower(live).equals(Names.lower(desired.partitionedBy()))
        ? Optional.empty()
        : Optional.of(new PartitioningChanged(live, desired.partitionedBy()));
  }

  /** Returns the declaration. */
  public DesiredTable desired() {
    return desired;
  }

  /** Returns the live table; empty if it is to be created. */
  public Optional<ObservedTable> observed() {
    return Optional.ofNullable(observed);
  }

  /** Returns every difference. */
  public List<Difference> differences() {
    return differences;
  }

  /** Returns the differences of one kind. */
  @SuppressWarnings("unchecked") // Each list is stored under the class of its items.
  public <T extends Difference> List<T> differences(Class<T> kind) {
    return differences.isEmpty()
        ? List.of()
        : (List<T>)
            byKind.computeIfAbsent(
                kind, key -> differences.stream().filter(kind::isInstance).toList());
  }

  /**
   * Returns the drops that the declaration's {@code dropped} does not allow.
   *
   * @hidden
   */
  @Internal
  public List<DropColumn> unlistedDrops() {
    return migration == null ? List.of() : List.copyOf(migration.columns.unlistedDrops);
  }

  /**
   * Returns a struct field of a fill's result that would be stored in a field of another name.
   *
   * @hidden
   */
  @Internal
  public Optional<String> misplacedField(FillColumn fill) {
    return FieldOrder.misplaced(migration().sources, fill);
  }

  /**
   * Returns a struct field of a column's default that would be stored in a field of another name.
   *
   * @hidden
   */
  @Internal
  public static Optional<String> misplacedFieldOfDefault(Column column) {
    return FieldOrder.misplaced(Expression.constant(column.defaultValue()), column.type());
  }

  /** Returns how reports describe the differences. */
  public List<ChangeRecord> records() {
    return differences.stream().flatMap(difference -> recordsOf(difference).stream()).toList();
  }
}

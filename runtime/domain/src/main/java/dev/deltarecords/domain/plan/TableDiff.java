package dev.deltarecords.domain.plan;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.internal.Locations;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every difference between a declared table and the live one, in a fixed order. */
public final class TableDiff {
  private final DesiredTable desired;
  private final @Nullable ObservedTable observed;
  private final List<Difference> differences;
  private final List<DropColumn> unlistedDrops;
  private final Map<Class<?>, List<?>> byKind = new ConcurrentHashMap<>();

  private TableDiff(
      DesiredTable desired,
      @Nullable ObservedTable observed,
      List<Difference> differences,
      List<DropColumn> unlistedDrops) {
    this.desired = desired;
    this.observed = observed;
    this.differences = List.copyOf(differences);
    this.unlistedDrops = List.copyOf(unlistedDrops);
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
    return new TableDiff(desired, null, out, List.of());
  }

  /** Compares a declaration with the live table, but for whether its keys are {@code RELY}. */
  public static TableDiff between(DesiredTable desired, ObservedTable observed) {
    return compare(desired, observed, false);
  }

  /**
   * Compares a declaration with a live table whose backend also reports which keys are {@code
   * RELY}.
   */
  public static TableDiff includingRely(DesiredTable desired, ObservedTable observed) {
    return compare(desired, observed, desired.scope().manages(Aspect.PRIMARY_KEY));
  }

  private static TableDiff compare(DesiredTable desired, ObservedTable observed, boolean rely) {
    ColumnDiff columns = new ColumnDiff(desired, observed);
    ConstraintDiff constraints = new ConstraintDiff(desired, observed, columns);
    PropertyDiff properties = new PropertyDiff(desired, observed);
    boolean full = desired.scope() == TableScope.FULL;

    List<Difference> out = new ArrayList<>();
    Features.neededBy(desired).stream()
        .filter(feature -> !observed.hasFeature(feature))
        .forEach(feature -> out.add(new EnableTableFeature(feature)));
    out.addAll(columns.renames);
    out.addAll(columns.added);
    out.addAll(columns.dropped);
    out.addAll(columns.altered);
    clustering(desired, observed, columns).ifPresent(out::add);
    constraints.keys(rely, out);
    constraints.checks(out);
    if (!desired.comment().equals(observed.comment())) {
      out.add(new SetTableComment(desired.comment()));
    }
    if (full) {
      out.addAll(properties.changes());
    }
    TagDiff.ofTable(desired, observed, out);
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
    return new TableDiff(desired, observed, out, columns.unlistedDrops);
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
      DesiredTable desired, ObservedTable observed, ColumnDiff columns) {
    boolean same =
        desired.clusterByAuto() == observed.clusterByAuto()
            && (desired.clusterByAuto()
                || keySet(desired.clusteredBy().stream())
                    .equals(
                        keySet(
                            observed.clusteredBy().stream()
                                .filter(key -> !columns.isKept(key))
                                .map(columns::afterRenames))));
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

  /** Returns the drops that the declaration's {@code dropped} does not allow. */
  public List<DropColumn> unlistedDrops() {
    return unlistedDrops;
  }

  /** Returns how reports describe the differences. */
  public List<ChangeRecord> records() {
    return differences.stream().flatMap(difference -> difference.records().stream()).toList();
  }
}

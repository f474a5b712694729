package dev.deltarecords.domain.plan;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.internal.Locations;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every difference between a declared table and the live one, in a fixed order. */
public final class TableDiff {
  private final DesiredTable desired;
  private final @Nullable ObservedTable observed;
  private final List<Difference> differences;

  private TableDiff(
      DesiredTable desired, @Nullable ObservedTable observed, List<Difference> differences) {
    this.desired = desired;
    this.observed = observed;
    this.differences = List.copyOf(differences);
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
    return new TableDiff(desired, null, out);
  }

  /** Compares a declaration with the live table. */
  public static TableDiff between(DesiredTable desired, ObservedTable observed) {
    ColumnDiff columns = new ColumnDiff(desired, observed);
    ConstraintDiff constraints = new ConstraintDiff(desired, observed);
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
    constraints.keys(out);
    constraints.checks(columns, out);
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
    return new TableDiff(desired, observed, out);
  }

  private static Optional<AlterClustering> clustering(
      DesiredTable desired, ObservedTable observed, ColumnDiff columns) {
    boolean same =
        desired.clusterByAuto() == observed.clusterByAuto()
            && (desired.clusterByAuto()
                || keySet(desired.clusteredBy().stream())
                    .equals(keySet(observed.clusteredBy().stream().map(columns::afterRenames))));
    if (same) {
      return Optional.empty();
    }
    boolean upgrade = observed.clusteredBy().isEmpty() && !observed.hasFeature(Features.CLUSTERING);
    return Optional.of(
        new AlterClustering(
            desired.clusteredBy(),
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
  public <T extends Difference> List<T> differences(Class<T> kind) {
    return differences.isEmpty()
        ? List.of()
        : differences.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Returns how reports describe the differences. */
  public List<ChangeRecord> records() {
    return differences.stream().flatMap(difference -> difference.records().stream()).toList();
  }
}

package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.MigrationProgress;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.internal.expression.Node;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.StructType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Finds the live columns that a backfill or a conversion reads. The expression may call a column by
 * its declared name or by its {@code renamedFrom}, so it means the same before a rename, after it,
 * and while the column is set aside.
 */
record FillSources(DesiredTable desired, ObservedTable observed) {
  FillColumn fill(String column, FillColumn.Purpose purpose, String expression, boolean begun) {
    Set<ColumnPath> sources = new LinkedHashSet<>();
    Set<ColumnPath> missing = new LinkedHashSet<>();
    for (Node.Reference used : Expression.constant(expression).references()) {
      Optional<ColumnPath> found = find(used.path());
      found.ifPresent(sources::add);
      if (found.isEmpty() && (used.certain() || isKnown(used.path().column()))) {
        missing.add(used.path());
      }
    }
    return new FillColumn(
        column, purpose, expression, List.copyOf(sources), List.copyOf(missing), begun);
  }

  /** Spark would take a missing column such as {@code user} for the function of that name. */
  private boolean isKnown(String name) {
    return Names.lower(desired.dropped()).contains(Names.lower(name))
        || desired.columns().stream().anyMatch(column -> ColumnDiff.isCalled(column, name));
  }

  /**
   * Returns an expression in which each source has the name that {@code later} gives its live path.
   */
  String rewrite(String expression, UnaryOperator<ColumnPath> later) {
    return Expression.constant(expression)
        .withNames(used -> find(used.path()).map(later).map(ColumnPath::parts).orElse(List.of()));
  }

  /** Follows a dotted name for as long as it leads through structs. */
  private Optional<ColumnPath> find(ColumnPath written) {
    List<String> path = new ArrayList<>();
    List<Column> declared = desired.columns();
    List<Column> live = observed.columns();
    for (String name : written.parts()) {
      Optional<Column> ours = named(declared, name).or(byOldName(declared, name));
      Optional<Column> found = live(path, live, name, ours);
      if (found.isEmpty()) {
        return Optional.empty();
      }
      path.add(found.get().name());
      if (!(found.get().type() instanceof StructType)) {
        break;
      }
      declared = ours.map(Column::inside).orElse(List.of());
      live = found.get().inside();
    }
    return Optional.of(new ColumnPath(path));
  }

  private Optional<Column> live(
      List<String> parent, List<Column> live, String name, Optional<Column> declared) {
    Predicate<String> meant =
        other ->
            Names.same(other, name)
                || declared.filter(column -> ColumnDiff.isCalled(column, other)).isPresent();
    MigrationProgress progress = new MigrationProgress(observed);
    return live.stream()
        .filter(
            column ->
                progress
                    .originalOf(
                        new ColumnPath(
                            Stream.concat(parent.stream(), Stream.of(column.name())).toList()))
                    .filter(meant)
                    .isPresent())
        .findFirst()
        .or(() -> named(live, name))
        .or(() -> live.stream().filter(column -> meant.test(column.name())).findFirst());
  }

  private static Optional<Column> named(List<Column> columns, String name) {
    return columns.stream().filter(column -> Names.same(column.name(), name)).findFirst();
  }

  private static Supplier<Optional<Column>> byOldName(List<Column> columns, String name) {
    return () ->
        columns.stream().filter(column -> Names.same(column.renamedFrom(), name)).findFirst();
  }
}

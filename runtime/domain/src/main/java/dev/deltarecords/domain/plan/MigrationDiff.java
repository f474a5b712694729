package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.MigrationProgress;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.plan.FillColumn.Purpose;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Works out which columns need values, what has to be set aside meanwhile, and what an earlier sync
 * left unfinished.
 */
final class MigrationDiff {
  private static final String ASIDE_SUFFIX = "__old";

  final ColumnDiff columns;
  final FillSources sources;
  final List<FillColumn> fills = new ArrayList<>();

  /** The new name of each column and field that this plan sets aside, by its live path. */
  final Map<ColumnPath, String> moves = new LinkedHashMap<>();

  private final DesiredTable desired;
  private final ObservedTable observed;
  private final MigrationProgress progress;

  MigrationDiff(DesiredTable desired, ObservedTable observed, ColumnDiff columns) {
    this.desired = desired;
    this.observed = observed;
    this.columns = columns;
    this.progress = new MigrationProgress(observed);
    this.sources = new FillSources(desired, observed);
    for (Conversion conversion : columns.conversions) {
      Column column = conversion.declared();
      ColumnPath old = ColumnPath.of(conversion.old().name());
      setAside(old);
      boolean begun = conversion.isAside() || progress.asides().containsValue(old.name());
      fills.add(sources.fill(column.name(), Purpose.CONVERSION, column.convertedBy(), begun));
    }
    for (Column column : desired.columns()) {
      if (!column.backfill().isEmpty()) {
        boolean begun =
            progress.fills().keySet().stream().anyMatch(name -> ColumnDiff.isCalled(column, name));
        purposeOf(column)
            .ifPresent(
                purpose ->
                    fills.add(sources.fill(column.name(), purpose, column.backfill(), begun)));
      }
    }
    // Otherwise a value that a writer commits between the fill and the drop would be lost.
    for (Difference difference : fills.isEmpty() ? List.<Difference>of() : columns.dropped) {
      if (difference instanceof DropColumn drop && isRead(drop.observedPath())) {
        setAside(drop.observedPath());
      }
    }
  }

  private Optional<Purpose> purposeOf(Column column) {
    Optional<Column> live =
        conversionOf(column.name()).map(Conversion::baseline).or(() -> liveColumnOf(column));
    if (live.isEmpty()
        || (conversionOf(column.name()).isEmpty() && progress.isUnfilled(live.get()))) {
      return Optional.of(Purpose.NEW_COLUMN);
    }
    return live.filter(found -> found.nullable() && !column.nullable()).map(found -> Purpose.NULLS);
  }

  Optional<Column> liveColumnOf(Column declared) {
    return observed.column(declared.name()).or(() -> renamed(declared));
  }

  private Optional<Column> renamed(Column column) {
    return observed
        .column(column.renamedFrom())
        .filter(
            old -> columns.afterRenames(ColumnPath.of(old.name())).column().equals(column.name()));
  }

  Optional<Conversion> conversionOf(String declaredName) {
    return columns.conversions.stream()
        .filter(each -> each.declared().name().equals(declaredName))
        .findFirst();
  }

  private boolean isRead(ColumnPath path) {
    return fills.stream()
        .flatMap(fill -> fill.sources().stream())
        .anyMatch(source -> source.startsWith(path) || path.startsWith(source));
  }

  private void setAside(ColumnPath path) {
    if (!columns.asides.contains(path)) {
      String name = path.name() + ASIDE_SUFFIX;
      while (observed.column(path.sibling(name)).isPresent()
          || desired.column(columns.afterRenames(path).sibling(name)).isPresent()) {
        name += "_";
      }
      moves.put(path, name);
    }
  }

  /**
   * Whether this plan sets aside a column, or anything that an expression over the live table
   * reads.
   */
  boolean moves(Expression expression) {
    return moves.keySet().stream().anyMatch(expression::uses);
  }

  boolean movesAny(List<String> liveColumns) {
    return liveColumns.stream().map(ColumnPath::of).anyMatch(moves::containsKey);
  }

  /** Returns what a live column or field is called while the fills run. */
  ColumnPath duringFills(ColumnPath live) {
    ColumnPath renamed = columns.afterRenames(live);
    for (Map.Entry<ColumnPath, String> move : moves.entrySet()) {
      if (live.startsWith(move.getKey())) {
        return renamed.afterRename(columns.afterRenames(move.getKey()), move.getValue());
      }
    }
    return renamed;
  }

  List<Difference> differences() {
    List<Difference> out = new ArrayList<>(fills);
    columns.conversions.forEach(conversion -> out.add(conversion.change()));
    if (desired.scope() == TableScope.FULL) {
      progress.fills().forEach((column, kind) -> earlierFill(column, kind).ifPresent(out::add));
      progress
          .asides()
          .forEach((path, original) -> earlierAside(path, original).ifPresent(out::add));
    }
    return out;
  }

  /**
   * An entry that says nothing to this declaration stays, since the sync that wrote it may still be
   * running.
   */
  private Optional<Difference> earlierFill(String name, String kind) {
    Optional<Column> declared =
        desired.columns().stream().filter(column -> ColumnDiff.isCalled(column, name)).findFirst();
    if (declared
        .filter(
            column ->
                fills.stream()
                    .anyMatch(
                        fill ->
                            fill.column().equals(column.name())
                                && (fill.purpose() == Purpose.NEW_COLUMN
                                    || !kind.equals(MigrationProgress.NEW))
                                && fill.purpose() != Purpose.CONVERSION))
        .isPresent()) {
      return Optional.empty();
    }
    boolean dropped = Names.lower(desired.dropped()).contains(Names.lower(name));
    boolean unfinished =
        observed
            .column(name)
            .map(progress::isUnfilled)
            .orElse(declared.isEmpty() && !columns.asides.isEmpty());
    if (unfinished && !dropped) {
      return Optional.of(new UnfinishedMigration(name));
    }
    boolean ours =
        dropped
            || declared
                .filter(
                    column -> kind.equals(MigrationProgress.NEW) || !column.backfill().isEmpty())
                .isPresent();
    return ours ? forget(MigrationProgress.fillKey(name), kind) : Optional.empty();
  }

  private Optional<Difference> earlierAside(String path, String original) {
    boolean inUse =
        Stream.concat(columns.asides.stream(), moves.keySet().stream().map(this::duringFills))
            .anyMatch(aside -> aside.toString().equals(path));
    String was =
        path.substring(0, Math.max(0, path.lastIndexOf(original + ASIDE_SUFFIX))) + original;
    boolean ours =
        Names.lower(desired.dropped()).contains(Names.lower(was))
            || desired.columns().stream()
                .anyMatch(
                    column ->
                        !column.convertedFrom().isEmpty() && ColumnDiff.isCalled(column, was));
    return ours && !inUse
        ? forget(MigrationProgress.asideKey(ColumnPath.of(path)), original)
        : Optional.empty();
  }

  private static Optional<Difference> forget(String key, String value) {
    return Optional.of(new UnsetProperty(key, value, Risk.SAFE));
  }
}

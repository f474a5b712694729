package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.MigrationProgress;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pairs columns by name, at every depth, and sorts their differences into the diff's steps. */
final class ColumnDiff {
  final List<RenameColumn> renames = new ArrayList<>();
  final List<Difference> added = new ArrayList<>();
  final List<Difference> dropped = new ArrayList<>();
  final List<Difference> altered = new ArrayList<>();
  final List<Drift> conflicts = new ArrayList<>();
  final List<Drift> spellings = new ArrayList<>();
  final List<Drift> generations = new ArrayList<>();

  /** The live columns and fields that are neither declared nor dropped, as the catalog has them. */
  private final Set<List<String>> kept = new HashSet<>();

  final List<DropColumn> unlistedDrops = new ArrayList<>();
  final List<Conversion> conversions = new ArrayList<>();

  /** What an unfinished sync has set aside, as the catalog has it. */
  final List<ColumnPath> asides = new ArrayList<>();

  private final MigrationProgress progress;

  private final DesiredTable table;
  private final DropList drops;

  /** What holds the columns being compared, after renames and as the catalog has it. */
  private record Parent(
      @Nullable ColumnPath current, @Nullable ColumnPath observed, boolean inCollection) {
    ColumnPath path(String name) {
      return current == null ? ColumnPath.of(name) : current.child(name);
    }

    ColumnPath observedPath(String name) {
      return observed == null ? ColumnPath.of(name) : observed.child(name);
    }
  }

  ColumnDiff(DesiredTable desired, ObservedTable observed) {
    this.table = desired;
    this.drops = new DropList(desired);
    this.progress = new MigrationProgress(observed);
    if (!desired.columns().equals(observed.columns())) {
      compare(new Parent(null, null, false), desired.columns(), observed.columns());
    }
  }

  /** Whether an observed path is, or lies inside, a column that the sync leaves to someone else. */
  boolean isKept(ColumnPath observedPath) {
    List<String> parts = Names.lower(observedPath.parts());
    return IntStream.rangeClosed(1, parts.size())
        .anyMatch(length -> kept.contains(parts.subList(0, length)));
  }

  /** Returns what an observed path is called once the renames have run. */
  ColumnPath afterRenames(ColumnPath observedPath) {
    ColumnPath path = observedPath;
    for (RenameColumn rename : renames) {
      path = path.afterRename(rename.from(), rename.to());
    }
    return path;
  }

  private void compare(Parent parent, List<Column> declared, List<Column> observed) {
    Map<String, Column> live = new HashMap<>();
    observed.forEach(column -> live.put(Names.lower(column.name()), column));
    Map<String, Column> unmatched = new HashMap<>(live);
    IdentityHashMap<Column, Column> matches = new IdentityHashMap<>();
    for (Column column : declared) {
      Column same = live.get(Names.lower(column.name()));
      Column old =
          column.renamedFrom().isEmpty() ? null : live.get(Names.lower(column.renamedFrom()));
      spelling(parent, column.name(), same);
      spelling(parent, column.renamedFrom(), old);
      Column match =
          old == null ? same : settleRename(parent, declared, column, same, old, unmatched);
      Conversion conversion =
          column.convertedFrom().isEmpty() ? null : conversion(column, match, observed);
      if (conversion != null) {
        conversions.add(conversion);
        unmatched.remove(Names.lower(conversion.old().name()));
        conversion.successor().ifPresent(added -> unmatched.remove(Names.lower(added.name())));
        matches.put(column, conversion.baseline());
      } else if (match == null) {
        add(parent.path(column.name()), column);
      } else {
        unmatched.remove(Names.lower(match.name()));
        matches.put(column, match);
      }
    }
    if (!unmatched.isEmpty()) {
      observed.stream()
          .filter(column -> unmatched.containsKey(Names.lower(column.name())))
          .forEach(column -> drop(parent, column, live.keySet()));
    }
    for (Column column : declared) {
      Column match = matches.get(column);
      if (match != null && !column.equals(match)) {
        alter(parent, column, match);
      }
    }
  }

  private @Nullable Conversion conversion(
      Column declared, @Nullable Column match, List<Column> observed) {
    for (Column aside : observed) {
      ColumnPath path = ColumnPath.of(aside.name());
      if (progress.originalOf(path).filter(name -> isCalled(declared, name)).isPresent()
          && Conversion.applies(declared, aside)
          && (match == null || Nesting.holdSameValues(match.type(), declared.type()))) {
        asides.add(path);
        return new Conversion(declared, aside, true, Optional.ofNullable(match));
      }
    }
    return match != null && Conversion.applies(declared, match)
        ? new Conversion(declared, match, false, Optional.empty())
        : null;
  }

  /** Whether a declared column has this name, or had it. */
  static boolean isCalled(Column declared, String name) {
    return Names.same(declared.name(), name) || Names.same(declared.renamedFrom(), name);
  }

  /** Returns the observed column that a declared one with a live rename source stands for. */
  private @Nullable Column settleRename(
      Parent parent,
      List<Column> declared,
      Column column,
      @Nullable Column same,
      Column old,
      Map<String, Column> unmatched) {
    ColumnPath observedPath = parent.observedPath(old.name());
    // Only a hint from a shared record can name a column that this table has another use for.
    boolean contested =
        column.sharedHint()
            && (drops.names(parent.path(old.name()))
                || declared.stream()
                    .anyMatch(
                        other ->
                            Names.same(other.name(), old.name())
                                || (!other.name().equals(column.name())
                                    && Names.same(other.renamedFrom(), old.name()))));
    if (same == null && !contested) {
      renames.add(new RenameColumn(parent.path(old.name()), column.name(), observedPath));
      return old;
    }
    if (same == null || !contested) {
      conflicts.add(new ColumnRenameConflict(observedPath, old, column.name()));
      unmatched.remove(Names.lower(old.name()));
    }
    return same;
  }

  private void spelling(Parent parent, String declared, @Nullable Column observed) {
    if (observed != null && !observed.name().equals(declared)) {
      spellings.add(new ColumnCaseDrift(parent.path(declared), observed.name()));
    }
  }

  private void add(ColumnPath path, Column column) {
    added.add(new AddColumn(path, column));
    TagDiff.ofColumn(table, column.name(), column.tags(), Map.of(), added);
    if (!column.defaultValue().isEmpty()) {
      added.add(new SetColumnDefault(column.name(), column.defaultValue(), ""));
    }
  }

  private void drop(Parent parent, Column column, Set<String> liveNames) {
    DropColumn drop =
        new DropColumn(parent.path(column.name()), column, parent.observedPath(column.name()));
    Optional<String> original = progress.originalOf(drop.observedPath());
    if (original.isPresent()) {
      asides.add(drop.observedPath());
      // A writer that merges schemas can bring the name back, with values that no fill would read.
      if (!drops.names(parent.path(original.get()))
          || liveNames.contains(Names.lower(original.get()))) {
        conflicts.add(new UnfinishedMigration(parent.path(original.get()).toString()));
        return;
      }
    } else if (!drops.names(drop.path())) {
      if (table.ignoresColumn(drop.path())
          || table.ignoresColumn(drop.observedPath())
          || !Nesting.isDeclarable(column.type())) {
        kept.add(Names.lower(drop.observedPath().parts()));
        return;
      }
      unlistedDrops.add(drop);
    }
    // Ignored tags go too: Unity Catalog refuses to drop a column that has a governed one.
    column.tags().keySet().forEach(key -> dropped.add(new UnsetColumnTag(column.name(), key)));
    dropped.add(drop);
  }

  /**
   * A plain {@code STRING} says nothing of length, so a live limit counts only against a declared
   * one.
   */
  private static DataType asCompared(Column observed, DataType declared) {
    return declared instanceof CharType
        ? observed.type()
        : Nesting.mapAll(
                observed,
                inner ->
                    inner.type() instanceof CharType ? inner.withType(ScalarType.STRING) : inner)
            .type();
  }

  private void alter(Parent parent, Column declared, Column observed) {
    String name = Names.same(declared.name(), observed.name()) ? observed.name() : declared.name();
    ColumnPath path = parent.path(name);
    ColumnPath observedPath = parent.observedPath(observed.name());
    boolean descend = Nesting.sameKind(declared.type(), observed.type());
    if (!descend) {
      DataType live = asCompared(observed, declared.type());
      if (!declared.type().equals(live)) {
        altered.add(new AlterColumnType(path, live, declared.type(), observedPath));
      }
    }
    // No record can say NOT NULL inside an array or a map, so a live one stays.
    if (declared.nullable() != observed.nullable() && !parent.inCollection()) {
      altered.add(new SetColumnNullability(path, declared.nullable()));
    }
    if (!Expression.same(declared.defaultValue(), observed.defaultValue())) {
      altered.add(new SetColumnDefault(name, declared.defaultValue(), observed.defaultValue()));
    }
    if (!declared.comment().equals(observed.comment())) {
      altered.add(new SetColumnComment(path, declared.comment()));
    }
    TagDiff.ofColumn(table, name, declared.tags(), observed.tags(), altered);
    if (declared.isComputed()
        && !(declared.identity().equals(observed.identity())
            && Expression.same(declared.generatedAs(), observed.generatedAs()))) {
      generations.add(new GenerationChanged(observed, declared));
    }
    if (descend && !declared.type().equals(observed.type())) {
      compare(
          new Parent(
              path,
              observedPath,
              parent.inCollection() || !(declared.type() instanceof StructType)),
          Nesting.inside(declared.type()),
          Nesting.inside(observed.type()));
    }
  }
}

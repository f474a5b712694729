package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.MigrationProgress;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.plan.FillColumn.Purpose;
import dev.deltarecords.domain.plan.FillColumns.Fill;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The statements that carry out fills and conversions, beyond those that a report shows as changes.
 * After any of them the table says how far it has come, so the next plan is the rest.
 */
record MigrationSteps(TableDiff diff, MigrationDiff migration) {
  /** Returns the properties that must be stored before anything else happens. */
  Map<String, String> progress() {
    Map<String, String> entries = new HashMap<>();
    for (FillColumn fill : migration.fills) {
      if (fill.purpose() != Purpose.CONVERSION) {
        entries.put(
            MigrationProgress.fillKey(fill.column()),
            fill.purpose() == Purpose.NEW_COLUMN ? MigrationProgress.NEW : MigrationProgress.NULLS);
      }
    }
    migration
        .moves
        .keySet()
        .forEach(
            path ->
                entries.put(MigrationProgress.asideKey(migration.duringFills(path)), path.name()));
    entries.entrySet().removeIf(live().properties().entrySet()::contains);
    return entries;
  }

  /** Returns the actions that go before the others of their phase. */
  List<Action> leading() {
    List<Action> actions = new ArrayList<>();
    migration.columns.conversions.forEach(conversion -> takeOver(conversion, actions));
    for (AddColumn add : diff.differences(AddColumn.class)) {
      if (!add.column().nullable() && !add.column().backfill().isEmpty()) {
        actions.add(new SetColumnNullability(add.path(), false));
      }
    }
    return actions;
  }

  /**
   * Gives the new column of a conversion all that the old one has. The plan's changes then apply to
   * it.
   */
  private void takeOver(Conversion conversion, List<Action> actions) {
    Column declared = conversion.declared();
    Column old = conversion.old();
    String name = declared.name();
    Map<String, String> tags = new HashMap<>(old.tags());
    if (conversion.successor().isEmpty()) {
      actions.add(
          new AddColumnAfter(
              Column.of(name, declared.type()).withComment(old.comment()), asideOf(conversion)));
      if (!declared.defaultValue().isEmpty()
          && Expression.same(declared.defaultValue(), old.defaultValue())) {
        actions.add(new SetColumnDefault(name, declared.defaultValue(), ""));
      }
    } else {
      tags.keySet()
          .removeIf(
              key ->
                  !diff.desired().ignoresTag(key)
                      || conversion.successor().get().tags().containsKey(key));
    }
    if (!tags.isEmpty()) {
      actions.add(new SetColumnTags(name, tags));
    }
    if (!declared.nullable() && !old.nullable() && conversion.mayHoldNulls()) {
      actions.add(new SetColumnNullability(ColumnPath.of(name), false));
    }
  }

  /** Returns the actions that go after the others of their phase. */
  List<Action> trailing() {
    List<Action> actions = new ArrayList<>();
    migration.moves.forEach(
        (path, aside) -> {
          // A converted column that is also renamed goes aside in place of that rename.
          if (diff.differences(RenameColumn.class).stream()
              .noneMatch(rename -> rename.observedPath().equals(path))) {
            actions.add(new RenameColumn(migration.columns.afterRenames(path), aside, path));
          }
        });
    for (Conversion conversion : migration.columns.conversions) {
      Column old = conversion.old();
      // Or a null that a writer gives the new column would be replaced by the old default.
      if (!old.defaultValue().isEmpty()) {
        actions.add(new SetColumnDefault(asideOf(conversion), "", old.defaultValue()));
      }
      if (!old.tags().isEmpty()) {
        actions.add(new UnsetColumnTags(asideOf(conversion), List.copyOf(old.tags().keySet())));
      }
    }
    forget(Phase.FINISH_FILLS, fillKeys(), actions);
    forget(
        Phase.FORGET_ASIDE_COLUMNS,
        Stream.concat(
                migration.columns.asides.stream(),
                migration.moves.keySet().stream().map(migration::duringFills))
            .map(MigrationProgress::asideKey),
        actions);
    List<FillColumn> late = migration.fills.stream().filter(this::canMissRows).toList();
    if (!late.isEmpty()) {
      actions.add(fill(Phase.FILL_LATE_ROWS, late));
    }
    return actions;
  }

  private Stream<String> fillKeys() {
    return migration.fills.stream()
        .filter(fill -> fill.purpose() != Purpose.CONVERSION)
        .map(fill -> declared(fill.column()))
        .flatMap(
            column ->
                Stream.concat(
                    Stream.of(column.name()),
                    new MigrationProgress(live())
                        .fills().keySet().stream()
                            .filter(name -> ColumnDiff.isCalled(column, name))))
        .map(MigrationProgress::fillKey);
  }

  private static void forget(Phase phase, Stream<String> keys, List<Action> actions) {
    List<String> sorted = keys.distinct().sorted(Names.ORDER).toList();
    if (!sorted.isEmpty()) {
      actions.add(new UnsetProperties(phase, sorted));
    }
  }

  /**
   * Nothing stops a writer that leaves out a nullable column, unless it names a source that is set
   * aside.
   */
  private boolean canMissRows(FillColumn fill) {
    return fill.purpose() == Purpose.NEW_COLUMN
        && declared(fill.column()).nullable()
        && Stream.concat(migration.columns.asides.stream(), migration.moves.keySet().stream())
            .noneMatch(
                aside -> fill.sources().stream().anyMatch(source -> source.startsWith(aside)));
  }

  FillColumns fill(Phase phase, List<FillColumn> changes) {
    Map<String, Fill> byColumn = new TreeMap<>(Names.ORDER);
    // A column's conversion comes before its backfill.
    for (FillColumn change : changes) {
      Fill fill =
          new Fill(
              change.column(),
              storedType(change.column()),
              migration.sources.rewrite(change.expression(), migration::duringFills));
      byColumn.merge(change.column(), fill, this::forNullsOnly);
    }
    return new FillColumns(phase, List.copyOf(byColumn.values()));
  }

  /** A live limit on text stays under a plain {@code String}, so the values have to fit it. */
  private DataType storedType(String column) {
    Column declared = declared(column);
    return declared.type() == ScalarType.STRING && migration.conversionOf(column).isEmpty()
        ? migration
            .liveColumnOf(declared)
            .map(Column::type)
            .filter(CharType.class::isInstance)
            .orElse(declared.type())
        : declared.type();
  }

  /** The backfill must not hide a value that the conversion loses. */
  private Fill forNullsOnly(Fill conversion, Fill backfill) {
    String old =
        SqlText.identifier(asideOf(migration.conversionOf(conversion.column()).orElseThrow()));
    return new Fill(
        conversion.column(),
        conversion.type(),
        "coalesce("
            + conversion.value()
            + ", CASE WHEN "
            + old
            + " IS NULL THEN "
            + backfill.value()
            + " END)");
  }

  private String asideOf(Conversion conversion) {
    return migration.duringFills(ColumnPath.of(conversion.old().name())).column();
  }

  private Column declared(String name) {
    return diff.desired().column(name).orElseThrow();
  }

  private ObservedTable live() {
    return diff.observed().orElseThrow();
  }
}

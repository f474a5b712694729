package dev.deltarecords.engine.internal.rule;

import static dev.deltarecords.engine.internal.rule.Refusals.column;

import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.ColumnRenameConflict;
import dev.deltarecords.domain.plan.ConvertColumn;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.plan.SetColumnNullability;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Answers whether code written against a declaration can read and write the live table. */
public final class Verification {
  private Verification() {}

  /** Returns the failure for a table that does not exist. */
  public static ValidationFailure missing(DesiredTable table) {
    String remedy = table.scope() == TableScope.FULL ? "Sync it first" : "Have its owner create it";
    return new ValidationFailure(
        "TableMissing",
        "",
        table.name() + " does not exist. " + remedy + ", or correct the name in @DeltaTable.");
  }

  /** Returns why a difference would break the code, if it would. Metadata never does. */
  public static Optional<ValidationFailure> check(TableDiff diff, Difference difference) {
    if (difference instanceof AddColumn add) {
      return missingColumn(diff, add.path());
    }
    if (difference instanceof RenameColumn rename) {
      return missingColumn(diff, rename.from().sibling(rename.to()));
    }
    if (difference instanceof AlterColumnType change) {
      return otherType(diff, change.subject(), change.from(), change.to());
    }
    if (difference instanceof ConvertColumn change) {
      return otherType(diff, change.subject(), change.from(), change.to());
    }
    if (difference instanceof RenameTable) {
      return Optional.of(missing(diff.desired()));
    }
    if (difference instanceof DropColumn drop) {
      return undeclared(diff, drop.observedPath(), drop.column());
    }
    if (difference instanceof ColumnRenameConflict conflict) {
      return undeclared(diff, conflict.observedPath(), conflict.from());
    }
    return Optional.empty();
  }

  /**
   * Returns a failure for each column or field that a sync would leave alone, and that a writer
   * would have to give a value.
   */
  public static List<ValidationFailure> ignoredColumns(TableDiff diff) {
    Set<ColumnPath> reported = new HashSet<>();
    diff.differences(DropColumn.class).forEach(drop -> reported.add(drop.observedPath()));
    diff.differences(RenameColumn.class).forEach(rename -> reported.add(rename.observedPath()));
    diff.differences(ColumnRenameConflict.class)
        .forEach(conflict -> reported.add(conflict.observedPath()));
    Map<ColumnPath, Column> others = new LinkedHashMap<>();
    collectUndeclared(List.of(), diff.desired().columns(), Refusals.live(diff).columns(), others);
    others.keySet().removeAll(reported);
    return others.entrySet().stream()
        .flatMap(other -> undeclared(diff, other.getKey(), other.getValue()).stream())
        .toList();
  }

  /**
   * Returns a failure for each declared column in which a null may only mean that a sync has not
   * got there yet.
   */
  public static List<ValidationFailure> unfinishedColumns(TableDiff diff) {
    return Refusals.live(diff).unfinishedColumns().stream()
        .filter(name -> diff.desired().column(name).isPresent())
        .map(
            name ->
                new ValidationFailure(
                    "MigrationUnfinished",
                    name,
                    "A sync has begun to migrate "
                        + column(diff, name)
                        + ", so it may lack values. Wait for that sync, or run it again."))
        .toList();
  }

  private static Optional<ValidationFailure> otherType(
      TableDiff diff, String name, DataType live, DataType declared) {
    return Optional.of(
        new ValidationFailure(
            "ColumnTypeMismatch",
            name,
            "The record declares "
                + column(diff, name)
                + " as "
                + declared.ddl()
                + ", but it is "
                + live.ddl()
                + ". Sync the table first, or give the component the live type."));
  }

  private static void collectUndeclared(
      List<String> parent,
      List<Column> declared,
      List<Column> live,
      Map<ColumnPath, Column> found) {
    Map<String, Column> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    declared.forEach(column -> byName.put(column.name(), column));
    for (Column column : live) {
      List<String> path = Stream.concat(parent.stream(), Stream.of(column.name())).toList();
      Column match = byName.get(column.name());
      if (match == null) {
        found.put(new ColumnPath(path), column);
      } else if (match.type().isNested() && match.type().getClass() == column.type().getClass()) {
        collectUndeclared(path, match.inside(), column.inside(), found);
      }
    }
  }

  /** Returns what the code can live with for as long as the rows allow. */
  public static List<String> warnings(TableDiff diff) {
    return diff.differences(SetColumnNullability.class).stream()
        .filter(change -> !change.nullable())
        .map(
            change ->
                "The record declares "
                    + column(diff, change.path())
                    + " NOT NULL, but it is nullable, and reading a null into that component would fail. Declare it with a boxed type or @Nullable.")
        .toList();
  }

  private static Optional<ValidationFailure> missingColumn(TableDiff diff, ColumnPath path) {
    return Optional.of(
        new ValidationFailure(
            "ColumnMissing",
            path.toString(),
            "The record declares "
                + column(diff, path)
                + ", which does not exist. Sync the table first, or remove the component."));
  }

  private static Optional<ValidationFailure> undeclared(
      TableDiff diff, ColumnPath path, Column live) {
    boolean neverWritten = diff.desired().scope() == TableScope.REFERENCE;
    if (neverWritten || takesNull(live) || live.isComputed() || !live.defaultValue().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new ValidationFailure(
            "UndeclaredRequiredColumn",
            path.toString(),
            "The record has no "
                + column(diff, path)
                + (live.nullable()
                    ? ", which has a NOT NULL field and no default"
                    : ", which is NOT NULL and has no default")
                + ", so its rows cannot be written. Add the component, or give the column a default."));
  }

  /** Delta takes the fields of a null struct for null. */
  private static boolean takesNull(Column column) {
    return column.nullable()
        && (!(column.type() instanceof StructType)
            || column.inside().stream().allMatch(Verification::takesNull));
  }
}

package dev.deltarecords.sql.internal.limit;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.SetColumnComment;
import dev.deltarecords.domain.plan.SetColumnComments;
import dev.deltarecords.domain.plan.SetColumnDefault;
import dev.deltarecords.domain.plan.SetColumnNullability;
import dev.deltarecords.domain.plan.UnsupportedActionException;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.sql.internal.delta.BoundedText;
import dev.deltarecords.sql.internal.race.ExpectedState;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Guards columns that hold both a struct and a CHAR or VARCHAR. Delta's ALTER COLUMN and RENAME
 * COLUMN rebuild such a column from the text of its type, so its fields lose their comments and
 * their physical names, and every value in them reads as null. Open-source Spark has a setting that
 * prevents it; a warehouse has none.
 */
public final class BoundedStructs {
  private BoundedStructs() {}

  /** Declines a plan that alters or renames such a column. */
  public static void requireUnaltered(ActionPlan plan) {
    require(plan, (table, path) -> table.column(path).stream());
  }

  /** Declines a plan that alters any column beside one, since Delta 3 rebuilds them all. */
  public static void requireNoneInAlteredTable(ActionPlan plan) {
    require(plan, (table, path) -> table.columns().stream());
  }

  /** An earlier action of the plan may add the VARCHAR, or turn column mapping on. */
  private static void require(
      ActionPlan plan, BiFunction<ObservedTable, ColumnPath, Stream<Column>> rebuilt) {
    List<Action> actions = plan.actions();
    if (plan.observed().isEmpty()
        || Stream.of(plan.observed().get(), ExpectedState.after(plan, actions.size()))
            .flatMap(table -> table.columns().stream())
            .noneMatch(BoundedStructs::isOne)) {
      return;
    }
    for (int i = 0; i < actions.size(); i++) {
      List<ColumnPath> paths = alteredBy(actions.get(i));
      if (paths.isEmpty()) {
        continue;
      }
      ObservedTable table = ExpectedState.after(plan, i);
      for (ColumnPath path : paths) {
        Optional<Column> harmed =
            rebuilt
                .apply(table, path)
                .filter(
                    column ->
                        isOne(column) && (table.hasColumnMapping() || describesFields(column)))
                .findFirst();
        if (harmed.isPresent()) {
          throw refusal(plan, actions.get(i), path, harmed.get());
        }
      }
    }
  }

  private static UnsupportedActionException refusal(
      ActionPlan plan, Action action, ColumnPath path, Column harmed) {
    boolean setAside =
        action instanceof RenameColumn rename && !plan.differences().contains(rename);
    return new UnsupportedActionException(
        action,
        "Altering or renaming \""
            + path
            + "\" could erase what is in \""
            + harmed.name()
            + "\", because Delta mishandles a column that holds both a struct and a CHAR or VARCHAR. "
            + (setAside
                ? "A sync renames a column that it both reads and removes. Fill a new column in one sync, and drop the old one in the next."
                : "Try the change by hand on a clone of the table. If nothing is lost, make it by hand and sync again."));
  }

  /** Without column mapping, only this is lost. */
  private static boolean describesFields(Column column) {
    return column.inside().stream()
        .anyMatch(
            inner ->
                (column.type() instanceof StructType
                        && (!inner.comment().isEmpty() || !inner.nullable()))
                    || describesFields(inner));
  }

  private static List<ColumnPath> alteredBy(Action action) {
    if (action instanceof SetColumnComments all) {
      return all.comments().stream().map(SetColumnComment::path).toList();
    } else if (action instanceof RenameColumn rename) {
      return List.of(rename.from());
    } else if (action instanceof SetColumnDefault set) {
      return List.of(ColumnPath.of(set.column()));
    } else if (action instanceof SetColumnNullability set) {
      return List.of(set.path());
    }
    return action instanceof AlterColumnType retype ? List.of(retype.path()) : List.of();
  }

  private static boolean isOne(Column column) {
    return BoundedText.isIn(column.type()) && hasStruct(column);
  }

  private static boolean hasStruct(Column column) {
    return column.type() instanceof StructType
        || column.inside().stream().anyMatch(BoundedStructs::hasStruct);
  }
}

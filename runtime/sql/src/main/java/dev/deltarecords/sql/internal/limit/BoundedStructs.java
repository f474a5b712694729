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
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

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
    require(plan, (live, path) -> live.column(path).filter(BoundedStructs::isOne));
  }

  /** Declines a plan that alters any column beside one, since Delta 3 rebuilds them all. */
  public static void requireNoneInAlteredTable(ActionPlan plan) {
    require(
        plan, (live, path) -> live.columns().stream().filter(BoundedStructs::isOne).findFirst());
  }

  private static void require(
      ActionPlan plan, BiFunction<ObservedTable, ColumnPath, Optional<Column>> endangered) {
    for (Action action : plan.actions()) {
      for (ColumnPath path : alteredBy(action)) {
        Optional<Column> column = plan.observed().flatMap(live -> endangered.apply(live, path));
        if (column.isPresent()) {
          throw new UnsupportedActionException(
              action,
              "Altering or renaming \""
                  + path
                  + "\" could erase what is in \""
                  + column.get().name()
                  + "\", because Delta mishandles a column that holds both a struct and a CHAR or VARCHAR."
                  + " Try the change by hand on a clone of the table. If the values survive, make it by hand and sync again.");
        }
      }
    }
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

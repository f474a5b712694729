package dev.deltarecords.sql.internal;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.Expression;
import dev.deltarecords.domain.plan.DropColumns;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Keeps the property that lists the statistics columns in step with the schema, as Delta does.
 * Spark refuses to write to a table whose list names a missing column.
 */
public final class StatisticsColumns {
  private StatisticsColumns() {}

  /** Edits a table's properties for a rename. */
  public static void follow(RenameColumn rename, Map<String, String> properties) {
    edit(properties, paths -> paths.map(path -> path.afterRename(rename.from(), rename.to())));
  }

  /** Edits a table's properties for a drop. */
  public static void follow(DropColumns drop, Map<String, String> properties) {
    edit(
        properties,
        paths -> paths.filter(path -> drop.paths().stream().noneMatch(path::startsWith)));
  }

  private static void edit(
      Map<String, String> properties, UnaryOperator<Stream<ColumnPath>> change) {
    List<ColumnPath> before =
        Expression.of(properties.getOrDefault(TableProperties.STATS_COLUMNS, "")).references();
    List<ColumnPath> after = change.apply(before.stream()).toList();
    if (after.isEmpty() && !before.isEmpty()) {
      properties.remove(TableProperties.STATS_COLUMNS);
    } else if (!after.equals(before)) {
      properties.put(
          TableProperties.STATS_COLUMNS, after.stream().map(Quoting::path).collect(joining(",")));
    }
  }
}

package dev.deltarecords.sql.internal.unity;

import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.Unmodelled;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The masks and the row filter of a table, as one read shows them. One whose function or arguments
 * make no sense still counts as being there.
 */
record Policies(List<Mask> masks, List<Optional<AccessPolicy>> filters) {
  record Mask(String column, Optional<AccessPolicy> policy) {}

  /** Whether a table has no mask and no row filter of any kind. */
  static boolean areAbsent(ObservedTable table) {
    return table.rowFilter().isEmpty()
        && table.columns().stream().allMatch(column -> column.mask().isEmpty())
        && table.unmodelled(Unmodelled.Kind.MASK).isEmpty()
        && table.unmodelled(Unmodelled.Kind.ROW_FILTER).isEmpty();
  }

  /**
   * Reads the rows of the views {@code column_masks} and {@code row_filters}, in either spelling.
   */
  static Policies listed(TableName table, List<Row> masks, List<Row> filters) {
    return new Policies(
        ofSchema(table, masks)
            .map(row -> new Mask(row.text("column_name"), listed(row, "mask", "using_columns")))
            .toList(),
        ofSchema(table, filters).map(row -> listed(row, "filter", "target_columns")).toList());
  }

  private static Stream<Row> ofSchema(TableName table, List<Row> rows) {
    return rows.stream()
        .filter(
            row ->
                row.text(row.cells().containsKey("schema_name") ? "schema_name" : "table_schema")
                    .equalsIgnoreCase(table.schema()));
  }

  private static Optional<AccessPolicy> listed(Row row, String kind, String columns) {
    String name = row.textOrEmpty(kind + "_name");
    String arguments = row.textOrEmpty(columns) + row.textOrEmpty(kind + "_col_usage");
    return Optional.of(
        new AccessPolicy(
            name.contains(".")
                ? name
                : row.textOrEmpty(kind + "_catalog")
                    + "."
                    + row.textOrEmpty(kind + "_schema")
                    + "."
                    + name,
            arguments.isBlank()
                ? List.of()
                : Stream.of(arguments.split(",", -1)).map(String::strip).toList()));
  }

  /** Gives them to a table that has these columns. */
  void addTo(ObservedTable.Builder table, TableName name, List<Column> columns) {
    List<Column> masked = new ArrayList<>(columns);
    for (Mask mask : masks) {
      AccessPolicy policy = mask.policy().filter(found -> isPlain(found, columns)).orElse(null);
      if (policy == null || !has(columns, mask.column())) {
        table.unmodelled(new Unmodelled(Unmodelled.Kind.MASK, List.of(mask.column()), ""));
      } else {
        masked.replaceAll(
            column ->
                column.name().equalsIgnoreCase(mask.column()) ? column.withMask(policy) : column);
      }
    }
    table.replaceColumns(masked);
    for (Optional<AccessPolicy> filter : filters) {
      filter
          .filter(found -> isPlain(found, columns))
          .ifPresentOrElse(
              table::rowFilter,
              () ->
                  table.unmodelled(
                      new Unmodelled(Unmodelled.Kind.ROW_FILTER, List.of(name.table()), "")));
    }
  }

  /** An argument may also be a constant, which no record can say. */
  private static boolean isPlain(AccessPolicy policy, List<Column> columns) {
    return policy.function().matches("[^.`]+(\\.[^.`]+){2}")
        && policy.columns().stream().allMatch(argument -> has(columns, argument));
  }

  private static boolean has(List<Column> columns, String name) {
    return columns.stream().anyMatch(column -> column.name().equalsIgnoreCase(name));
  }
}

package dev.deltarecords.lineage.result;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns a result into the maps and lists of its JSON form. */
final class ResultWriter {
  private ResultWriter() {}

  static Map<String, @Nullable Object> lineage(Lineage lineage) {
    TableName target = lineage.targetTable();
    Map<String, Object> ctes = new LinkedHashMap<>();
    lineage
        .ctes()
        .forEach(
            (name, columns) ->
                ctes.put(name, each(columns, column -> column(column, Rewrite.NONE))));

    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    map.put("plan_kind", lineage.planKind().name());
    map.put("operation", lineage.operation());
    map.put("target_table", target == null ? null : table(target));
    map.put("source_tables", each(lineage.sourceTables(), TableName::fqn));
    map.put("tables_read", each(lineage.tablesRead(), TableName::fqn));
    map.put(
        "columns", each(lineage.columns(), column -> column(column, lineage.rewriteOf(column))));
    map.put("ctes", ctes);
    map.put("uses", each(lineage.uses(), ResultWriter::use));
    map.put("complete", lineage.isComplete());
    map.put("gaps", each(lineage.gaps(), ResultWriter::gap));
    map.put("notes", lineage.notes());
    return map;
  }

  private static Object column(ColumnLineage column, Rewrite rewrite) {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("ordinal", column.ordinal());
    map.put("name", column.name());
    map.put("data_type", column.dataType());
    map.put("transformation_type", column.transformationType().name());
    map.put("transformation", column.transformation());
    map.put("expression", column.transformation());
    map.put("sources", each(column.sources(), ResultWriter::source));
    if (!column.inputs().equals(column.sources())) {
      map.put("inputs", each(column.inputs(), ResultWriter::input));
    }
    if (rewrite != Rewrite.NONE) {
      map.put("rewrite", rewrite.name());
    }
    return map;
  }

  private static Object input(ColumnInput input) {
    if (input instanceof CteColumn column) {
      Map<String, Object> map = new LinkedHashMap<>();
      map.put("cte", column.cte());
      map.put("ordinal", column.ordinal());
      return map;
    }
    return source((SourceColumn) input);
  }

  private static Object use(ColumnUse use) {
    Map<String, @Nullable Object> map = source(use.column());
    map.put("kind", use.kind().name());
    return map;
  }

  private static Object gap(Gap gap) {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("kind", gap.kind().name());
    map.put("message", gap.message());
    return map;
  }

  private static Map<String, @Nullable Object> source(SourceColumn source) {
    Map<String, @Nullable Object> map = parts(source.table());
    map.put("column", source.column());
    map.put("fqn", source.fqn());
    return map;
  }

  private static Object table(TableName table) {
    Map<String, @Nullable Object> map = parts(table);
    map.put("fqn", table.fqn());
    return map;
  }

  private static Map<String, @Nullable Object> parts(TableName table) {
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    map.put("catalog", table.catalog());
    map.put("database", table.database());
    map.put("table", table.table());
    return map;
  }

  private static <T> List<Object> each(List<T> items, Function<T, Object> writer) {
    return items.stream().map(writer).toList();
  }
}

package dev.deltarecords.lineage.result;

import dev.deltarecords.lineage.internal.detail.Details;
import dev.deltarecords.lineage.internal.detail.Role;
import dev.deltarecords.lineage.internal.detail.SourceDetail;
import java.util.ArrayList;
import java.util.Comparator;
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
        .forEach((name, columns) -> ctes.put(name, each(columns, column -> column(column))));

    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    map.put("plan_kind", lineage.planKind().name());
    map.put("operation", lineage.operation());
    map.put("target_table", target == null ? null : table(target));
    map.put("source_tables", each(lineage.sourceTables(), TableName::fqn));
    map.put("tables_read", each(lineage.tablesRead(), TableName::fqn));
    map.put("columns", each(lineage.columns(), column -> output(column, lineage)));
    map.put("ctes", ctes);
    map.put("uses", each(lineage.uses(), ResultWriter::use));
    Details details = Details.of(lineage.columns());
    if (!details.sourceUses().isEmpty()) {
      map.put("source_uses", each(details.sourceUses(), ResultWriter::use));
    }
    if (!details.fieldsRead().isEmpty()) {
      map.put(
          "fields_read",
          details.fieldsRead().entrySet().stream()
              .sorted(Comparator.comparing(entry -> entry.getKey().fqn()))
              .map(entry -> fieldsRead(entry.getKey(), entry.getValue()))
              .toList());
    }
    map.put("complete", lineage.isComplete());
    map.put("gaps", each(lineage.gaps(), ResultWriter::gap));
    map.put("notes", lineage.notes());
    return map;
  }

  private static Map<String, Object> column(ColumnLineage column) {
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
    return map;
  }

  private static Object output(ColumnLineage column, Lineage lineage) {
    Map<String, Object> map = column(column);
    if (lineage.rewriteOf(column) != Rewrite.NONE) {
      map.put("rewrite", lineage.rewriteOf(column).name());
    }
    List<Object> reads = new ArrayList<>();
    for (SourceColumn source : column.sources()) {
      SourceDetail detail = Details.of(lineage.columns()).find(column, source);
      if (detail != null) {
        reads.add(read(source, detail));
      }
    }
    if (!reads.isEmpty()) {
      map.put("reads", reads);
    }
    return map;
  }

  private static Object read(SourceColumn source, SourceDetail detail) {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("fqn", source.fqn());
    map.put("roles", each(detail.roles(), Role::name));
    if (!detail.masked().isEmpty()) {
      map.put("masked", each(detail.masked(), Role::name));
    }
    if (!detail.fields().isEmpty()) {
      map.put("fields", detail.fields());
    }
    return map;
  }

  private static Map<String, @Nullable Object> fieldsRead(
      SourceColumn column, List<List<String>> fields) {
    Map<String, @Nullable Object> map = source(column);
    map.put("fields", fields);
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

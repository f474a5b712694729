package dev.deltarecords.lineage.result;

import dev.deltarecords.lineage.internal.detail.Details;
import dev.deltarecords.lineage.internal.detail.Role;
import dev.deltarecords.lineage.internal.detail.SourceDetail;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what {@link ResultWriter} writes. A list that is absent counts as empty. */
final class ResultReader {
  private ResultReader() {}

  static Lineage lineage(Map<?, ?> map) {
    Object target = map.get("target_table");
    List<ColumnLineage> columns = each(map, "columns", ResultReader::column);
    List<ColumnUse> uses = each(map, "uses", ResultReader::use);
    Map<String, List<ColumnLineage>> ctes = new LinkedHashMap<>();
    if (map.get("ctes") instanceof Map<?, ?> named) {
      for (Object name : named.keySet()) {
        ctes.put(name.toString(), each(named, name.toString(), ResultReader::column));
      }
    }
    // Tables read are stored as dotted text, which is ambiguous; columns have the exact parts.
    Map<String, TableName> known = new HashMap<>();
    Stream.concat(
            columns.stream().flatMap(c -> c.sources().stream()),
            uses.stream().map(ColumnUse::column))
        .forEach(source -> known.put(source.table().fqn(), source.table()));
    return new Lineage(
        constant(map, "plan_kind", PlanKind.class),
        text(map, "operation"),
        target == null ? null : table(object(target)),
        list(map, "tables_read").stream()
            .map(fqn -> known.computeIfAbsent(String.valueOf(fqn), ResultReader::dotted))
            .toList(),
        details(map, columns).attachTo(columns),
        ctes,
        uses,
        each(
            map,
            "gaps",
            gap -> new Gap(constant(gap, "kind", Gap.Kind.class), text(gap, "message"))),
        list(map, "notes").stream().map(String::valueOf).toList());
  }

  /** Splits a stored name. Unlike one that a user types, it is unquoted and may hold anything. */
  private static TableName dotted(String fqn) {
    int slash = fqn.indexOf('/');
    int lastDot = fqn.lastIndexOf('.', slash < 0 ? fqn.length() : slash);
    List<String> parts = new ArrayList<>();
    if (lastDot >= 0) {
      parts.addAll(List.of(fqn.substring(0, lastDot).split("\\.", -1)));
    }
    parts.add(fqn.substring(lastDot + 1));
    return TableName.of(parts);
  }

  private static ColumnLineage column(Map<?, ?> map) {
    List<SourceColumn> sources = each(map, "sources", ResultReader::source);
    return new ColumnLineage(
        ordinal(map),
        text(map, "name"),
        text(map, "data_type"),
        constant(map, "transformation_type", TransformationType.class),
        text(map, "expression"),
        sources,
        map.containsKey("inputs")
            ? each(map, "inputs", ResultReader::input)
            : List.copyOf(sources));
  }

  private static Details details(Map<?, ?> map, List<ColumnLineage> columns) {
    Map<Integer, Rewrite> rewrites = new HashMap<>();
    Map<Integer, Map<SourceColumn, SourceDetail>> sources = new HashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      Map<?, ?> column = object(list(map, "columns").get(i));
      if (column.containsKey("rewrite")) {
        rewrites.put(ordinal(column), constant(column, "rewrite", Rewrite.class));
      }
      sources.put(ordinal(column), reads(column, columns.get(i).sources()));
    }
    Map<SourceColumn, List<List<String>>> fieldsRead = new HashMap<>();
    for (Object entry : list(map, "fields_read")) {
      fieldsRead.put(source(object(entry)), paths(object(entry)));
    }
    return new Details(rewrites, sources, fieldsRead, each(map, "source_uses", ResultReader::use));
  }

  private static Map<SourceColumn, SourceDetail> reads(
      Map<?, ?> column, List<SourceColumn> sources) {
    Map<String, SourceColumn> byFqn = new HashMap<>();
    sources.forEach(source -> byFqn.put(source.fqn(), source));
    Map<SourceColumn, SourceDetail> reads = new HashMap<>();
    for (Object entry : list(column, "reads")) {
      Map<?, ?> read = object(entry);
      SourceColumn source = byFqn.get(text(read, "fqn"));
      if (source != null) {
        reads.put(
            source, new SourceDetail(paths(read), roles(read, "roles"), roles(read, "masked")));
      }
    }
    return reads;
  }

  private static List<Role> roles(Map<?, ?> map, String key) {
    return list(map, key).stream()
        .map(name -> constant(String.valueOf(name), "role", Role.class))
        .toList();
  }

  private static List<List<String>> paths(Map<?, ?> map) {
    List<List<String>> paths = new ArrayList<>();
    for (Object path : list(map, "fields")) {
      if (!(path instanceof List<?> names) || names.isEmpty()) {
        throw new IllegalArgumentException("Each entry of \"fields\" should be a list of names.");
      }
      paths.add(names.stream().map(String::valueOf).toList());
    }
    return List.copyOf(paths);
  }

  private static ColumnInput input(Map<?, ?> map) {
    return map.containsKey("cte") ? new CteColumn(text(map, "cte"), ordinal(map)) : source(map);
  }

  private static ColumnUse use(Map<?, ?> map) {
    return new ColumnUse(source(map), constant(map, "kind", ColumnUse.Kind.class));
  }

  private static SourceColumn source(Map<?, ?> map) {
    return new SourceColumn(table(map), text(map, "column"));
  }

  private static TableName table(Map<?, ?> map) {
    return new TableName(
        map.get("catalog") == null ? null : text(map, "catalog"),
        map.get("database") == null ? null : text(map, "database"),
        text(map, "table"));
  }

  private static <T> List<T> each(Map<?, ?> map, String key, Function<Map<?, ?>, T> reader) {
    return list(map, key).stream().map(item -> reader.apply(object(item))).toList();
  }

  private static List<?> list(Map<?, ?> map, String key) {
    return map.get(key) == null ? List.of() : field(map, key, List.class, "a list");
  }

  private static Map<?, ?> object(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return map;
    }
    throw new IllegalArgumentException("An entry should be an object.");
  }

  private static int ordinal(Map<?, ?> map) {
    return field(map, "ordinal", Number.class, "a number").intValue();
  }

  private static String text(Map<?, ?> map, String key) {
    return field(map, key, String.class, "text");
  }

  private static <E extends Enum<E>> E constant(Map<?, ?> map, String key, Class<E> type) {
    return constant(text(map, key), key, type);
  }

  private static <E extends Enum<E>> E constant(String name, String key, Class<E> type) {
    return EnumSet.allOf(type).stream()
        .filter(value -> value.name().equals(name))
        .findFirst()
        .orElseThrow(
            () -> new IllegalArgumentException("\"" + name + "\" is not a known " + key + "."));
  }

  private static <T> T field(Map<?, ?> map, String key, Class<T> type, String expected) {
    Object value = map.get(key);
    if (!type.isInstance(value)) {
      throw new IllegalArgumentException("\"" + key + "\" should be " + expected + ".");
    }
    return type.cast(value);
  }
}

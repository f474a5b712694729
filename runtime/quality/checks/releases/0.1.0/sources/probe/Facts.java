package probe;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deltarecords.domain.table.*;
import dev.deltarecords.domain.type.*;
import dev.deltarecords.engine.CatalogContents;
import java.io.IOException;
import java.util.*;

/** Named values, spelled by this class so that they depend on no {@code toString}. */
final class Facts {
  private static final Set<String> CODES =
      Set.of("schema_version", "status", "kind", "operation", "risk", "phase", "type", "reason");

  final Map<String, String> all = new TreeMap<>();

  void put(String name, Object value) {
    all.put(name, String.valueOf(value).replace("\n", "\\n"));
  }

  void declared(DesiredTable table) {
    String at = table(table.name().toString(), table);
    put(at + " scope", table.scope().name());
    put(at + " absent properties", table.absentProperties());
    put(at + " dropped", table.dropped());
    put(at + " ignored tags", table.ignoredTags());
  }

  void contents(String where, CatalogContents contents) {
    put(where + " backend", contents.backend());
    put(where + " tables", contents.tables().stream().map(Table::name).toList());
    put(where + " unreadable", contents.unreadable().keySet());
    for (ObservedTable table : contents.tables()) {
      String at = table(where + " " + table.name(), table);
      put(at + " kind", table.kind().name());
      put(at + " features", table.features());
      put(at + " inbound keys",
          table.inboundKeys().stream().map(key -> key.table() + " " + key.name()).toList());
    }
  }

  private String table(String at, Table table) {
    put(at + " comment", table.comment());
    put(at + " location", table.location());
    put(at + " revision", table.revision());
    put(at + " partitioned by", table.partitionedBy());
    put(at + " clustered by", table.clusteredBy() + (table.clusterByAuto() ? " auto" : ""));
    put(at + " properties", new TreeMap<>(table.properties()));
    put(at + " tags", new TreeMap<>(table.tags()));
    put(at + " checks", new TreeMap<>(table.checks()));
    put(at + " primary key",
        table.primaryKey().map(key -> List.of(key.name(), key.columns(), key.rely())).orElse(List.of()));
    put(at + " foreign keys",
        table.foreignKeys().stream()
            .map(key -> List.of(key.name(), key.columns(), key.references(), key.referencedColumns(), key.rely()))
            .toList());
    put(at + " columns", table.columns().stream().map(Column::name).toList());
    table.columns().forEach(column -> put(at + " column " + column.name(), column(column)));
    return at;
  }

  private static String column(Column column) {
    return type(column.type())
        + (column.nullable() ? "" : " not null")
        + part("comment", column.comment())
        + part("tags", column.tags().isEmpty() ? "" : new TreeMap<>(column.tags()).toString())
        + part(column.sharedHint() ? "shared rename" : "rename", column.renamedFrom())
        + part("default", column.defaultValue())
        + part("generated", column.generatedAs())
        + part("identity",
            column.identity().map(id -> id.always() + " " + id.start() + " " + id.step()).orElse(""));
  }

  private static String part(String name, String value) {
    return value.isEmpty() ? "" : " " + name + "(" + value + ")";
  }

  private static String type(DataType type) {
    if (type instanceof StructType struct) {
      return "struct"
          + struct.fields().stream().map(field -> field.name() + ": " + column(Column.of(field))).toList();
    } else if (type instanceof ArrayType array) {
      return "array[" + type(array.element()) + "]";
    } else if (type instanceof MapType map) {
      return "map[" + type(map.key()) + ", " + type(map.value()) + "]";
    }
    return type.ddl();
  }

  /** Adds every value of a document and the length of each list, but for some fields. */
  void values(String at, JsonNode node, Set<String> skipped) {
    if (node.isObject()) {
      node.properties().stream()
          .filter(field -> !skipped.contains(field.getKey()))
          .forEach(field -> values(at + "." + field.getKey(), field.getValue(), skipped));
    } else if (node.isArray()) {
      put(at + " length", node.size());
      for (int i = 0; i < node.size(); i++) {
        values(at + "[" + i + "]", node.get(i), skipped);
      }
    } else {
      put(at, node);
    }
  }

  /** Adds the fields of a document with their types, and the values of those that hold codes. */
  void fields(String at, JsonNode node) {
    put(at + " as " + node.getNodeType(), "present");
    if (node.isArray()) {
      node.forEach(item -> fields(at + "[]", item));
    }
    for (Map.Entry<String, JsonNode> field : node.properties()) {
      fields(at + "." + field.getKey(), field.getValue());
      if (CODES.contains(field.getKey())) {
        put(at + "." + field.getKey() + " is " + field.getValue(), "present");
      }
    }
  }

  static JsonNode json(String text) throws IOException {
    return new ObjectMapper().readTree(text);
  }
}

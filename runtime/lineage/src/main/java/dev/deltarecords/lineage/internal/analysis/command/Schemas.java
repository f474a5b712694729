package dev.deltarecords.lineage.internal.analysis.command;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.ExprId;
import dev.deltarecords.lineage.internal.plan.Node;
import java.util.ArrayList;
import java.util.List;

/** The columns that a command declares for its table. */
final class Schemas {
  private Schemas() {}

  /** Returns the declared columns, without sources; none if the dump has no schema. */
  static Relation declared(Node command) {
    List<Node> definitions = command.nested("columns");
    if (!definitions.isEmpty()) {
      return Relation.of(definitions, unused -> declaration(Types.UNKNOWN));
    }
    List<Column> columns = new ArrayList<>();
    for (JsonNode field : schema(command).path("fields")) {
      columns.add(
          new Column(ExprId.NONE, field.path("name").asText(), declaration(field.path("type"))));
    }
    return new Relation(columns);
  }

  private static JsonNode schema(Node command) {
    for (String field : List.of("catalogTable", "table", "tableDesc")) {
      if (command.field(field).has("schema")) {
        return command.field(field).path("schema");
      }
    }
    return command.field("tableSchema");
  }

  private static Value declaration(JsonNode type) {
    return Value.literal("<schema definition>", type);
  }
}

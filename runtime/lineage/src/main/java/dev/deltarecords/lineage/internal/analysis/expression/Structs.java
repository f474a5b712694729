package dev.deltarecords.lineage.internal.analysis.expression;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.analysis.state.ExpressionHandler;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.value.Flow;
import dev.deltarecords.lineage.internal.analysis.value.Read;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Sql;
import dev.deltarecords.lineage.internal.analysis.value.Sql.Binding;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.detail.Role;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.TransformationType;
import java.util.ArrayList;
import java.util.List;

/**
 * Building structs and taking structs and collections apart, so that each field keeps its own
 * sources.
 */
final class Structs {
  private Structs() {}

  static void register(Handlers<ExpressionHandler> expressions) {
    expressions.add(Structs::struct, "CreateNamedStruct");
    expressions.add(Structs::updateFields, "UpdateFields");
    expressions.add(Structs::structField, "GetStructField");
    expressions.add(Structs::arrayField, "GetArrayStructFields");
    expressions.add(Structs::item, "GetArrayItem", "GetMapValue");
  }

  private static Value struct(Node node, Scope scope) {
    List<Value> arguments = scope.arguments(node, 0);
    List<String> names = new ArrayList<>();
    List<Value> fields = new ArrayList<>();
    for (int i = 0; i + 1 < arguments.size(); i += 2) {
      names.add(node.child(i).text("value"));
      fields.add(arguments.get(i + 1));
    }
    return built(Sql.call("NAMED_STRUCT", arguments), names, fields);
  }

  private static Value built(Sql sql, List<String> names, List<Value> fields) {
    return Value.computed(
            sql, Types.struct(names, fields.stream().map(Value::type).toList()), fields)
        .withFlow(
            Flow.of(fields).map(read -> read.reaching(Read.Reach.HELD).as(Role.TRANSFORMATION)))
        .withFields(fields.stream().map(field -> field.as(Role.TRANSFORMATION)).toList());
  }

  /** {@code withField} and {@code dropFields}. */
  private static Value updateFields(Node node, Scope scope) {
    Value struct = scope.argument(node, 0);
    List<String> names = new ArrayList<>();
    List<Value> fields = new ArrayList<>();
    for (JsonNode field : struct.type().path("fields")) {
      names.add(field.path("name").asText());
      fields.add(field(struct, fields.size(), field.path("name").asText(), field.path("type")));
    }
    List<Value> all = new ArrayList<>(List.of(struct));
    for (Node operation : node.children().subList(1, node.children().size())) {
      String name = operation.text("name");
      int position = names.stream().map(Relation::key).toList().indexOf(Relation.key(name));
      if (position >= 0) {
        names.remove(position);
        fields.remove(position);
      }
      if (operation.is("WithField")) {
        Value value = scope.argument(operation, 0);
        names.add(position >= 0 ? position : names.size(), name);
        fields.add(position >= 0 ? position : fields.size(), value);
        all.add(value.withSql(Sql.atom(name + " := " + value.text())));
      } else {
        all.add(Value.literal("DROP " + name, Types.UNKNOWN));
      }
    }
    all.forEach(value -> scope.analysis().uses.pass(value, ColumnUse.Kind.SELECT));
    Sql sql = Sql.call("UPDATE_FIELDS", all);
    return Types.isKnown(struct.type())
        ? built(sql, names, fields)
        : Value.computed(sql, Types.UNKNOWN, all);
  }

  private static Value structField(Node node, Scope scope) {
    Value struct = taken(node, scope);
    int ordinal = node.field("ordinal").asInt();
    JsonNode declared = struct.type().path("fields").path(ordinal);
    String name = node.field("name").asText(declared.path("name").asText("_" + ordinal));
    return named(field(struct, ordinal, name, declared.path("type")), scope);
  }

  private static Value arrayField(Node node, Scope scope) {
    JsonNode declared = node.field("field");
    Value field =
        field(
            taken(node, scope),
            node.field("ordinal").asInt(),
            declared.path("name").asText(),
            Types.UNKNOWN);
    return named(field.withType(Types.array(declared.path("dataType"))), scope);
  }

  private static Value named(Value field, Scope scope) {
    scope.analysis().uses.parts().addNamed(field.flow());
    return field;
  }

  /** Evaluates a struct of which one field is taken; the plan needs the others all the same. */
  private static Value taken(Node node, Scope scope) {
    Value struct = scope.argument(node, 0);
    if (!struct.fields().isEmpty() && !node.child(0).is("AttributeReference")) {
      scope.analysis().uses.pass(struct, ColumnUse.Kind.SELECT);
    }
    return struct;
  }

  private static Value field(Value struct, int ordinal, String name, JsonNode type) {
    if (ordinal < 0 || ordinal >= struct.fields().size()) {
      return Value.of(
          TransformationType.EXPRESSION,
          Sql.atom(struct.sql().atLeast(Binding.ATOM) + "." + name),
          type,
          struct.flow().field(ordinal));
    }
    Value built = struct.fields().get(ordinal).withKind(TransformationType.EXPRESSION);
    return Types.isKnown(type) ? built.withType(type) : built;
  }

  private static Value item(Node node, Scope scope) {
    Value collection = scope.argument(node, 0);
    Value key = scope.argument(node, 1);
    // Spark gathers the values of a PIVOT in an array with this prefix, then takes them out.
    boolean pivot = node.child(0).text("name").startsWith("__pivot_");
    return new Value(
            pivot ? TransformationType.AGGREGATE : TransformationType.EXPRESSION,
            Sql.atom(collection.sql().atLeast(Binding.ATOM) + "[" + key.text() + "]"),
            Types.item(collection.type()),
            collection.flow(),
            collection.fields())
        .as(Role.TRANSFORMATION)
        .alsoFrom(key.flow(), Role.TRANSFORMATION);
  }
}

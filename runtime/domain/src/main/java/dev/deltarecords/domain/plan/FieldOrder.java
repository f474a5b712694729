package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.internal.expression.Node;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A cast pairs struct fields by position, while a record and its table pair them by name. This
 * follows the structs of an expression to each cast. Arrays and maps around them do not matter, and
 * a function that it does not know is taken to pass its arguments on.
 */
final class FieldOrder {
  private static final Set<String> RESULT_OF_LAMBDA =
      Set.of("transform", "transform_values", "zip_with", "map_zip_with", "aggregate", "reduce");
  private static final Set<String> BY_NAME = Set.of("to_json", "to_variant_object");

  private final List<String> misplaced = new ArrayList<>();
  private final Map<String, List<StructType>> variables = new HashMap<>();

  private FieldOrder() {}

  /** Returns a field that a fill would store in another field than its namesake. */
  static Optional<String> misplaced(FillSources sources, FillColumn fill) {
    String sql = sources.rewrite(fill.expression(), UnaryOperator.identity());
    FieldOrder order = new FieldOrder();
    order.cast(
        order.structsOf(Expression.parse(sql, sources.observed()).tree()),
        sources.desired().column(fill.column()).orElseThrow().type());
    return order.misplaced.stream().findFirst();
  }

  /** Returns the outermost structs that a node's value may hold. */
  private List<StructType> structsOf(Node node) {
    if (node instanceof Node.Reference reference) {
      return reference.type().map(FieldOrder::structsIn).orElse(List.of());
    } else if (node instanceof Node.Variable variable) {
      return variables.getOrDefault(Names.lower(variable.name()), List.of());
    } else if (node instanceof Node.Field field) {
      return structsOf(field.value()).stream()
          .flatMap(struct -> struct.field(field.name()).stream())
          .flatMap(inner -> structsIn(inner.type()).stream())
          .toList();
    } else if (node instanceof Node.Cast cast) {
      return structsOf(cast);
    } else if (node instanceof Node.Call call) {
      return structsOf(call);
    }
    return node instanceof Node.Operation operation
            && !Set.of("[]", "||").contains(operation.operator())
        ? List.of()
        : structsOf(node.children().stream());
  }

  private List<StructType> structsOf(Stream<Node> nodes) {
    return nodes.flatMap(node -> structsOf(node).stream()).toList();
  }

  private List<StructType> structsOf(Node.Cast cast) {
    List<StructType> given = structsOf(cast.value());
    try {
      DataType type = DataType.parse(cast.type());
      cast(given, type);
      return structsIn(type);
    } catch (IllegalArgumentException onlyKnownToSpark) {
      return given;
    }
  }

  private List<StructType> structsOf(Node.Call call) {
    List<Node> arguments = call.children();
    if (call.function().equals("named_struct") || call.function().equals("struct")) {
      return built(arguments, call.function().equals("named_struct"));
    }
    List<StructType> passed =
        structsOf(arguments.stream().filter(argument -> !(argument instanceof Node.Lambda)));
    if (!RESULT_OF_LAMBDA.contains(call.function())) {
      return BY_NAME.contains(call.function()) ? List.of() : passed;
    }
    List<StructType> results = new ArrayList<>();
    for (Node argument : arguments) {
      if (argument instanceof Node.Lambda lambda) {
        lambda.parameters().forEach(name -> variables.put(Names.lower(name), passed));
        results.addAll(structsOf(lambda.body()));
      }
    }
    return results;
  }

  private List<StructType> built(List<Node> arguments, boolean named) {
    List<StructField> fields = new ArrayList<>();
    for (int i = named ? 1 : 0; i < arguments.size(); i += named ? 2 : 1) {
      DataType type =
          structsOf(arguments.get(i)).stream()
              .<DataType>map(struct -> struct)
              .findFirst()
              .orElse(ScalarType.STRING);
      // Without names, the position is what the expression means.
      String name =
          named && arguments.get(i - 1) instanceof Node.Literal text
              ? text.sql().replaceAll("^['\"]|['\"]$", "")
              : "field " + i;
      fields.add(StructField.of(name, type));
    }
    return List.of(new StructType(fields));
  }

  private static List<StructType> structsIn(DataType type) {
    return type instanceof StructType struct
        ? List.of(struct)
        : Nesting.inside(type).stream().flatMap(inner -> structsIn(inner.type()).stream()).toList();
  }

  private void cast(List<StructType> given, DataType target) {
    for (StructType struct : structsIn(target)) {
      List<Column> to = Nesting.inside(struct);
      given.stream()
          .map(StructType::fields)
          .filter(from -> from.size() == to.size())
          .forEach(from -> pair(from, to));
    }
  }

  private void pair(List<StructField> from, List<Column> to) {
    for (int i = 0; i < from.size(); i++) {
      String name = from.get(i).name();
      if (!ColumnDiff.isCalled(to.get(i), name)
          && to.stream().anyMatch(field -> ColumnDiff.isCalled(field, name))) {
        misplaced.add(name);
      }
      cast(structsIn(from.get(i).type()), to.get(i).type());
    }
  }
}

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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A cast pairs struct fields by position, while a record and its table pair them by name. This
 * follows the structs of an expression to each cast. Arrays and maps around them do not matter, and
 * a function that it does not know is taken to pass its arguments on.
 */
final class FieldOrder {
  private static final Set<String> RESULT_OF_LAMBDA =
      Set.of("transform", "transform_values", "zip_with", "map_zip_with", "aggregate", "reduce");
  private static final Set<String> PASS_ON = Set.of("[]", "||", "as");
  private static final Set<String> BY_NAME = Set.of("to_json", "to_variant_object");

  private final List<String> misplaced = new ArrayList<>();
  private final Map<String, List<StructType>> variables = new HashMap<>();

  private FieldOrder() {}

  /** Returns a field that a fill would store in another field than its namesake. */
  static Optional<String> misplaced(FillSources sources, FillColumn fill) {
    String sql = sources.rewrite(fill.expression(), UnaryOperator.identity());
    return misplaced(
        Expression.parse(sql, sources.observed()),
        sources.desired().column(fill.column()).orElseThrow().type());
  }

  /** Returns a field of an expression that a cast to a type would move to another's place. */
  static Optional<String> misplaced(Expression expression, DataType type) {
    FieldOrder order = new FieldOrder();
    order.cast(order.structsOf(expression.tree()), type);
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
    // Even where no struct comes out, there may be a cast inside.
    List<StructType> inside = structsOf(node.children().stream());
    return node instanceof Node.Operation operation && !PASS_ON.contains(operation.operator())
        ? List.of()
        : inside;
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
    return switch (call.function()) {
      case "named_struct" ->
          List.of(
              new StructType(
                  IntStream.range(0, arguments.size() / 2)
                      .mapToObj(i -> field(nameOf(arguments.get(2 * i)), arguments.get(2 * i + 1)))
                      .toList()));
      case "struct", "arrays_zip" ->
          List.of(
              new StructType(
                  arguments.stream()
                      .map(
                          value -> field(value instanceof Node.Literal ? "" : nameOf(value), value))
                      .toList()));
      case "map_entries" ->
          arguments.stream()
              .map(map -> field("value", map))
              .map(value -> StructType.of(StructField.of("key", value.type()), value))
              .toList();
      case "map_from_entries" ->
          structsOf(arguments.stream()).stream()
              .flatMap(entry -> entry.fields().stream())
              .flatMap(part -> structsIn(part.type()).stream())
              .toList();
      default -> passedOn(call);
    };
  }

  private List<StructType> passedOn(Node.Call call) {
    List<StructType> passed =
        structsOf(call.children().stream().filter(argument -> !(argument instanceof Node.Lambda)));
    List<StructType> results = new ArrayList<>();
    for (Node argument : call.children()) {
      if (argument instanceof Node.Lambda lambda) {
        lambda.parameters().forEach(name -> variables.put(Names.lower(name), passed));
        results.addAll(structsOf(lambda.body()));
      }
    }
    if (BY_NAME.contains(call.function())) {
      return List.of();
    }
    return RESULT_OF_LAMBDA.contains(call.function()) ? results : passed;
  }

  /** Only a field's structs matter, so any other type is taken as text. */
  private StructField field(String name, Node value) {
    List<StructType> structs = structsOf(value);
    return StructField.of(name, structs.isEmpty() ? ScalarType.STRING : structs.get(0));
  }

  /** Returns the name that a node gives a field; empty if only its position counts. */
  private static String nameOf(Node node) {
    if (node instanceof Node.Literal text) {
      return text.sql().replaceAll("^['\"]|['\"]$", "");
    } else if (node instanceof Node.Reference reference) {
      return reference.path().name();
    } else if (node instanceof Node.Field field) {
      return field.name();
    }
    return node instanceof Node.Operation alias && alias.operator().equals("as")
        ? nameOf(alias.children().get(1))
        : "";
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
      int[] namesakes =
          IntStream.range(0, to.size())
              .filter(at -> ColumnDiff.isCalled(to.get(at), name))
              .toArray();
      // A value that is in its own place may be in another as well.
      if (!name.isEmpty()
          && namesakes.length > 0
          && IntStream.of(namesakes).noneMatch(at -> Names.same(from.get(at).name(), name))) {
        misplaced.add(name);
      }
      cast(structsIn(from.get(i).type()), to.get(i).type());
    }
  }
}

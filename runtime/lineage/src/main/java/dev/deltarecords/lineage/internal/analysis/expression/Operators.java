package dev.deltarecords.lineage.internal.analysis.expression;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.analysis.state.ExpressionHandler;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.value.Sql;
import dev.deltarecords.lineage.internal.analysis.value.Sql.Binding;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.detail.Role;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.TransformationType;
import java.util.List;
import java.util.Map;

/** Expressions that SQL writes as operators, and casts. */
final class Operators {
  private Operators() {}

  static void register(Handlers<ExpressionHandler> expressions) {
    expressions.add(infix("OR", Binding.OR), "Or");
    expressions.add(infix("AND", Binding.AND), "And");
    Map.of(
            "EqualTo",
            "=",
            "EqualNullSafe",
            "<=>",
            "LessThan",
            "<",
            "LessThanOrEqual",
            "<=",
            "GreaterThan",
            ">",
            "GreaterThanOrEqual",
            ">=",
            "RLike",
            "RLIKE")
        .forEach((name, symbol) -> expressions.add(infix(symbol, Binding.COMPARISON), name));
    expressions.add(like("LIKE"), "Like");
    expressions.add(like("ILIKE"), "ILike");
    Map.of(
            "BitwiseAnd",
            "&",
            "BitwiseOr",
            "|",
            "BitwiseXor",
            "^",
            "ShiftLeft",
            "<<",
            "ShiftRight",
            ">>",
            "ShiftRightUnsigned",
            ">>>")
        .forEach((name, symbol) -> expressions.add(infix(symbol, Binding.BITWISE), name));
    expressions.add(
        infix("+", Binding.SUM),
        "Add",
        "TimeAdd",
        "TimestampAddInterval",
        "TimestampAddYMInterval",
        "DateAddInterval",
        "DateAddYMInterval");
    expressions.add(infix("-", Binding.SUM), "Subtract", "SubtractDates", "SubtractTimestamps");
    expressions.add(
        infix("*", Binding.PRODUCT),
        "Multiply",
        "MultiplyInterval",
        "MultiplyDTInterval",
        "MultiplyYMInterval");
    expressions.add(
        infix("/", Binding.PRODUCT),
        "Divide",
        "DivideInterval",
        "DivideDTInterval",
        "DivideYMInterval");
    expressions.add(infix("%", Binding.PRODUCT), "Remainder");
    expressions.add(infix("DIV", Binding.PRODUCT), "IntegralDivide");
    expressions.add(unary("NOT ", "", Binding.NOT), "Not");
    expressions.add(unary("-", "", Binding.SIGN), "UnaryMinus");
    expressions.add(unary("+", "", Binding.SIGN), "UnaryPositive");
    expressions.add(unary("~", "", Binding.SIGN), "BitwiseNot");
    expressions.add(unary("", " IS NULL", Binding.COMPARISON), "IsNull");
    expressions.add(unary("", " IS NOT NULL", Binding.COMPARISON), "IsNotNull");
    // The dump has the values of these as null.
    Map.of(
            "InSet",
            "IN",
            "LikeAny",
            "LIKE ANY",
            "LikeAll",
            "LIKE ALL",
            "NotLikeAny",
            "NOT LIKE ANY",
            "NotLikeAll",
            "NOT LIKE ALL")
        .forEach(
            (name, words) ->
                expressions.add(unary("", " " + words + " (…)", Binding.COMPARISON), name));
    expressions.add(Operators::in, "In");
    expressions.add(Operators::cast, "Cast", "AnsiCast", "TryCast", "UpCast");
  }

  static Sql infix(Value left, String symbol, Value right, Binding binding) {
    boolean chains = binding != Binding.COMPARISON && binding != Binding.BITWISE;
    return new Sql(
        (chains ? left.sql().atLeast(binding) : left.sql().above(binding))
            + " "
            + symbol
            + " "
            + right.sql().above(binding),
        binding);
  }

  private static ExpressionHandler infix(String symbol, Binding binding) {
    return (node, scope) -> {
      List<Value> operands = scope.arguments(node, 2);
      return Functions.result(
          node, infix(operands.get(0), symbol, operands.get(1), binding), operands);
    };
  }

  /** Spark dumps the escape character as null. The listener fills it in. */
  private static ExpressionHandler like(String word) {
    return (node, scope) -> {
      List<Value> operands = scope.arguments(node, 2);
      Sql sql = infix(operands.get(0), word, operands.get(1), Binding.COMPARISON);
      JsonNode escape = node.field("escapeChar");
      if (escape.isTextual() && !escape.textValue().equals("\\")) {
        sql =
            new Sql(
                sql.text() + " ESCAPE '" + escape.textValue().replace("'", "\\'") + "'",
                sql.binding());
      }
      return Functions.result(node, sql, operands);
    };
  }

  private static ExpressionHandler unary(String before, String after, Binding binding) {
    return (node, scope) -> {
      List<Value> operands = scope.arguments(node, 1);
      return Functions.result(
          node, new Sql(before + operands.get(0).sql().above(binding) + after, binding), operands);
    };
  }

  private static Value in(Node node, Scope scope) {
    List<Value> operands = scope.arguments(node, 1);
    String text =
        operands.get(0).sql().above(Binding.COMPARISON)
            + " IN ("
            + Sql.list(operands.subList(1, operands.size()))
            + ")";
    return Value.computed(new Sql(text, Binding.COMPARISON), Types.BOOLEAN, operands);
  }

  private static Value cast(Node node, Scope scope) {
    Value value = scope.argument(node, 0);
    JsonNode type = node.field("dataType");
    if (type.isObject()) {
      // A cast lists every field of a struct, by position.
      scope.analysis().uses.parts().addWhole(value.flow());
    }
    String name = Types.name(type);
    if (name.isEmpty() || name.equals(Types.name(value.type()))) {
      return value;
    }
    boolean kept =
        value.kind() == TransformationType.IDENTITY || value.kind() == TransformationType.LITERAL;
    return new Value(
            kept ? value.kind() : TransformationType.EXPRESSION,
            Sql.atom("CAST(" + value.text() + " AS " + name + ")"),
            type,
            type.isObject() ? value.flow() : value.flow().consumedAs(Role.TRANSFORMATION),
            type.isObject() ? value.fields() : List.of())
        .as(Role.TRANSFORMATION);
  }
}

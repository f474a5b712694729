package dev.deltarecords.lineage.internal.analysis.expression;

import dev.deltarecords.lineage.internal.analysis.state.ExpressionHandler;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.value.Sql;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.detail.Role;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.TransformationType;
import java.util.List;

/** Aggregate and window functions, with the clauses around them. */
public final class Aggregates {
  private Aggregates() {}

  static void register(Handlers<ExpressionHandler> expressions) {
    expressions.add(Aggregates::aggregate, "AggregateExpression");
    expressions.add(Aggregates::window, "WindowExpression");
    expressions.add(Aggregates::specification, "WindowSpecDefinition");
    expressions.add(Aggregates::frame, "SpecifiedWindowFrame");
    expressions.add(Aggregates::sortOrder, "SortOrder");
    expressions.add((node, scope) -> Value.literal("", Types.UNKNOWN), "UnspecifiedFrame");
    // Their children only repeat the window's ORDER BY.
    expressions.add(
        (node, scope) ->
            Functions.result(node, Sql.call(FunctionNames.of(node), List.of()), List.of()),
        "Rank",
        "DenseRank",
        "PercentRank");
  }

  public static Value pivoted(Value key, Value value) {
    return Value.computed(
            Sql.atom("PIVOT(" + value.text() + " FOR " + key.text() + ")"),
            Types.array(value.type()),
            List.of(value))
        .as(Role.AGGREGATION)
        .alsoFrom(key.flow(), Role.CONDITIONAL)
        .withKind(TransformationType.AGGREGATE);
  }

  private static Value aggregate(Node node, Scope scope) {
    Value value =
        function(node.child(0), node.flag("isDistinct"), scope)
            .as(Role.AGGREGATION)
            .withKind(TransformationType.AGGREGATE);
    if (node.children().size() == 1) {
      return value;
    }
    Value filter = scope.argument(node, 1);
    return value
        .withSql(Sql.atom(value.text() + " FILTER (WHERE " + filter.text() + ")"))
        .alsoFrom(filter.flow(), Role.FILTER);
  }

  private static Value function(Node function, boolean distinct, Scope scope) {
    if (function.is("PivotFirst")) {
      return pivoted(scope.argument(function, 0), scope.argument(function, 1));
    }
    if (function.is("Count")
        && !distinct
        && function.children().size() == 1
        && function.child(0).is("Literal")
        && function.child(0).text("value").equals("1")) {
      return Functions.result(function, Sql.atom("COUNT(*)"), List.of());
    }
    return Functions.call(function, distinct ? "DISTINCT " : "", scope);
  }

  private static Value window(Node node, Scope scope) {
    Value function = scope.argument(node, 0);
    Value window = scope.argument(node, 1);
    return function
        .withKind(TransformationType.WINDOW)
        .withSql(Sql.atom(function.text() + " OVER (" + window.text() + ")"))
        .alsoFrom(window.flow(), Role.WINDOW);
  }

  /** Its children are the partition keys, the sort keys and the frame. */
  private static Value specification(Node node, Scope scope) {
    List<Value> parts = scope.arguments(node, 1);
    int frame = parts.size() - 1;
    int order = 0;
    while (order < frame && !node.child(order).is("SortOrder")) {
      order++;
    }
    String text =
        (order > 0 ? "PARTITION BY " + Sql.list(parts.subList(0, order)) + " " : "")
            + (order < frame ? "ORDER BY " + Sql.list(parts.subList(order, frame)) + " " : "")
            + parts.get(frame).text();
    return Value.computed(Sql.atom(text.strip()), Types.UNKNOWN, parts);
  }

  private static Value frame(Node node, Scope scope) {
    return Value.literal(
        (node.constant("frameType").equals("RowFrame") ? "ROWS" : "RANGE")
            + " BETWEEN "
            + bound(node.child(0), scope)
            + " AND "
            + bound(node.child(1), scope),
        Types.UNKNOWN);
  }

  /** Spark keeps a bound as an offset from the current row, negative if it precedes it. */
  private static String bound(Node bound, Scope scope) {
    Node offset = bound;
    while (offset.is("Cast")) {
      offset = offset.child(0);
    }
    if (offset.is("UnaryMinus")) {
      return scope.argument(offset, 0).text() + " PRECEDING";
    }
    if (offset.children().isEmpty() && !offset.is("Literal")) {
      return FunctionNames.of(offset).replace('_', ' ');
    }
    String text = scope.evaluate(offset).text();
    return text.startsWith("-") ? text.substring(1) + " PRECEDING" : text + " FOLLOWING";
  }

  private static Value sortOrder(Node node, Scope scope) {
    Value key = scope.argument(node, 0);
    boolean descending = node.constant("direction").equals("Descending");
    boolean nullsLast = node.constant("nullOrdering").equals("NullsLast");
    String nulls = descending == nullsLast ? "" : nullsLast ? " NULLS LAST" : " NULLS FIRST";
    return key.withSql(Sql.atom(key.text() + (descending ? " DESC" : " ASC") + nulls));
  }
}

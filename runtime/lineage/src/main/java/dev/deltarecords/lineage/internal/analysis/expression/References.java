package dev.deltarecords.lineage.internal.analysis.expression;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.ExpressionHandler;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.state.TableNames;
import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Sql;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.Gap;
import dev.deltarecords.lineage.result.TransformationType;
import java.util.List;

/** Expressions that stand for a column or a variable. */
public final class References {
  private References() {}

  static void register(Handlers<ExpressionHandler> expressions) {
    expressions.add(References::attribute, "AttributeReference");
    expressions.add(References::outer, "OuterReference");
    expressions.add(
        (node, scope) -> scope.argument(node, 0), "Alias", "UnresolvedAlias", "MultiAlias");
    expressions.add(References::byName, "UnresolvedAttribute");
    expressions.add((node, scope) -> opaque("*", node), "UnresolvedStar");
    expressions.add(
        References::variable,
        "NamedLambdaVariable",
        "UnresolvedNamedLambdaVariable",
        "LambdaVariable");
  }

  /** Returns an attribute's own name, without the qualifier it may have been written with. */
  public static String lastName(Node attribute) {
    List<String> parts = TableNames.typedName(attribute);
    return parts.isEmpty() ? attribute.text("name") : parts.get(parts.size() - 1);
  }

  public static Value unbound(Node attribute, Analysis analysis) {
    analysis.findings.gap(
        Gap.Kind.UNBOUND_ATTRIBUTE,
        "Nothing in the plan defines the column "
            + attribute.text("name")
            + "#"
            + attribute.id().id()
            + ", so its sources are not known.");
    return opaque(attribute.text("name"), attribute);
  }

  /** Returns a column's value with the type that a reference to it has, and remembers that type. */
  public static Value learnType(Column column, Node reference, Analysis analysis) {
    JsonNode type = reference.field("dataType");
    if (!Types.isKnown(type) || type.equals(column.value().type())) {
      return column.value();
    }
    analysis.referencedTypes.put(column.id(), type);
    return column.value().withType(type);
  }

  private static Value attribute(Node node, Scope scope) {
    Column column = scope.input().find(node.id());
    return column != null
        ? learnType(column, node, scope.analysis())
        : enclosing(node, scope.analysis());
  }

  private static Value outer(Node node, Scope scope) {
    return enclosing(node.get("e"), scope.analysis()).withKind(TransformationType.OUTER_REFERENCE);
  }

  private static Value enclosing(Node attribute, Analysis analysis) {
    for (Relation row : analysis.outerRows) {
      Column column = row.find(attribute.id());
      if (column != null) {
        return learnType(column, attribute, analysis);
      }
    }
    return unbound(attribute, analysis);
  }

  private static Value byName(Node node, Scope scope) {
    String name = lastName(node);
    for (Column column : scope.input().columns()) {
      if (column.name().equalsIgnoreCase(name)) {
        return column.value();
      }
    }
    return opaque(String.join(".", TableNames.typedName(node)), node)
        .withKind(TransformationType.IDENTITY);
  }

  private static Value variable(Node node, Scope scope) {
    Value variable = opaque(lastName(node), node);
    return variable.withFlow(
        scope.analysis().lambdaVariables.getOrDefault(node.id(), variable.flow()));
  }

  private static Value opaque(String text, Node node) {
    return Value.computed(Sql.atom(text), node.field("dataType"), List.of());
  }
}

package dev.deltarecords.lineage.internal.analysis.value;

import dev.deltarecords.lineage.internal.plan.ExprId;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.Rewrite;

/** One output column of a plan node. */
public record Column(ExprId id, String name, Value value, Rewrite rewrite) {
  /** Describes a column that is not in the target of an UPDATE or a MERGE. */
  public Column(ExprId id, String name, Value value) {
    this(id, name, value, Rewrite.NONE);
  }

  /** Returns the column that an attribute of a node's output declares. */
  public static Column of(Node attribute, Value value) {
    Node typed = attribute.is("Alias") ? attribute.child(0) : attribute;
    return new Column(
        attribute.id(), attribute.text("name"), value.withType(typed.field("dataType")));
  }

  public Column withValue(Value other) {
    return new Column(id, name, other);
  }
}

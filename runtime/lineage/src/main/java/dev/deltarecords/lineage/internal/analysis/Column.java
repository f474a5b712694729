package dev.deltarecords.lineage.internal.analysis;

import dev.deltarecords.lineage.internal.plan.ExprId;
import dev.deltarecords.lineage.internal.plan.Node;

/** One output column of a plan node. */
record Column(ExprId id, String name, Value value) {
  /** Returns the column that an attribute of a node's output declares. */
  static Column of(Node attribute, Value value) {
    Node typed = attribute.is("Alias") ? attribute.child(0) : attribute;
    return new Column(
        attribute.id(), attribute.text("name"), value.withType(typed.field("dataType")));
  }

  Column withValue(Value other) {
    return new Column(id, name, other);
  }
}

package dev.deltarecords.lineage.internal.analysis.command;

import dev.deltarecords.lineage.internal.analysis.expression.References;
import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.ExprId;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.Rewrite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects everything that the clauses of an UPDATE or MERGE may put in each column. */
final class Assignments {
  private final Map<String, Column> target;
  private final Map<String, List<Value>> assigned = new LinkedHashMap<>();
  private final Map<String, String> spellings = new HashMap<>();
  private final Map<String, Rewrite> rewrites = new HashMap<>();

  Assignments(Relation target) {
    this.target = target.byName();
    this.target.keySet().forEach(key -> assigned.put(key, new ArrayList<>()));
  }

  /** Assigns a value. A column that the target lacks is one that schema evolution adds. */
  void assign(String column, Value value) {
    Column old = target.get(Relation.key(column));
    boolean readsOld = old != null && value.flow().overlaps(old.value().flow());
    rewrites.merge(
        Relation.key(column),
        readsOld ? Rewrite.RECOMPUTED : Rewrite.ASSIGNED,
        (earlier, later) -> earlier == Rewrite.RECOMPUTED ? earlier : later);
    add(column, value);
  }

  /**
   * Assigns an expression. Spark writes {@code a = a} for each column that a clause leaves alone.
   */
  void assign(String column, Node expression, Scope scope) {
    Value value = scope.evaluate(expression);
    Column old = target.get(Relation.key(column));
    if (old != null && value.sql().equals(old.value().sql()) && namesOnly(expression, old)) {
      add(column, value);
    } else {
      assign(column, value);
    }
  }

  /**
   * When a table is merged into itself, only the id tells the target's column from the source's.
   */
  private static boolean namesOnly(Node expression, Column column) {
    return expression.subtree().stream()
        .filter(node -> node.is("AttributeReference"))
        .allMatch(node -> node.id().equals(column.id()));
  }

  private void add(String column, Value value) {
    spellings.putIfAbsent(Relation.key(column), column);
    assigned.computeIfAbsent(Relation.key(column), unused -> new ArrayList<>()).add(value);
  }

  /** Adds a clause that makes new rows. */
  void insert(List<Node> actions, Scope scope) {
    for (Node action : actions) {
      assign(path(action).get(0), action.child(action.is("Assignment") ? 1 : 0), scope);
    }
  }

  /** Adds a clause that changes rows, in which whatever is not replaced whole feeds itself. */
  void update(List<Node> actions, Scope scope) {
    insert(actions, scope);
    Set<String> replaced = new HashSet<>();
    for (Node action : actions) {
      List<String> path = path(action);
      if (path.size() == 1) {
        replaced.add(Relation.key(path.get(0)));
      }
    }
    target.forEach(
        (key, column) -> {
          if (!replaced.contains(key)) {
            add(column.name(), column.value());
          }
        });
  }

  Relation result(Analysis analysis) {
    List<Column> columns = new ArrayList<>();
    assigned.forEach(
        (key, values) -> {
          Column declared = target.get(key);
          Rewrite rewrite = rewrites.getOrDefault(key, Rewrite.UNTOUCHED);
          if (declared == null) {
            columns.add(
                new Column(
                    ExprId.NONE, spellings.getOrDefault(key, key), Value.anyOf(values), rewrite));
          } else {
            Value old = declared.value();
            if (rewrite != Rewrite.UNTOUCHED) {
              // A field that is set must exist too, and the dump does not always name it.
              analysis.uses.parts().addWhole(old.flow());
            }
            Value value = values.isEmpty() ? old : Value.anyOf(values).withType(old.type());
            columns.add(new Column(declared.id(), declared.name(), value, rewrite));
          }
        });
    return new Relation(columns);
  }

  /** Returns the column that an action sets, followed by the fields within it. */
  private List<String> path(Node action) {
    if (action.is("DeltaMergeAction")) {
      List<String> parts = Node.strings(action.field("targetColNameParts"));
      // The dump does not tell a comma in a name from one between two names.
      String whole = String.join(", ", parts);
      return parts.isEmpty() || target.containsKey(Relation.key(whole)) ? List.of(whole) : parts;
    }
    List<String> path = new ArrayList<>();
    Node key = action.child(0);
    for (; !key.children().isEmpty(); key = key.child(0)) {
      path.add(0, key.text("name"));
    }
    path.add(0, References.lastName(key));
    return path;
  }
}

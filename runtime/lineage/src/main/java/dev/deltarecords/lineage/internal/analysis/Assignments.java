package dev.deltarecords.lineage.internal.analysis;

import dev.deltarecords.lineage.internal.plan.ExprId;
import dev.deltarecords.lineage.internal.plan.Node;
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

  Assignments(Relation target) {
    this.target = target.byName();
    this.target.keySet().forEach(key -> assigned.put(key, new ArrayList<>()));
  }

  /** Adds a value. A column that the target lacks is one that schema evolution adds. */
  void add(String column, Value value) {
    spellings.putIfAbsent(Relation.key(column), column);
    assigned.computeIfAbsent(Relation.key(column), unused -> new ArrayList<>()).add(value);
  }

  /** Adds a clause that makes new rows. */
  void insert(List<Node> actions, Scope scope) {
    for (Node action : actions) {
      add(path(action).get(0), scope.argument(action, action.is("Assignment") ? 1 : 0));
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

  Relation result() {
    List<Column> columns = new ArrayList<>();
    assigned.forEach(
        (key, values) -> {
          Column declared = target.get(key);
          if (declared == null) {
            columns.add(
                new Column(ExprId.NONE, spellings.getOrDefault(key, key), Value.anyOf(values)));
          } else {
            columns.add(
                values.isEmpty()
                    ? declared
                    : declared.withValue(Value.anyOf(values).withType(declared.value().type())));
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

package dev.deltarecords.domain.internal.expression;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * What the names in an expression can mean: a lambda's parameters, and else the table's columns.
 */
record Scope(Function<String, Optional<DataType>> columnTypes, Set<String> parameters) {
  Scope with(List<String> more) {
    Set<String> all = new HashSet<>(parameters);
    all.addAll(Names.lower(more));
    return new Scope(columnTypes, all);
  }

  /** Resolves a dotted name. The types decide what each step is, never its spelling. */
  Node resolve(ColumnPath name, boolean certain) {
    List<String> parts = name.parts();
    if (parameters.contains(Names.lower(name.column()))) {
      return fields(new Node.Variable(name.column()), parts.subList(1, parts.size()));
    }
    Optional<DataType> type = columnTypes.apply(name.column());
    int steps = 1;
    while (steps < parts.size() && type.orElse(null) instanceof StructType struct) {
      type = struct.field(parts.get(steps++)).map(StructField::type);
    }
    return type.isEmpty()
        ? new Node.Reference(name, type, certain)
        : fields(
            new Node.Reference(new ColumnPath(parts.subList(0, steps)), type, certain),
            parts.subList(steps, parts.size()));
  }

  private static Node fields(Node value, List<String> names) {
    Node node = value;
    for (String name : names) {
      node = new Node.Field(node, name);
    }
    return node;
  }
}

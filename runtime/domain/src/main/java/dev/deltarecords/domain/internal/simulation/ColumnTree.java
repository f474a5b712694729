package dev.deltarecords.domain.internal.simulation;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.StructType;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Columns that are being edited at any depth. An edit takes the same time however many there are.
 */
final class ColumnTree {
  private Column column;

  /**
   * Filled when a path first leads into this column. It then holds the truth about the type's
   * inside.
   */
  private final Set<ColumnTree> children = new LinkedHashSet<>();

  private final Map<String, ColumnTree> byName = new HashMap<>();
  private boolean opened;

  private ColumnTree(Column column) {
    this.column = column;
  }

  static ColumnTree of(List<Column> columns) {
    ColumnTree root = new ColumnTree(Column.of("", StructType.of()));
    root.open(columns);
    return root;
  }

  List<Column> columns() {
    return children.stream().map(ColumnTree::result).toList();
  }

  void append(ColumnPath path, Column added) {
    parentOf(path).adopt(added);
  }

  /** Adds a child right after another. Unlike the other edits, it goes through them all. */
  void insert(Column added, String after) {
    ColumnTree before = child(after);
    List<ColumnTree> later =
        children.stream().dropWhile(node -> !node.equals(before)).skip(1).toList();
    later.forEach(children::remove);
    adopt(added);
    children.addAll(later);
  }

  void remove(ColumnPath path) {
    ColumnTree parent = parentOf(path);
    parent.children.remove(parent.child(path.name()));
    parent.byName.remove(path.name());
  }

  void edit(ColumnPath path, UnaryOperator<Column> change) {
    ColumnTree parent = parentOf(path);
    ColumnTree node = parent.child(path.name());
    node.column = change.apply(node.column);
    parent.byName.remove(path.name());
    parent.byName.put(node.column.name(), node);
  }

  private ColumnTree parentOf(ColumnPath path) {
    ColumnTree node = this;
    for (String part : path.parts().subList(0, path.parts().size() - 1)) {
      node = node.child(part);
      if (!node.opened) {
        node.open(Nesting.inside(node.column.type()));
      }
    }
    return node;
  }

  private ColumnTree child(String name) {
    return requireNonNull(
        byName.get(name), () -> "The plan names \"" + name + "\", which its table lacks.");
  }

  private void open(List<Column> inside) {
    opened = true;
    inside.forEach(this::adopt);
  }

  private void adopt(Column inner) {
    ColumnTree node = new ColumnTree(inner);
    children.add(node);
    byName.put(inner.name(), node);
  }

  private Column result() {
    return opened ? column.withType(Nesting.holding(column.type(), columns())) : column;
  }
}

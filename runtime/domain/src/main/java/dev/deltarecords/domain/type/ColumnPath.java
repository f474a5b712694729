package dev.deltarecords.domain.type;

import dev.deltarecords.domain.internal.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A column, or something inside one: {@code address.zip}, {@code lines.element.sku}, {@code
 * prices.value}. An array's step is {@code element}; a map's are {@code key} and {@code value}. A
 * struct's field may have these names too, so only the type at that point says what a step is.
 */
public record ColumnPath(List<String> parts) {
  /** Copies the parts, of which there must be at least one. */
  public ColumnPath {
    parts = List.copyOf(parts);
    if (parts.isEmpty()) {
      throw new IllegalArgumentException("A column path needs at least a column name.");
    }
  }

  /** Returns the path of the given parts. Dots inside a part are part of its name. */
  public static ColumnPath of(String... parts) {
    return new ColumnPath(List.of(parts));
  }

  /** Returns the name of the top-level column. */
  public String column() {
    return parts.get(0);
  }

  /** Returns the last part. */
  public String name() {
    return parts.get(parts.size() - 1);
  }

  /** Whether this lies inside a column. */
  public boolean isNested() {
    return parts.size() > 1;
  }

  /** Returns the path one step further in. */
  public ColumnPath child(String name) {
    List<String> longer = new ArrayList<>(parts);
    longer.add(name);
    return new ColumnPath(longer);
  }

  /** Returns this path with another last part. */
  public ColumnPath sibling(String name) {
    List<String> changed = new ArrayList<>(parts);
    changed.set(parts.size() - 1, name);
    return new ColumnPath(changed);
  }

  /** Whether this is {@code prefix} or lies inside it, ignoring case. */
  public boolean startsWith(ColumnPath prefix) {
    return prefix.parts.size() <= parts.size()
        && IntStream.range(0, prefix.parts.size())
            .allMatch(i -> Names.same(parts.get(i), prefix.parts.get(i)));
  }

  /** Returns what this path is called once {@code from} has been renamed to {@code to}. */
  public ColumnPath afterRename(ColumnPath from, String to) {
    if (!startsWith(from)) {
      return this;
    }
    List<String> changed = new ArrayList<>(parts);
    changed.set(from.parts.size() - 1, to);
    return new ColumnPath(changed);
  }

  /** Returns the parts joined by dots, unquoted. */
  @Override
  public String toString() {
    return isNested() ? String.join(".", parts) : column();
  }
}

package dev.deltarecords.domain.table;

import dev.deltarecords.domain.internal.Names;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * A primary key. Its identity is its set of columns; the rest matters only when it is created.
 *
 * @param name empty to have one generated
 * @param rely whether the optimiser may trust the key
 */
public record PrimaryKey(String name, List<String> columns, boolean rely) {
  /** Copies the columns. */
  public PrimaryKey {
    columns = List.copyOf(columns);
  }

  /** Returns an unnamed key. */
  public static PrimaryKey of(String... columns) {
    return of(List.of(columns));
  }

  /** Returns an unnamed key. */
  public static PrimaryKey of(List<String> columns) {
    return new PrimaryKey("", columns, false);
  }

  /** Returns this key with a name. */
  public PrimaryKey named(String name) {
    return new PrimaryKey(name, columns, rely);
  }

  /** Returns this key marked {@code RELY}. */
  public PrimaryKey withRely() {
    return new PrimaryKey(name, columns, true);
  }

  /** Whether the key is on exactly these columns, in any order and case. */
  public boolean isOn(Collection<String> names) {
    return names.size() == columns.size()
        && Set.copyOf(Names.lower(columns)).equals(Set.copyOf(Names.lower(names)));
  }
}

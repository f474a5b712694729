package dev.deltarecords.engine;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable collection of declared tables. */
public final class Tables implements Iterable<DesiredTable> {
  private final List<DesiredTable> tables;

  private Tables(List<DesiredTable> tables) {
    this.tables = List.copyOf(tables);
  }

  /** Returns the given tables. */
  public static Tables of(DesiredTable... tables) {
    return new Tables(List.of(tables));
  }

  /** Returns the given tables. */
  public static Tables of(Iterable<DesiredTable> tables) {
    List<DesiredTable> all = new ArrayList<>();
    tables.forEach(all::add);
    return new Tables(all);
  }

  /**
   * Finds the tables of these packages and their subpackages, or of all packages if none is given,
   * through the thread's context class loader. Where the caller's own loader sees more, as on the
   * common pool, that one is used.
   *
   * @throws IllegalStateException if a package has none, which is never what was meant
   */
  public static Tables discover(String... packages) {
    return discover(Discovery.defaultLoader(), packages);
  }

  /**
   * Finds the tables of these packages and their subpackages, or of all packages if none is given.
   *
   * @throws IllegalStateException if a package has none, two class path entries declare one table
   *     of a package differently, or the generated classes cannot be loaded
   */
  public static Tables discover(ClassLoader loader, String... packages) {
    return new Tables(new Discovery(loader, List.of(packages)).tables());
  }

  /** Returns these tables and some more. */
  public Tables and(Tables more) {
    return new Tables(Stream.concat(tables.stream(), more.tables.stream()).toList());
  }

  /** Returns these tables and some more. */
  public Tables and(DesiredTable... more) {
    return and(of(more));
  }

  /**
   * Returns the tables with these declared names.
   *
   * @throws IllegalArgumentException if a name is not among them
   */
  public Tables only(TableName... names) {
    Set<TableName> declared = tables.stream().map(DesiredTable::name).collect(toSet());
    for (TableName name : names) {
      if (!declared.contains(name)) {
        throw new IllegalArgumentException(
            name
                + " is not among these tables."
                + Names.didYouMean(
                    name.toString(),
                    tables.stream().map(table -> table.name().toString()).toList()));
      }
    }
    Set<TableName> wanted = Set.copyOf(List.of(names));
    return only(table -> wanted.contains(table.name()));
  }

  /** Returns the tables that pass a test. */
  public Tables only(Predicate<DesiredTable> test) {
    return new Tables(tables.stream().filter(test).toList());
  }

  /** Returns the tables as a list. */
  public List<DesiredTable> toList() {
    return tables;
  }

  @Override
  public Iterator<DesiredTable> iterator() {
    return tables.iterator();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tables those && tables.equals(those.tables);
  }

  @Override
  public int hashCode() {
    return tables.hashCode();
  }

  @Override
  public String toString() {
    return "Tables" + tables.stream().map(DesiredTable::name).toList();
  }
}

package dev.deltarecords.domain.table;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.internal.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A foreign key. Its identity is the referenced table and the set of column pairs.
 *
 * @param name empty to have one generated
 * @param referencedColumns paired with {@code columns} by position
 * @param rely whether the optimiser may trust the key
 */
public record ForeignKey(
    String name,
    List<String> columns,
    TableName references,
    List<String> referencedColumns,
    boolean rely) {
  /** Copies the columns. */
  public ForeignKey {
    columns = List.copyOf(columns);
    referencedColumns = List.copyOf(referencedColumns);
  }

  /** Returns an unnamed key. */
  public static ForeignKey of(
      List<String> columns, TableName references, List<String> referencedColumns) {
    return new ForeignKey("", columns, references, referencedColumns, false);
  }

  /** Returns an unnamed key of one column. */
  public static ForeignKey of(String column, TableName references, String referencedColumn) {
    return of(List.of(column), references, List.of(referencedColumn));
  }

  /** Returns this key with a name. */
  public ForeignKey named(String name) {
    return new ForeignKey(name, columns, references, referencedColumns, rely);
  }

  /** Returns this key marked {@code RELY}. */
  public ForeignKey withRely() {
    return new ForeignKey(name, columns, references, referencedColumns, true);
  }

  /** Whether both keys join the same columns to the same table. */
  public boolean hasIdentityOf(ForeignKey other) {
    return references.equals(other.references) && pairs().equals(other.pairs());
  }

  private Set<List<String>> pairs() {
    return IntStream.range(0, Math.min(columns.size(), referencedColumns.size()))
        .mapToObj(i -> Names.lower(List.of(columns.get(i), referencedColumns.get(i))))
        .collect(toSet());
  }

  /** Returns this key with its pairs sorted by lowercased local column. */
  ForeignKey canonical() {
    List<Integer> order =
        IntStream.range(0, columns.size())
            .boxed()
            .sorted(Comparator.comparing(i -> Names.lower(columns.get(i)), Names.ORDER))
            .toList();
    return new ForeignKey(
        name,
        order.stream().map(columns::get).toList(),
        references,
        order.stream().map(referencedColumns::get).toList(),
        rely);
  }
}

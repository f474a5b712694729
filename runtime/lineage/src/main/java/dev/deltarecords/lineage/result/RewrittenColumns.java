package dev.deltarecords.lineage.result;

import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;

/**
 * The columns of an UPDATE or MERGE, with what it does to each. The list carries this because a new
 * component in {@link Lineage} or {@link ColumnLineage} would break users' record patterns.
 */
final class RewrittenColumns extends AbstractList<ColumnLineage> implements RandomAccess {
  private final List<ColumnLineage> columns;
  private final Map<Integer, Rewrite> byOrdinal;

  RewrittenColumns(List<ColumnLineage> columns, Map<Integer, Rewrite> byOrdinal) {
    this.columns = List.copyOf(columns);
    this.byOrdinal = Map.copyOf(byOrdinal);
  }

  Rewrite rewriteOf(int ordinal) {
    return byOrdinal.getOrDefault(ordinal, Rewrite.NONE);
  }

  @Override
  public ColumnLineage get(int index) {
    return columns.get(index);
  }

  @Override
  public int size() {
    return columns.size();
  }
}

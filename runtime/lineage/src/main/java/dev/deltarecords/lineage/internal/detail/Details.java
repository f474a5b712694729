package dev.deltarecords.lineage.internal.detail;

import dev.deltarecords.lineage.result.ColumnLineage;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.Rewrite;
import dev.deltarecords.lineage.result.SourceColumn;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The facts that a result's list of columns carries, because a new component in {@link Lineage} or
 * {@link ColumnLineage} would break users' record patterns. A result that an earlier release saved
 * has none of them.
 *
 * @param rewrites by the ordinal of the output column
 * @param sources by the ordinal of the output column
 * @param fieldsRead for each base column that is read only in part, the paths of those fields
 * @param sourceUses the joins, filters, groupings and sorts that {@link Lineage#uses()} leaves out
 *     because the column is a source too
 */
public record Details(
    Map<Integer, Rewrite> rewrites,
    Map<Integer, Map<SourceColumn, SourceDetail>> sources,
    Map<SourceColumn, List<List<String>>> fieldsRead,
    List<ColumnUse> sourceUses) {
  private static final Details NONE = new Details(Map.of(), Map.of(), Map.of(), List.of());

  public Details {
    rewrites = Map.copyOf(rewrites);
    sources = Map.copyOf(sources);
    fieldsRead = Map.copyOf(fieldsRead);
    sourceUses = List.copyOf(sourceUses);
  }

  public static Details of(List<ColumnLineage> columns) {
    return columns instanceof Carrier carrier ? carrier.details : NONE;
  }

  /** Returns an unmodifiable copy that carries the same details. */
  public static List<ColumnLineage> copyOf(List<ColumnLineage> columns) {
    return columns instanceof Carrier ? columns : List.copyOf(columns);
  }

  /** Returns a copy of the columns that carries these details. */
  public List<ColumnLineage> attachTo(List<ColumnLineage> columns) {
    return new Carrier(List.copyOf(columns), this);
  }

  public @Nullable SourceDetail find(ColumnLineage column, SourceColumn source) {
    return sources.getOrDefault(column.ordinal(), Map.of()).get(source);
  }

  private static final class Carrier extends AbstractList<ColumnLineage> implements RandomAccess {
    private final List<ColumnLineage> columns;
    private final Details details;

    Carrier(List<ColumnLineage> columns, Details details) {
      this.columns = columns;
      this.details = details;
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
}

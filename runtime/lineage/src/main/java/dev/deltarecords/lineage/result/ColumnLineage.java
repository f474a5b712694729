package dev.deltarecords.lineage.result;

import java.util.List;

/**
 * Where one column comes from, and how.
 *
 * @param ordinal its position, from 0
 * @param name its name
 * @param dataType Spark's JSON name for its type, such as {@code integer}; empty if unknown
 * @param transformationType the kind of its outermost operation
 * @param transformation its expression over base columns, like SQL; a long one ends in {@code …}
 * @param sources the base columns whose values flow into it, sorted by full name
 * @param inputs the same flow followed for one step only, so that it stops at a CTE
 */
public record ColumnLineage(
    int ordinal,
    String name,
    String dataType,
    TransformationType transformationType,
    String transformation,
    List<SourceColumn> sources,
    List<ColumnInput> inputs) {
  /** Copies the lists. */
  public ColumnLineage {
    sources = List.copyOf(sources);
    inputs = List.copyOf(inputs);
  }
}

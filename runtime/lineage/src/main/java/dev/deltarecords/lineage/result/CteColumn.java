package dev.deltarecords.lineage.result;

/**
 * A column of a common table expression.
 *
 * @param cte its key in {@link Lineage#ctes()}
 * @param ordinal the column's position there, from 0
 */
public record CteColumn(String cte, int ordinal) implements ColumnInput {}

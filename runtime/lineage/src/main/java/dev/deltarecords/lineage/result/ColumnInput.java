package dev.deltarecords.lineage.result;

/** One step upstream of a column: a column of a base table or of a CTE. */
public sealed interface ColumnInput permits SourceColumn, CteColumn {}

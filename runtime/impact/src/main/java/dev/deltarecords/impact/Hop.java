package dev.deltarecords.impact;

/** A job carries values from one column into another. */
public record Hop(ColumnName from, String job, ColumnName to) {}

package dev.deltarecords.engine.report;

/**
 * One thing that was tried on a table's rows before any of them changed.
 *
 * @param test {@code fill}, {@code conversion}, {@code not_null} or {@code check}
 * @param subject the column, or the name of the CHECK
 * @param rows how many rows the table has
 * @param changed how many of them a fill gives a value; 0 for the other tests
 * @param failing how many of them fail
 */
public record DataCheck(String test, String subject, long rows, long changed, long failing) {}

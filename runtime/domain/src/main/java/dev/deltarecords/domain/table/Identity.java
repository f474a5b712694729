package dev.deltarecords.domain.table;

/**
 * How an identity column counts.
 *
 * @param always whether writers are barred from giving values of their own
 */
public record Identity(boolean always, long start, long step) {}

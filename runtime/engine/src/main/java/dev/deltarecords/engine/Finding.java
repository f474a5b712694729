package dev.deltarecords.engine;

/**
 * What {@link Engine#diagnose} found when it tried one kind of read.
 *
 * @param check what was tried, such as "List the tables of dev.sales"
 * @param detail what was seen; for a failure, its cause and remedy. It may be empty
 */
public record Finding(String check, Status status, String detail) {
  /** How a check ended. */
  public enum Status {
    WORKS,
    FAILS,
    NOT_TRIED
  }
}

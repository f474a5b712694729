package dev.deltarecords.impact;

import java.util.Map;

/** What one job does with one column. */
public record Access(String job, ColumnName column, Kind kind) {
  /** How a job depends on a column. */
  public enum Kind {
    /** Its values reach the job's output. */
    VALUE,
    /** The job joins on it. */
    JOIN,
    /** The job filters by it. */
    FILTER,
    /** The job groups by it. */
    GROUP_BY,
    /** The job sorts by it. */
    SORT,
    /** The job names it, or counts on its position, and then discards it. */
    SELECT,
    /**
     * An inner query lists it with every other column. That is usually a star, which a drop does
     * not break. Only a plan that lacks what the listeners record leaves this open.
     */
    SELECT_ALL,
    /** The job writes it. */
    WRITE;

    /** Whether the job certainly reads the column, so that it cannot run without it. */
    public boolean isRead() {
      return this != SELECT_ALL && this != WRITE;
    }
  }

  Map<String, Object> toMap(String place) {
    return Maps.of("job", job, "column", column.toString(), "kind", kind.name(), "place", place);
  }
}

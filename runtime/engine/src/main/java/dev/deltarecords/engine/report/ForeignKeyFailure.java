package dev.deltarecords.engine.report;

import dev.deltarecords.domain.table.TableName;
import java.util.List;

/**
 * A foreign key cannot be made, or has to wait for its target.
 *
 * @param columns the key's local columns
 */
public record ForeignKeyFailure(Reason reason, List<String> columns, TableName references)
    implements Failure {
  /** Why the key failed. */
  public enum Reason {
    /** The target is outside the run, and absent or unreadable. */
    UNRESOLVABLE_REFERENCE(
        "is not in this run, and is absent or unreadable. Sync its record first, or add it with Tables.and(...)."),
    /** The target has no primary key on the referenced columns. */
    REFERENCED_COLUMNS_NOT_A_KEY(
        "has no primary key on the referenced columns. Sync its @PrimaryKey first, or correct this @ForeignKey."),
    /** A pair of columns differs in type. */
    REFERENCED_COLUMN_TYPE_MISMATCH(
        "has a key of another type. Give the paired components the same type, and sync both records."),
    /** The target spells its key in another case. */
    REFERENCED_COLUMN_CASE_MISMATCH(
        "spells its key columns in another case. Use its spelling in the record that describes it."),
    /** The target failed or was deferred. */
    BLOCKED_BY_FAILED_DEPENDENCY(
        "failed or does not exist yet. Fix that table first, then sync again.");

    private final String explanation;

    Reason(String explanation) {
      this.explanation = explanation;
    }
  }

  /** Copies the columns. */
  public ForeignKeyFailure {
    columns = List.copyOf(columns);
  }

  @Override
  public String message() {
    return "The foreign key on ("
        + String.join(", ", columns)
        + ") references "
        + references
        + ", which "
        + reason.explanation;
  }

  boolean isBlocking() {
    return reason == Reason.BLOCKED_BY_FAILED_DEPENDENCY;
  }
}

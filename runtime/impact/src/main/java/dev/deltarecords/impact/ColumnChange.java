package dev.deltarecords.impact;

import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.ConvertColumn;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.Optional;

/**
 * A change to a column or field that jobs can notice.
 *
 * @param path its path in the live table, which is the one that jobs use
 * @param name its name after the change
 */
record ColumnChange(Kind kind, ColumnPath path, String name) {
  /** What happens to the column. */
  enum Kind {
    DROP,
    RENAME,
    CONVERT,
    RETYPE,
    ADD
  }

  private ColumnChange(Kind kind, ColumnPath path) {
    this(kind, path, path.name());
  }

  /** Returns the change that a difference stands for; empty if jobs cannot notice it. */
  static Optional<ColumnChange> of(Difference difference) {
    if (difference instanceof DropColumn drop) {
      return Optional.of(new ColumnChange(Kind.DROP, drop.observedPath()));
    }
    if (difference instanceof RenameColumn rename) {
      return Optional.of(new ColumnChange(Kind.RENAME, rename.observedPath(), rename.to()));
    }
    if (difference instanceof ConvertColumn convert) {
      return Optional.of(new ColumnChange(Kind.CONVERT, ColumnPath.of(convert.observedName())));
    }
    if (difference instanceof AlterColumnType retype) {
      return Optional.of(new ColumnChange(Kind.RETYPE, retype.observedPath()));
    }
    if (difference instanceof AddColumn add) {
      return Optional.of(new ColumnChange(Kind.ADD, add.path()));
    }
    return Optional.empty();
  }

  /** Whether a job that names the column then fails, or gets other values. */
  boolean breaksJobs() {
    return kind != Kind.RETYPE && kind != Kind.ADD;
  }
}

package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;

/**
 * A rename that is ambiguous: both names exist, or the old one has another use.
 *
 * @param from the old column as observed, at {@code observedPath}
 */
public record ColumnRenameConflict(ColumnPath observedPath, Column from, String to)
    implements Drift {

  @Override
  public Aspect aspect() {
    return Aspect.COLUMN_STRUCTURE;
  }

  @Override
  public String subject() {
    return observedPath.toString();
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.change("columns", subject(), "renamed → " + to + ", but both columns exist"));
  }
}

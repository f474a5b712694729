package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import java.util.List;

/**
 * Changes the type of a column or of something inside one.
 *
 * @param path its path after renames
 * @param observedPath its path as the catalog has it
 */
public record AlterColumnType(ColumnPath path, DataType from, DataType to, ColumnPath observedPath)
    implements Change, Action {

  @Override
  public Phase phase() {
    return Phase.ALTER_COLUMN_TYPE;
  }

  @Override
  public String subject() {
    return path.toString();
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.change("columns", subject(), from + " → " + to).at(Risk.BREAKS_READERS));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.alterColumnType(this);
  }
}

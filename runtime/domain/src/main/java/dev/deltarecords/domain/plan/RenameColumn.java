package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;

/**
 * Renames a column or field; its values stay.
 *
 * @param from its path once the renames around it have run
 * @param observedPath its path as the catalog has it
 */
public record RenameColumn(ColumnPath from, String to, ColumnPath observedPath)
    implements Change, Action {

  @Override
  public Phase phase() {
    return Phase.RENAME_COLUMN;
  }

  @Override
  public String subject() {
    return observedPath.toString();
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.change("columns", subject(), "renamed → " + to).at(Risk.BREAKS_READERS));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.renameColumn(this);
  }
}

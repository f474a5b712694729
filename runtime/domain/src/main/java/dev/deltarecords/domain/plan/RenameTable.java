package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.TableName;
import java.util.List;

/** Renames a table within its schema. Its rows and its history stay. */
public record RenameTable(TableName from, TableName to) implements Change, Action {
  @Override
  public Phase phase() {
    return Phase.RENAME_TABLE;
  }

  @Override
  public String subject() {
    return from.toString();
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.change("table", subject(), "renamed → " + to.table()).at(Risk.BREAKS_READERS));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.renameTable(this);
  }
}

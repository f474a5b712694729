package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;

/**
 * Drops a column or field, and its values with it.
 *
 * @param path its path after renames around it
 * @param observedPath its path as the catalog has it
 */
public record DropColumn(ColumnPath path, Column column, ColumnPath observedPath)
    implements Change {
  /** Whether the declaration allows this drop. */
  public boolean isListedIn(DesiredTable table) {
    return new DropList(table).names(path);
  }

  @Override
  public Phase phase() {
    return Phase.DROP_COLUMN;
  }

  @Override
  public String subject() {
    return observedPath.toString();
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(ChangeRecord.remove("columns", subject()).at(Risk.LOSES_DATA));
  }
}

package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.type.DataType;
import java.util.List;

/**
 * Replaces a column with one of another type. A {@link FillColumn} gives that its values.
 *
 * @param column the declared name
 * @param observedName the column that holds the old values, which an unfinished sync may have set
 *     aside
 */
public record ConvertColumn(String column, DataType from, DataType to, String observedName)
    implements Change {
  /** It is complete once the old column has gone. */
  @Override
  public Phase phase() {
    return Phase.DROP_COLUMN;
  }

  @Override
  public String subject() {
    return column;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.change("columns", column, from + " → " + to).at(Risk.BREAKS_READERS));
  }
}

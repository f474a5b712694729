package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.AccessPolicy;
import java.util.List;

/** Removes a column's mask. */
public record DropMask(String column, AccessPolicy mask) implements Change, Action {

  @Override
  public Phase phase() {
    return Phase.DROP_MASK;
  }

  @Override
  public String subject() {
    return column;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.remove(ChangeRecord.MASKS, "column " + column, "(was " + mask + ")"));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.dropMask(this);
  }
}

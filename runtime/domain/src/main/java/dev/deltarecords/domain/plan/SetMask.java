package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.AccessPolicy;
import java.util.List;
import java.util.Optional;

/**
 * Masks a column, or replaces its mask in place.
 *
 * @param mask with the function's full name
 */
public record SetMask(String column, AccessPolicy mask, Optional<AccessPolicy> previous)
    implements Change, Action {

  @Override
  public Phase phase() {
    return previous.isEmpty() ? Phase.ADD_MASK : Phase.REPLACE_MASK;
  }

  @Override
  public String subject() {
    return column;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.policy(ChangeRecord.MASKS, "column " + column, mask, previous)
            .at(Risk.BREAKS_READERS));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.setMask(this);
  }
}

package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.AccessPolicy;
import java.util.List;
import java.util.Optional;

/**
 * Gives the table a row filter, or replaces its filter in place.
 *
 * @param filter with the function's full name
 */
public record SetRowFilter(AccessPolicy filter, Optional<AccessPolicy> previous)
    implements Change, Action {

  @Override
  public Phase phase() {
    return previous.isEmpty() ? Phase.ADD_ROW_FILTER : Phase.REPLACE_ROW_FILTER;
  }

  @Override
  public String subject() {
    return "row filter";
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.policy(ChangeRecord.FILTERS, subject(), filter, previous)
            .at(Risk.BREAKS_READERS));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.setRowFilter(this);
  }
}

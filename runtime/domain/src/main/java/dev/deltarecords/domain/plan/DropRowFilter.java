package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.AccessPolicy;
import java.util.List;

/** Removes the row filter. */
public record DropRowFilter(AccessPolicy filter) implements Change, Action {

  @Override
  public Phase phase() {
    return Phase.DROP_ROW_FILTER;
  }

  @Override
  public String subject() {
    return "row filter";
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(ChangeRecord.remove(ChangeRecord.FILTERS, subject(), "(was " + filter + ")"));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.dropRowFilter(this);
  }
}

package dev.deltarecords.domain.plan;

import java.util.List;

/** Removes one column's tags, in one statement. */
public record UnsetColumnTags(String column, List<String> keys) implements Action {
  /** Copies what it is given. */
  public UnsetColumnTags {
    keys = List.copyOf(keys);
  }

  @Override
  public Phase phase() {
    return Phase.UNSET_COLUMN_TAG;
  }

  @Override
  public String subject() {
    return column;
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.unsetColumnTags(this);
  }
}

package dev.deltarecords.domain.plan;

import java.util.List;

/** Removes table tags, in one statement. */
public record UnsetTableTags(List<String> keys) implements Action {
  /** Copies what it is given. */
  public UnsetTableTags {
    keys = List.copyOf(keys);
  }

  @Override
  public Phase phase() {
    return Phase.UNSET_TABLE_TAG;
  }

  @Override
  public String subject() {
    return String.join(", ", keys);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.unsetTableTags(this);
  }
}

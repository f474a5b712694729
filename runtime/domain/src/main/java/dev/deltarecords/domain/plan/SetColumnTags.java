package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.Names;
import java.util.Map;

/** Sets one column's tags, in one statement. */
public record SetColumnTags(String column, Map<String, String> tags) implements Action {
  /** Copies what it is given. */
  public SetColumnTags {
    tags = Names.sorted(tags);
  }

  @Override
  public Phase phase() {
    return Phase.SET_COLUMN_TAG;
  }

  @Override
  public String subject() {
    return column;
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.setColumnTags(this);
  }
}

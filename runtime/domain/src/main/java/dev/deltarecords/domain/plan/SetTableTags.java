package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.Names;
import java.util.Map;

/** Sets table tags, in one statement. */
public record SetTableTags(Map<String, String> tags) implements Action {
  /** Copies what it is given. */
  public SetTableTags {
    tags = Names.sorted(tags);
  }

  @Override
  public Phase phase() {
    return Phase.SET_TABLE_TAG;
  }

  @Override
  public String subject() {
    return String.join(", ", tags.keySet());
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.setTableTags(this);
  }
}

package dev.deltarecords.domain.plan;

import java.util.List;
import java.util.Optional;

/** Gives a table tag a value. */
public record SetTableTag(String key, String value, Optional<String> previous) implements Change {

  @Override
  public Phase phase() {
    return Phase.SET_TABLE_TAG;
  }

  @Override
  public String subject() {
    return key;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(ChangeRecord.set("tags", key, value, previous));
  }
}

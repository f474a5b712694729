package dev.deltarecords.domain.plan;

import java.util.List;

/** Removes a table tag. */
public record UnsetTableTag(String key) implements Change {

  @Override
  public Phase phase() {
    return Phase.UNSET_TABLE_TAG;
  }

  @Override
  public String subject() {
    return key;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(ChangeRecord.remove("tags", key));
  }
}

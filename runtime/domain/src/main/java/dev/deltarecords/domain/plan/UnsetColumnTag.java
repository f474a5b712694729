package dev.deltarecords.domain.plan;

import java.util.List;

/** Removes a column tag. */
public record UnsetColumnTag(String column, String key) implements Change {

  @Override
  public Phase phase() {
    return Phase.UNSET_COLUMN_TAG;
  }

  @Override
  public String subject() {
    return column + "." + key;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(ChangeRecord.remove("tags", "column " + subject()));
  }
}

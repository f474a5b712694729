package dev.deltarecords.domain.plan;

import java.util.List;
import java.util.Optional;

/** Gives a column tag a value. */
public record SetColumnTag(String column, String key, String value, Optional<String> previous)
    implements Change {

  @Override
  public Phase phase() {
    return Phase.SET_COLUMN_TAG;
  }

  @Override
  public String subject() {
    return column + "." + key;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(ChangeRecord.set("tags", "column " + subject(), value, previous));
  }
}

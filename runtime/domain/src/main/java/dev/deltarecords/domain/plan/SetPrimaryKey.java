package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.PrimaryKey;
import java.util.List;

/** Adds the primary key. */
public record SetPrimaryKey(PrimaryKey key) implements Change, Action {

  @Override
  public Phase phase() {
    return Phase.SET_PRIMARY_KEY;
  }

  @Override
  public String subject() {
    return key.name();
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.add("keys", "primary key " + key.name(), ChangeRecord.list(key.columns())));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.setPrimaryKey(this);
  }
}

package dev.deltarecords.domain.plan;

import java.util.List;

/** Removes the primary key, which the catalog calls {@code name}. */
public record DropPrimaryKey(String name) implements Change, Action {

  @Override
  public Phase phase() {
    return Phase.DROP_PRIMARY_KEY;
  }

  @Override
  public String subject() {
    return name;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(ChangeRecord.remove("keys", "primary key " + name));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.dropPrimaryKey(this);
  }
}

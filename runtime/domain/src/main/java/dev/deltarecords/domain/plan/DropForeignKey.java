package dev.deltarecords.domain.plan;

import java.util.List;

/** Removes a foreign key, by the catalog's name for it. */
public record DropForeignKey(String name) implements Change, Action {

  @Override
  public Phase phase() {
    return Phase.DROP_FOREIGN_KEY;
  }

  @Override
  public String subject() {
    return name;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(ChangeRecord.remove("keys", "foreign key " + name));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.dropForeignKey(this);
  }
}

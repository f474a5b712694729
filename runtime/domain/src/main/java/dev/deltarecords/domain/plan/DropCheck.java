package dev.deltarecords.domain.plan;

import java.util.List;

/** Removes a CHECK constraint. */
public record DropCheck(Phase phase, String name) implements Change, Action {

  @Override
  public String subject() {
    return name;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(ChangeRecord.remove("checks", "check " + name));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.dropCheck(this);
  }
}

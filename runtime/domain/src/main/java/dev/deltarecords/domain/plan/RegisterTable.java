package dev.deltarecords.domain.plan;

import java.util.List;

/** Enters the Delta table that is already at a location into the catalog. No file changes. */
public record RegisterTable(String location) implements Change, Action {
  @Override
  public Phase phase() {
    return Phase.REGISTER_TABLE;
  }

  @Override
  public String subject() {
    return "location";
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.add(
            "location",
            subject(),
            ChangeRecord.quote(location) + ", registering the table that is there"));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.registerTable(this);
  }
}

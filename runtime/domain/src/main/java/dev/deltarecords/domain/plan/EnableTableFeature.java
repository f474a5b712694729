package dev.deltarecords.domain.plan;

import java.util.List;

/** Adds a Delta table feature to the protocol, for good. */
public record EnableTableFeature(String feature) implements Change, Action {

  @Override
  public Phase phase() {
    return Phase.ENABLE_TABLE_FEATURE;
  }

  @Override
  public String subject() {
    return feature;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.add("features", feature, "— permanent protocol upgrade")
            .at(Risk.IRREVERSIBLE));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.enableTableFeature(this);
  }
}

package dev.deltarecords.domain.plan;

import java.util.List;

/** Removes a table property. */
public record UnsetProperty(String key, String previous, Risk risk) implements Change {

  @Override
  public Phase phase() {
    return Phase.UNSET_PROPERTY;
  }

  @Override
  public String subject() {
    return key;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(ChangeRecord.remove("properties", key).at(risk));
  }
}

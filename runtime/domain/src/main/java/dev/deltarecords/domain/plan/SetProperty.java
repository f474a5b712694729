package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.TableProperties;
import java.util.List;
import java.util.Optional;

/** Gives a table property a value. */
public record SetProperty(String key, String value, Optional<String> previous, Risk risk)
    implements Change {

  @Override
  public Phase phase() {
    if (key.equals(TableProperties.FORMER_NAMES)) {
      return Phase.STORE_FORMER_NAME;
    }
    // Delta checks this property against the schema, so it waits for new columns and names.
    return key.equals(TableProperties.STATS_COLUMNS) ? Phase.SET_STATS_COLUMNS : Phase.SET_PROPERTY;
  }

  @Override
  public String subject() {
    return key;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(ChangeRecord.set("properties", key, value, previous).at(risk));
  }
}

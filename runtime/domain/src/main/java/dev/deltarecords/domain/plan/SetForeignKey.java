package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.ForeignKey;
import java.util.List;

/**
 * Adds a foreign key.
 *
 * @param inCycle whether its target depends on this table in turn, so that the key has to wait for
 *     it
 */
public record SetForeignKey(ForeignKey key, boolean inCycle) implements Change, Action {

  @Override
  public Phase phase() {
    return inCycle ? Phase.SET_CYCLIC_FOREIGN_KEY : Phase.SET_FOREIGN_KEY;
  }

  @Override
  public String subject() {
    return key.name();
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.add(
            "keys",
            "foreign key " + key.name(),
            ChangeRecord.list(key.columns()) + " → " + key.references()));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.setForeignKey(this);
  }
}

package dev.deltarecords.domain.plan;

import java.util.List;

/**
 * Adds a CHECK constraint, which existing rows must pass.
 *
 * @param previous the expression that it replaces; empty if there is none
 */
public record AddCheck(String name, String expression, String previous, Risk risk)
    implements Change, Action {

  @Override
  public Phase phase() {
    return Phase.ADD_CHECK;
  }

  @Override
  public String subject() {
    return name;
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.expression("checks", "check " + name, "(" + expression + ")", previous)
            .at(risk));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.addCheck(this);
  }
}

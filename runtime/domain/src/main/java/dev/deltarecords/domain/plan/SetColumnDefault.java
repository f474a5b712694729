package dev.deltarecords.domain.plan;

import java.util.List;

/**
 * Sets or removes a column's default.
 *
 * @param expression empty to remove it
 * @param previous empty if there was none
 */
public record SetColumnDefault(String column, String expression, String previous)
    implements Change, Action {

  @Override
  public Phase phase() {
    return Phase.SET_COLUMN_DEFAULT;
  }

  @Override
  public String subject() {
    return column;
  }

  @Override
  public List<ChangeRecord> records() {
    String subject = "column " + column;
    if (expression.isEmpty()) {
      return List.of(ChangeRecord.remove("defaults", subject));
    }
    return List.of(ChangeRecord.expression("defaults", subject, "= " + expression, previous));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.setColumnDefault(this);
  }
}

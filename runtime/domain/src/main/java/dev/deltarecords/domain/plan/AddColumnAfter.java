package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Column;

/**
 * Adds a nullable column, with its comment, right after another. It takes that one's place in a
 * conversion.
 */
public record AddColumnAfter(Column column, String after) implements Action {
  @Override
  public Phase phase() {
    return Phase.ADD_COLUMN;
  }

  @Override
  public String subject() {
    return column.name();
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.addColumnAfter(this);
  }
}

package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;

/** Allows or forbids nulls in a column or field. */
public record SetColumnNullability(ColumnPath path, boolean nullable) implements Change, Action {

  @Override
  public Phase phase() {
    return nullable ? Phase.SET_COLUMN_NULLABILITY : Phase.TIGHTEN_COLUMN;
  }

  @Override
  public String subject() {
    return path.toString();
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(
        ChangeRecord.change(
            "columns",
            subject(),
            nullable ? "drop NOT NULL (was NOT NULL)" : "set NOT NULL (was nullable)"));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.setColumnNullability(this);
  }
}

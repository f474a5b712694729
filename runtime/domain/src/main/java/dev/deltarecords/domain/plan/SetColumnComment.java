package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;

/** Sets the comment of a column or field; an empty one clears it. */
public record SetColumnComment(ColumnPath path, String comment) implements Change {

  @Override
  public Phase phase() {
    return Phase.SET_COLUMN_COMMENT;
  }

  @Override
  public String subject() {
    return path.toString();
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(ChangeRecord.comment("column " + path, comment));
  }
}

package dev.deltarecords.domain.plan;

import java.util.List;

/** Sets the table's comment; an empty one clears it. */
public record SetTableComment(String comment) implements Change, Action {

  @Override
  public Phase phase() {
    return Phase.SET_TABLE_COMMENT;
  }

  @Override
  public String subject() {
    return "table";
  }

  @Override
  public List<ChangeRecord> records() {
    return List.of(ChangeRecord.comment(subject(), comment));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.setTableComment(this);
  }
}

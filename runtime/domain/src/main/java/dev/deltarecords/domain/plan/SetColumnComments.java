package dev.deltarecords.domain.plan;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Sets comments in one statement. No path lies inside another of the same batch. */
public record SetColumnComments(List<SetColumnComment> comments) implements Action {
  /** Copies what it is given. */
  public SetColumnComments {
    comments = List.copyOf(comments);
  }

  @Override
  public Phase phase() {
    return Phase.SET_COLUMN_COMMENT;
  }

  @Override
  public String subject() {
    return comments.stream().map(SetColumnComment::subject).collect(joining(", "));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.setColumnComments(this);
  }
}

package dev.deltarecords.domain.plan;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Appends columns and fields in declared order, in one statement. */
public record AddColumns(List<AddColumn> columns) implements Action {
  /** Copies what it is given. */
  public AddColumns {
    columns = List.copyOf(columns);
  }

  @Override
  public Phase phase() {
    return Phase.ADD_COLUMN;
  }

  @Override
  public String subject() {
    return columns.stream().map(AddColumn::subject).collect(joining(", "));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.addColumns(this);
  }
}

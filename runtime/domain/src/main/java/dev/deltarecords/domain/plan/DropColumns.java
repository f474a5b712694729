package dev.deltarecords.domain.plan;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;

/** Drops columns and fields, in one statement. */
public record DropColumns(List<ColumnPath> paths) implements Action {
  /** Copies what it is given. */
  public DropColumns {
    paths = List.copyOf(paths);
  }

  @Override
  public Phase phase() {
    return Phase.DROP_COLUMN;
  }

  @Override
  public String subject() {
    return paths.stream().map(ColumnPath::toString).collect(joining(", "));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.dropColumns(this);
  }
}

package dev.deltarecords.impact;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;

/** The shortest way that values take from one column to another, in the order they travel. */
public record Flow(List<Hop> hops) {
  /** Copies the hops, of which there must be at least one. */
  public Flow {
    hops = List.copyOf(hops);
    if (hops.isEmpty()) {
      throw new IllegalArgumentException("A flow needs at least one hop.");
    }
  }

  /** Returns the column that the values come from. */
  public ColumnName from() {
    return hops.get(0).from();
  }

  /** Returns the column that they reach. */
  public ColumnName to() {
    return hops.get(hops.size() - 1).to();
  }

  /** Returns the columns and, between them, the jobs. */
  @Override
  public String toString() {
    return from()
        + hops.stream().map(hop -> " → [" + hop.job() + "] → " + hop.to()).collect(joining());
  }

  Map<String, Object> toMap() {
    return Maps.of(
        "from",
        from().toString(),
        "to",
        to().toString(),
        "path",
        hops.stream()
            .map(
                hop ->
                    Maps.of(
                        "from", hop.from().toString(), "job", hop.job(), "to", hop.to().toString()))
            .toList());
  }
}

package dev.deltarecords.engine;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.engine.internal.Text;
import java.util.List;

/** Thrown, before anything runs, when a saved plan is no longer what a sync would do. */
public final class StalePlanException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient List<String> differences;

  StalePlanException(List<String> differences) {
    super(
        differences.stream()
            .map(difference -> "\n  " + Text.visible(difference))
            .collect(
                joining(
                    "",
                    "The plan is stale, so nothing was applied. Plan again and review the result.",
                    "")));
    this.differences = List.copyOf(differences);
  }

  /** Returns what differs, a line each. */
  public List<String> differences() {
    return differences;
  }
}

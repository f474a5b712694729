package dev.deltarecords.lineage.internal.analysis.state;

import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.Gap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The notes and gaps of a run, each kept once, in the order found. */
public final class Findings {
  private final Set<String> notes = new LinkedHashSet<>();
  private final Set<Gap> gaps = new LinkedHashSet<>();
  private int attempts;
  private int gapsInAttempts;

  public void note(String note) {
    if (attempts == 0) {
      notes.add(note);
    }
  }

  public void gap(Gap.Kind kind, String message) {
    if (attempts > 0) {
      gapsInAttempts++;
    } else {
      gaps.add(new Gap(kind, message));
      notes.add(message);
    }
  }

  public void checkResolved(Node node) {
    // Spark leaves a table's options as an UnresolvedTableSpec in some analysed plans.
    if (node.name().startsWith("Unresolved") && !node.is("UnresolvedTableSpec")) {
      gap(
          Gap.Kind.UNRESOLVED_PLAN,
          "The plan is unresolved, so its columns are not tied to tables. Dump queryExecution.analyzed.");
    }
  }

  /** Runs a step without recording anything, and gives its result only if it met no gap. */
  public <T> Optional<T> attempt(Supplier<T> step) {
    int before = gapsInAttempts;
    attempts++;
    T result = step.get();
    attempts--;
    boolean clean = gapsInAttempts == before;
    gapsInAttempts = before;
    return clean ? Optional.of(result) : Optional.empty();
  }

  public List<String> notes() {
    return List.copyOf(notes);
  }

  public List<Gap> gaps() {
    return List.copyOf(gaps);
  }
}

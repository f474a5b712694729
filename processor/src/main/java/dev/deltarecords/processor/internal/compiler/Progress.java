package dev.deltarecords.processor.internal.compiler;

import dev.deltarecords.processor.internal.source.Position;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import javax.lang.model.util.Elements;

/**
 * What the two processors of one compilation tell each other. They are separate objects that the
 * compiler makes, so they meet here.
 */
public final class Progress {
  // Build tools wrap the environment for each processor, but all hand out the same Elements.
  private static final Map<Elements, Progress> RUNNING = new WeakHashMap<>();

  private final NavigableSet<String> waiting = new TreeSet<>();
  private final Set<String> inputs = new HashSet<>();
  private boolean started;

  private Progress() {}

  public static Progress of(Round round) {
    synchronized (RUNNING) {
      return RUNNING.computeIfAbsent(round.environment().getElementUtils(), key -> new Progress());
    }
  }

  /**
   * Whether some round brought this {@link Position#owner() owner}, which can then be pointed at.
   */
  public boolean isInput(String owner) {
    return inputs.contains(owner);
  }

  void addInputs(Set<String> owners) {
    inputs.addAll(owners);
  }

  /** Whether the records of at least one round have been looked at. */
  public boolean hasStarted() {
    return started;
  }

  /** Returns the tables that refer to something that another processor may yet generate. */
  public List<String> waiting() {
    return List.copyOf(waiting);
  }

  public void endRound(Collection<String> stillWaiting) {
    started = true;
    waiting.clear();
    waiting.addAll(stillWaiting);
  }
}

package dev.deltarecords.lineage.internal.analysis.state;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.lineage.internal.analysis.value.Flow;
import dev.deltarecords.lineage.internal.analysis.value.Part;
import dev.deltarecords.lineage.internal.analysis.value.Read;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects which struct fields of base columns are read. */
public final class PartsRead {
  private static final Comparator<List<String>> BY_NAMES =
      Comparator.comparing(path -> path.toArray(String[]::new), Arrays::compare);

  private final Set<Part> whole = new HashSet<>();

  /** Parts that must exist, whatever is in them. */
  private final Set<Part> named = new HashSet<>();

  /** Records the flow into a value that is needed with everything in it. */
  public void addWhole(Flow flow) {
    for (Read read : flow.reads) {
      (read.reach() == Read.Reach.OUTSIDE ? named : whole).add(read.part());
    }
  }

  /** Records the reads that no later step can narrow. */
  void addSettled(Flow flow) {
    for (Read read : flow.reads) {
      if (!read.isOpen()) {
        (read.reach() == Read.Reach.OUTSIDE ? named : whole).add(read.part());
      }
    }
  }

  /** Records the flow into a field that the plan names, even if it discards the field later. */
  public void addNamed(Flow flow) {
    flow.reads.stream()
        .filter(read -> read.reach() != Read.Reach.HELD)
        .forEach(read -> named.add(read.part()));
  }

  /**
   * Records values that must have one type, such as the branches of a UNION or a CASE. Unless they
   * are the same base struct, they stop matching when any field is dropped from one of them.
   */
  public void addAlternatives(List<Value> choices) {
    if (choices.size() < 2) {
      return;
    }
    Set<Part> first = openParts(choices.get(0));
    if (choices.stream()
        .anyMatch(choice -> !choice.fields().isEmpty() || !openParts(choice).equals(first))) {
      choices.forEach(choice -> addWhole(choice.flow()));
    }
  }

  private static Set<Part> openParts(Value value) {
    return value.flow().reads.stream().filter(Read::isOpen).map(Read::part).collect(toSet());
  }

  /**
   * Returns the sorted paths for each column that is read only in part. A part that is only named
   * counts as read whole, unless something inside it is read.
   */
  public Map<Integer, List<List<String>>> fields() {
    Map<Integer, Set<Part>> bySource = new HashMap<>();
    for (Set<Part> parts : List.of(whole, named)) {
      for (Part part : parts) {
        if (!part.path().isEmpty() && !isInsideWhole(part)) {
          bySource.computeIfAbsent(part.source(), unused -> new HashSet<>()).add(part);
        }
      }
    }
    Map<Integer, List<List<String>>> fields = new HashMap<>();
    bySource.forEach((source, parts) -> fields.put(source, innermost(parts)));
    return fields;
  }

  private boolean isInsideWhole(Part part) {
    for (int length = 0; length < part.path().size(); length++) {
      if (whole.contains(new Part(part.source(), part.path().subList(0, length), part.type()))) {
        return true;
      }
    }
    return false;
  }

  private static List<List<String>> innermost(Set<Part> parts) {
    Set<List<String>> paths = new HashSet<>();
    parts.forEach(part -> paths.add(part.path()));
    for (Part part : parts) {
      for (int length = 1; length < part.path().size(); length++) {
        paths.remove(part.path().subList(0, length));
      }
    }
    return paths.stream().sorted(BY_NAMES).toList();
  }
}

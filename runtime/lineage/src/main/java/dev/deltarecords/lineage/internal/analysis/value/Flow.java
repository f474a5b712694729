package dev.deltarecords.lineage.internal.analysis.value;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.detail.Role;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The columns that flow into a value, by their numbers in {@code Origins}: the base columns, and
 * the nearest ones, which may belong to a CTE. Both arrays are sorted and never changed. The reads
 * say which fields of the base columns flow in, and how.
 */
public final class Flow {
  static final Flow NONE = new Flow(new int[0], new int[0], Set.of());

  public final int[] sources;
  public final int[] inputs;

  public final Set<Read> reads;

  private Flow(int[] sources, int[] inputs, Set<Read> reads) {
    this.reads = reads;
    this.sources = sources;
    this.inputs = inputs;
  }

  public static Flow from(int source, JsonNode type) {
    int[] only = {source};
    Part whole = new Part(source, List.of(), type);
    return new Flow(only, only, Set.of(new Read(whole, Read.Reach.SAME, Role.IDENTITY, false)));
  }

  /** Returns everything that flows into any of the values. */
  public static Flow of(List<Value> values) {
    return of(values, 0, values.size());
  }

  // Halving keeps a call with thousands of arguments from being quadratic.
  private static Flow of(List<Value> values, int from, int to) {
    if (to - from < 2) {
      return from == to ? NONE : values.get(from).flow();
    }
    int middle = (from + to) >>> 1;
    return of(values, from, middle).and(of(values, middle, to));
  }

  public Flow and(Flow other) {
    if (other.isEmpty() || isEmpty()) {
      return isEmpty() ? other : this;
    }
    return new Flow(
        merge(sources, other.sources), merge(inputs, other.inputs), merge(reads, other.reads));
  }

  private boolean isEmpty() {
    return inputs.length == 0 && reads.isEmpty();
  }

  /** Returns the same columns, with each read changed. */
  public Flow map(UnaryOperator<Read> change) {
    if (reads.stream().allMatch(read -> change.apply(read).equals(read))) {
      return this;
    }
    return new Flow(sources, inputs, reads.stream().map(change).collect(toSet()));
  }

  /** Returns the flow after an operation that takes in all of its operand. */
  public Flow consumedAs(Role role) {
    return map(read -> read.consumedAs(role));
  }

  /** Returns the flow into one field of the value. */
  public Flow field(int ordinal) {
    return map(read -> read.field(ordinal));
  }

  /** Returns the flow into a lambda's variable, which is no source in itself. */
  public Flow readsOnly() {
    return new Flow(NONE.sources, NONE.inputs, reads);
  }

  /** Returns the same sources, reached by way of a CTE's column. */
  public Flow through(int cteColumn) {
    return new Flow(sources, new int[] {cteColumn}, reads);
  }

  public boolean sameAs(Flow other) {
    return Arrays.equals(sources, other.sources)
        && Arrays.equals(inputs, other.inputs)
        && reads.equals(other.reads);
  }

  /** Whether a base column flows into both. */
  public boolean overlaps(Flow other) {
    return Arrays.stream(other.sources)
        .anyMatch(source -> Arrays.binarySearch(sources, source) >= 0);
  }

  private static Set<Read> merge(Set<Read> left, Set<Read> right) {
    if (left.containsAll(right)) {
      return left;
    }
    Set<Read> merged = new HashSet<>(left);
    merged.addAll(right);
    return merged;
  }

  private static int[] merge(int[] left, int[] right) {
    int[] merged = new int[left.length + right.length];
    int size = 0;
    int l = 0;
    int r = 0;
    while (l < left.length || r < right.length) {
      int next =
          r == right.length || (l < left.length && left[l] <= right[r]) ? left[l++] : right[r++];
      if (size == 0 || merged[size - 1] != next) {
        merged[size++] = next;
      }
    }
    return size == merged.length ? merged : Arrays.copyOf(merged, size);
  }
}

package dev.deltarecords.lineage.internal.analysis.value;

import java.util.Arrays;
import java.util.List;

/**
 * The columns that flow into a value, by their numbers in {@code Origins}: the base columns, and
 * the nearest ones, which may belong to a CTE. Both arrays are sorted and never changed.
 */
public final class Flow {
  static final Flow NONE = new Flow(new int[0], new int[0]);

  public final int[] sources;
  public final int[] inputs;

  private Flow(int[] sources, int[] inputs) {
    this.sources = sources;
    this.inputs = inputs;
  }

  public static Flow from(int source) {
    int[] only = {source};
    return new Flow(only, only);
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

  Flow and(Flow other) {
    if (other.inputs.length == 0) {
      return this;
    }
    return inputs.length == 0
        ? other
        : new Flow(merge(sources, other.sources), merge(inputs, other.inputs));
  }

  /** Returns the same sources, reached by way of a CTE's column. */
  public Flow through(int cteColumn) {
    return new Flow(sources, new int[] {cteColumn});
  }

  public boolean sameAs(Flow other) {
    return Arrays.equals(sources, other.sources) && Arrays.equals(inputs, other.inputs);
  }

  /** Whether a base column flows into both. */
  public boolean overlaps(Flow other) {
    return Arrays.stream(other.sources)
        .anyMatch(source -> Arrays.binarySearch(sources, source) >= 0);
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

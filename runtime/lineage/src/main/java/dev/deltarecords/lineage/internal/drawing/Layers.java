package dev.deltarecords.lineage.internal.drawing;

import dev.deltarecords.lineage.internal.drawing.Drawing.Edge;
import dev.deltarecords.lineage.internal.drawing.Drawing.Placement;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts each panel in a column to the right of those that feed it, as far as cycles allow. */
final class Layers {
  private Layers() {}

  /** Returns each panel's column, from 0. */
  static int[] of(Drawing drawing) {
    int count = drawing.panels().size();
    List<Set<Integer>> feeds = Stream.<Set<Integer>>generate(TreeSet::new).limit(count).toList();
    int[] waitingFor = new int[count];
    for (Edge edge : drawing.edges()) {
      int from = edge.from().panel();
      int to = edge.to().panel();
      if (from != to
          && placement(drawing, from) != Placement.LAST
          && placement(drawing, to) == Placement.BY_EDGES
          && feeds.get(from).add(to)) {
        waitingFor[to]++;
      }
    }
    int start =
        drawing.panels().stream().anyMatch(panel -> panel.placement() == Placement.FIRST) ? 1 : 0;
    int[] layers = new int[count];
    Arrays.setAll(layers, panel -> placement(drawing, panel) == Placement.BY_EDGES ? start : 0);

    BitSet placed = new BitSet();
    Deque<Integer> ready = new ArrayDeque<>();
    IntStream.range(0, count).filter(panel -> waitingFor[panel] == 0).forEach(ready::add);
    int last = 0;
    for (int done = 0; done < count; done++) {
      // When every panel left is waiting, there is a cycle, and the earliest one breaks it.
      int panel = ready.isEmpty() ? placed.nextClearBit(0) : ready.remove();
      placed.set(panel);
      last = Math.max(last, placement(drawing, panel) == Placement.LAST ? 0 : layers[panel] + 1);
      for (int fed : feeds.get(panel)) {
        if (!placed.get(fed)) {
          layers[fed] = Math.max(layers[fed], layers[panel] + 1);
          if (--waitingFor[fed] == 0) {
            ready.add(fed);
          }
        }
      }
    }
    for (int panel = 0; panel < count; panel++) {
      if (placement(drawing, panel) == Placement.LAST) {
        layers[panel] = last;
      }
    }
    return layers;
  }

  private static Placement placement(Drawing drawing, int panel) {
    return drawing.panels().get(panel).placement();
  }
}

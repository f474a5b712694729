package dev.deltarecords.lineage.internal.drawing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** Something that takes up height in a column: a panel, or the lane of arrows passing through. */
final class Slot {
  private static final int PANEL_GAP = 22;
  private static final int LANE_GAP = 6;

  final int layer;
  final int height;
  double top;

  private final List<Pull> fromLeft = new ArrayList<>();
  private final List<Pull> fromRight = new ArrayList<>();
  private double wantedTop;

  /** An arrow's end, which is level when this slot's top is {@code shift} below the other's. */
  private record Pull(Slot other, int shift) {}

  /** Makes a panel's slot or, with no height, a lane. */
  Slot(int layer, int height) {
    this.layer = layer;
    this.height = height;
  }

  /** Records an arrow from a height within this slot to a height within one in the next column. */
  void link(int offset, Slot right, int rightOffset) {
    fromRight.add(new Pull(right, rightOffset - offset));
    right.fromLeft.add(new Pull(this, offset - rightOffset));
  }

  /** Moves a column's slots toward those on their left. */
  static void alignWithLeft(List<Slot> column) {
    arrange(column, slot -> slot.fromLeft);
  }

  /** Moves a column's slots toward those on their right. */
  static void alignWithRight(List<Slot> column) {
    arrange(column, slot -> slot.fromRight);
  }

  /**
   * Puts each slot as near as it fits to the height at which its arrows would be level. Slots that
   * would overlap move as one block, to the mean of their ideal heights.
   */
  private static void arrange(List<Slot> column, Function<Slot, List<Pull>> pulls) {
    for (Slot slot : column) {
      slot.wantedTop =
          pulls.apply(slot).stream()
              .mapToDouble(pull -> pull.other.top + pull.shift)
              .average()
              .orElse(slot.top);
    }
    // A panel without arrows goes underneath, out of their way.
    double underneath =
        column.stream()
            .filter(Slot::isLinked)
            .mapToDouble(slot -> slot.wantedTop + slot.height)
            .max()
            .orElse(0);
    column.stream().filter(slot -> !slot.isLinked()).forEach(slot -> slot.wantedTop = underneath);
    column.sort(Comparator.comparingDouble(slot -> slot.wantedTop + slot.height / 2.0));
    double[] stacked = new double[column.size()];
    Deque<Block> blocks = new ArrayDeque<>();
    for (int i = 0; i < column.size(); i++) {
      Slot slot = column.get(i);
      if (i > 0) {
        Slot above = column.get(i - 1);
        stacked[i] =
            stacked[i - 1]
                + above.height
                + (above.height + slot.height == 0 ? LANE_GAP : PANEL_GAP);
      }
      Block block = new Block(1, slot.wantedTop - stacked[i]);
      while (!blocks.isEmpty() && blocks.getLast().shift() > block.shift()) {
        Block above = blocks.removeLast();
        block = new Block(above.size + block.size, above.totalShift + block.totalShift);
      }
      blocks.add(block);
    }
    int next = 0;
    for (Block block : blocks) {
      for (int i = 0; i < block.size; i++, next++) {
        column.get(next).top = stacked[next] + Math.floor(block.shift());
      }
    }
  }

  private boolean isLinked() {
    return !fromLeft.isEmpty() || !fromRight.isEmpty();
  }

  private record Block(int size, double totalShift) {
    double shift() {
      return totalShift / size;
    }
  }
}

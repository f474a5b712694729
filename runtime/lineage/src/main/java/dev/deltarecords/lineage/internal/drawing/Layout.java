package dev.deltarecords.lineage.internal.drawing;

import dev.deltarecords.lineage.internal.drawing.Drawing.Anchor;
import dev.deltarecords.lineage.internal.drawing.Drawing.Edge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Places panels in columns and routes arrows so that none runs behind a panel. An arrow that skips
 * a column gets a lane there, shared with the others from its row. One that points backward goes
 * round underneath everything.
 */
final class Layout {
  private static final int COLUMN_GAP = 110;
  private static final int SWEEPS = 3;
  private static final int TURN = 36;
  private static final int RETURN_GAP = 6;

  private final List<PanelShape> shapes;
  private final List<Slot> panels = new ArrayList<>();
  private final List<List<Slot>> columns = new ArrayList<>();
  private final Map<Anchor, List<Slot>> lanes = new HashMap<>();
  private final Map<Anchor, Integer> returns = new HashMap<>();
  private final int[] widths;
  private final int[] lefts;
  private final int bottom;

  Layout(Drawing drawing) {
    shapes = drawing.panels().stream().map(PanelShape::new).toList();
    int[] layers = Layers.of(drawing);
    widths = new int[Arrays.stream(layers).max().orElse(0) + 1];
    Stream.<List<Slot>>generate(ArrayList::new).limit(widths.length).forEach(columns::add);
    for (int i = 0; i < layers.length; i++) {
      panels.add(slot(layers[i], shapes.get(i).height));
      widths[layers[i]] = Math.max(widths[layers[i]], shapes.get(i).width);
    }
    drawing.edges().forEach(this::connect);
    bottom = arrange();
    lefts = new int[widths.length + 1];
    lefts[0] = returns.isEmpty() ? 0 : TURN;
    for (int i = 0; i < widths.length; i++) {
      lefts[i + 1] = lefts[i] + widths[i] + COLUMN_GAP;
    }
  }

  int width() {
    return lefts[widths.length] - COLUMN_GAP + lefts[0];
  }

  int height() {
    return returns.isEmpty() ? bottom : returnLevel(returns.size());
  }

  PanelShape shape(int panel) {
    return shapes.get(panel);
  }

  int left(int panel) {
    return lefts[panels.get(panel).layer];
  }

  int top(int panel) {
    return (int) panels.get(panel).top;
  }

  /** The panels of a column are equally wide, so that arrows leave and enter it in line. */
  int width(int panel) {
    return widths[panels.get(panel).layer];
  }

  /** Returns an arrow's course as SVG path data. */
  String path(Edge edge) {
    int x = left(edge.from().panel()) + width(edge.from().panel());
    int y = level(edge.from());
    int endX = left(edge.to().panel());
    int endY = level(edge.to());
    StringBuilder path = new StringBuilder("M" + x + " " + y);
    int skipped = skipped(edge);
    if (skipped < 0) {
      int under = returnLevel(returns.getOrDefault(edge.from(), 0));
      curve(path, x + TURN, y, x + TURN, x, under);
      path.append('H').append(endX);
      curve(path, endX - TURN, under, endX - TURN, endX, endY);
      return path.toString();
    }
    for (Slot lane : lanes.getOrDefault(edge.from(), List.of()).subList(0, skipped)) {
      curve(path, x + COLUMN_GAP / 2, y, x + COLUMN_GAP / 2, lefts[lane.layer], (int) lane.top);
      x = lefts[lane.layer] + widths[lane.layer];
      y = (int) lane.top;
      path.append('H').append(x);
    }
    curve(path, x + COLUMN_GAP / 2, y, x + COLUMN_GAP / 2, endX, endY);
    return path.toString();
  }

  private static void curve(
      StringBuilder path, int leaveX, int startY, int enterX, int endX, int endY) {
    path.append("C" + leaveX + " " + startY + " " + enterX + " " + endY + " " + endX + " " + endY);
  }

  private void connect(Edge edge) {
    int skipped = skipped(edge);
    if (skipped < 0) {
      returns.putIfAbsent(edge.from(), returns.size());
      return;
    }
    List<Slot> own = lanes.computeIfAbsent(edge.from(), unused -> new ArrayList<>());
    Slot from = panels.get(edge.from().panel());
    int offset = offset(edge.from());
    for (int i = 0; i < skipped; i++) {
      if (i == own.size()) {
        own.add(slot(from.layer + 1, 0));
        from.link(offset, own.get(i), 0);
      }
      from = own.get(i);
      offset = 0;
    }
    from.link(offset, panels.get(edge.to().panel()), offset(edge.to()));
  }

  /** Settles the heights, starting from 0, and returns the lowest. */
  private int arrange() {
    columns.forEach(Slot::alignWithLeft);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int i = columns.size() - 1; i >= 0; i--) {
        Slot.alignWithRight(columns.get(i));
      }
      columns.forEach(Slot::alignWithLeft);
    }
    List<Slot> all = columns.stream().flatMap(List::stream).toList();
    double highest = all.stream().mapToDouble(slot -> slot.top).min().orElse(0);
    all.forEach(slot -> slot.top -= highest);
    return (int) all.stream().mapToDouble(slot -> slot.top + slot.height).max().orElse(0);
  }

  private Slot slot(int layer, int height) {
    Slot slot = new Slot(layer, height);
    columns.get(layer).add(slot);
    return slot;
  }

  /** Returns how many columns an arrow passes; less than none if it does not point right. */
  private int skipped(Edge edge) {
    return panels.get(edge.to().panel()).layer - panels.get(edge.from().panel()).layer - 1;
  }

  private int returnLevel(int index) {
    return bottom + (index + 3) * RETURN_GAP;
  }

  private int offset(Anchor anchor) {
    return shapes.get(anchor.panel()).middle(anchor.row());
  }

  private int level(Anchor anchor) {
    return top(anchor.panel()) + offset(anchor);
  }
}

package dev.deltarecords.lineage.internal.drawing;

import dev.deltarecords.lineage.internal.drawing.Drawing.Panel;
import dev.deltarecords.lineage.internal.drawing.Drawing.Row;
import java.util.List;

/** The size of a panel and the places of its rows, in pixels, for text in a monospaced font. */
final class PanelShape {
  /** The width of a character of main text, and of quiet text, with a little to spare. */
  static final double CELL = 7.4;

  static final double SMALL_CELL = 6.2;

  static final int PADDING = 10;
  static final int HEADER = 40;
  static final int LINE = 22;

  private static final int DETAIL_LINE = 13;
  private static final int MIN_WIDTH = 150;
  private static final int MAX_WIDTH = 440;

  /** Details are long as a rule, so they widen a panel only this far. */
  private static final int MAX_WIDTH_FOR_DETAIL = 330;

  final int width;
  final int height;

  /** The room kept for badges, which is the same in all rows so that the labels line up. */
  final int badgeWidth;

  private final int[] tops;

  PanelShape(Panel panel) {
    List<Row> rows = panel.rows();
    int badgeCells =
        rows.stream()
            .mapToInt(row -> row.badge() == null ? 0 : Markup.cells(row.badge().label()))
            .max()
            .orElse(0);
    badgeWidth = badgeCells == 0 ? 0 : (int) (badgeCells * SMALL_CELL) + 14;
    double wanted =
        Math.max(Markup.cells(panel.title()) * CELL, Markup.cells(panel.subtitle()) * SMALL_CELL);
    tops = new int[rows.size() + 1];
    tops[0] = HEADER;
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      wanted = Math.max(wanted, badgeWidth + Markup.cells(row.label()) * CELL + asideWidth(row));
      wanted =
          Math.max(
              wanted,
              Math.min(MAX_WIDTH_FOR_DETAIL, badgeWidth + Markup.cells(row.detail()) * SMALL_CELL));
      tops[i + 1] = tops[i] + LINE + (row.detail().isEmpty() ? 0 : DETAIL_LINE);
    }
    width = Math.max(MIN_WIDTH, Math.min(MAX_WIDTH, (int) Math.ceil(wanted) + 1 + 2 * PADDING));
    height = tops[rows.size()] + 4;
  }

  static String aside(Row row) {
    return Markup.fit(row.aside(), 26);
  }

  static double asideWidth(Row row) {
    return row.aside().isEmpty() ? 0 : (Markup.cells(aside(row)) + 2) * SMALL_CELL;
  }

  int top(int row) {
    return tops[row];
  }

  int middle(int row) {
    return (tops[row] + tops[row + 1]) / 2;
  }
}

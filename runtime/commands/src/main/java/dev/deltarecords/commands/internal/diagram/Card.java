package dev.deltarecords.commands.internal.diagram;

import dev.deltarecords.commands.internal.console.Words;
import java.util.List;
import java.util.stream.IntStream;

/** A box as it is drawn: the rows that are shown, and its size in a monospaced font. */
record Card(Diagram.Box box, List<Diagram.Row> rows) {
  static final int HEADER = 30;
  static final int ROW = 20;
  static final int PADDING = 10;
  static final int KEYS = 40;

  private static final double CELL = 7.3;

  private static final int LONGEST_TEXT = 48;

  /** Shows every key column, and the first of the others. */
  static Card of(Diagram.Box box, int mostRows) {
    List<Diagram.Row> all = box.rows();
    return new Card(
        box,
        IntStream.range(0, all.size())
            .filter(i -> i < mostRows || !all.get(i).keys().isEmpty())
            .mapToObj(all::get)
            .toList());
  }

  static String fit(String line) {
    return line.codePointCount(0, line.length()) <= LONGEST_TEXT
        ? line
        : line.substring(0, line.offsetByCodePoints(0, LONGEST_TEXT - 1)) + "…";
  }

  static int width(String text) {
    return (int) Math.ceil(CELL * Words.cells(fit(text)));
  }

  static String type(Diagram.Row row) {
    return row.type() + (row.nullable() ? "?" : "");
  }

  int width() {
    int widest =
        rows.stream().mapToInt(row -> width(row.label()) + width(type(row))).max().orElse(0);
    return 2 * PADDING + Math.max(Math.max(width(box.label()) * 14 / 12, 160), KEYS + widest + 16);
  }

  int height() {
    return HEADER + ROW * (rows.size() + (hidden() > 0 ? 1 : 0)) + 4;
  }

  int hidden() {
    return box.rows().size() - rows.size();
  }

  /** Returns the height at which a link to these columns meets the box: the middle of the first. */
  int anchor(List<String> columns) {

    return IntStream.range(0, rows.size())
        .filter(i -> columns.stream().anyMatch(rows.get(i).name()::equalsIgnoreCase))
        .map(i -> HEADER + ROW * i + ROW / 2)
        .findFirst()
        .orElse(HEADER / 2);
  }
}

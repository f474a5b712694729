package dev.deltarecords.lineage.internal.drawing;

import dev.deltarecords.lineage.internal.drawing.Drawing.Edge;
import dev.deltarecords.lineage.internal.drawing.Drawing.Panel;
import dev.deltarecords.lineage.internal.drawing.Drawing.Row;
import dev.deltarecords.lineage.internal.drawing.Drawing.Swatch;

/** Writes a drawing for Graphviz: a table-shaped node per panel, and a port per row. */
public final class DotWriter {
  private static final int LABEL_CELLS = 120;
  private static final int DETAIL_CELLS = 60;

  private DotWriter() {}

  /** Returns a left-to-right digraph, whose name must be a plain identifier. */
  public static String write(Drawing drawing, String name) {
    StringBuilder dot = new StringBuilder("digraph " + name + " {\n");
    dot.append("  rankdir=LR;\n  ranksep=1.2;\n  labelloc=t;\n  fontname=\"Helvetica\";\n")
        .append("  label=<" + text(drawing.title(), LABEL_CELLS) + ">;\n")
        .append("  node [shape=plaintext, margin=0, fontname=\"Helvetica\", fontsize=11];\n");
    for (int i = 0; i < drawing.panels().size(); i++) {
      panel(dot, i, drawing.panels().get(i));
    }
    for (Edge edge : drawing.edges()) {
      dot.append(
          "  p"
              + edge.from().panel()
              + ":r"
              + edge.from().row()
              + ":e -> p"
              + edge.to().panel()
              + ":r"
              + edge.to().row()
              + ":w [color=\""
              + Markup.escape(edge.colour())
              + "\"];\n");
    }
    return dot.append("}\n").toString();
  }

  private static void panel(StringBuilder dot, int index, Panel panel) {
    dot.append(
            "  p"
                + index
                + " [label=<<TABLE BORDER=\"0\" CELLBORDER=\"1\" CELLSPACING=\"0\" CELLPADDING=\"4\" COLOR=\"#cbd5e1\">\n")
        .append(
            "    <TR><TD BGCOLOR=\""
                + Markup.escape(panel.colour())
                + "\">"
                + font("#e2e8f0", 9, panel.subtitle(), LABEL_CELLS))
        .append("<BR/>" + font("#ffffff", 12, panel.title(), LABEL_CELLS) + "</TD></TR>\n");
    for (int i = 0; i < panel.rows().size(); i++) {
      Row row = panel.rows().get(i);
      Swatch badge = row.badge();
      dot.append("    <TR><TD PORT=\"r" + i + "\" ALIGN=\"LEFT\" BALIGN=\"LEFT\">")
          .append(badge == null ? "" : font(badge.colour(), 9, badge.label() + " ", LABEL_CELLS))
          .append(text(row.label(), LABEL_CELLS))
          .append(row.aside().isEmpty() ? "" : font("#566275", 9, " " + row.aside(), DETAIL_CELLS))
          .append(
              row.detail().isEmpty()
                  ? ""
                  : "<BR/>" + font("#566275", 9, row.detail(), DETAIL_CELLS))
          .append("</TD></TR>\n");
    }
    dot.append("  </TABLE>>];\n");
  }

  private static String font(String colour, int size, String text, int cells) {
    return "<FONT COLOR=\""
        + Markup.escape(colour)
        + "\" POINT-SIZE=\""
        + size
        + "\">"
        + text(text, cells)
        + "</FONT>";
  }

  /** Graphviz rejects an empty element, and expands sequences such as backslash-N even here. */
  private static String text(String text, int cells) {
    return text.isEmpty()
        ? " "
        : Markup.escape(Markup.fit(text, cells)).replace("\\", "\\\\").replace("]", "&#93;");
  }
}

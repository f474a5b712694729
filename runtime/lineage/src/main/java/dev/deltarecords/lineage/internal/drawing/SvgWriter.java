package dev.deltarecords.lineage.internal.drawing;

import static dev.deltarecords.lineage.internal.drawing.PanelShape.CELL;
import static dev.deltarecords.lineage.internal.drawing.PanelShape.HEADER;
import static dev.deltarecords.lineage.internal.drawing.PanelShape.PADDING;
import static dev.deltarecords.lineage.internal.drawing.PanelShape.SMALL_CELL;

import dev.deltarecords.lineage.internal.drawing.Drawing.Anchor;
import dev.deltarecords.lineage.internal.drawing.Drawing.Edge;
import dev.deltarecords.lineage.internal.drawing.Drawing.Panel;
import dev.deltarecords.lineage.internal.drawing.Drawing.Row;
import dev.deltarecords.lineage.internal.drawing.Drawing.Swatch;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Writes a drawing as SVG that needs no style sheet, font or script. */
public final class SvgWriter {
  private static final int MARGIN = 24;
  private static final int MIN_WIDTH = 640;
  private static final String INK = "#0f172a";
  private static final String QUIET = "#566275";
  private static final String MAIN = "font-size=\"12\"";
  private static final String SMALL = "font-size=\"10\"";

  private final Drawing drawing;
  private final Layout layout;
  private final int width;
  private final StringBuilder svg = new StringBuilder();

  private SvgWriter(Drawing drawing) {
    this.drawing = drawing;
    this.layout = new Layout(drawing);
    this.width = Math.max(MIN_WIDTH, layout.width());
  }

  /** Returns the SVG document, which can also stand inside an HTML page. */
  public static String write(Drawing drawing) {
    return new SvgWriter(drawing).document();
  }

  private String document() {
    int top = heading();
    add("<g transform=\"translate(%d %d)\">\n", MARGIN, top);
    edges();
    for (int i = 0; i < drawing.panels().size(); i++) {
      panel(i);
    }
    int fullWidth = width + 2 * MARGIN;
    int fullHeight = top + layout.height() + MARGIN;
    return String.format(
        Locale.ROOT,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %1$d %2$d\""
            + " font-family=\"Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace\">\n"
            + "<rect width=\"%1$d\" height=\"%2$d\" fill=\"#f8fafc\"/>\n%s</g>\n</svg>\n",
        fullWidth,
        fullHeight,
        svg);
  }

  /** Writes title, captions and legend, and returns the height they take. */
  private int heading() {
    int y = MARGIN + 12;
    text(
        MARGIN,
        y,
        "font-size=\"16\" font-weight=\"bold\"",
        INK,
        fit(drawing.title(), width, CELL * 16 / 12));
    for (String caption : drawing.captions()) {
      y += 19;
      text(MARGIN, y, MAIN, QUIET, fit(caption, width, CELL));
    }
    int x = MARGIN + width;
    for (Swatch swatch : drawing.legend()) {
      int needed = (int) (Markup.cells(swatch.label()) * SMALL_CELL) + 30;
      if (x + needed > MARGIN + width) {
        x = MARGIN;
        y += 22;
      }
      add(
          "<rect x=\"%d\" y=\"%d\" width=\"10\" height=\"10\" rx=\"2\" fill=\"%s\"/>",
          x, y - 9, Markup.escape(swatch.colour()));
      text(x + 14, y, SMALL, QUIET, swatch.label());
      x += needed;
    }
    return y + MARGIN;
  }

  /** Draws the arrows into the last column on top, and boldest, so that others cannot bury them. */
  private void edges() {
    List<String> colours = drawing.edges().stream().map(Edge::colour).distinct().toList();
    svg.append("<defs>\n");
    for (int i = 0; i < colours.size(); i++) {
      add(
          "<marker id=\"head%d\" markerUnits=\"userSpaceOnUse\" markerWidth=\"8\" markerHeight=\"8\" refX=\"8\" refY=\"4\">"
              + "<path d=\"M0 0L8 4L0 8z\" fill=\"%s\"/></marker>\n",
          i, Markup.escape(colours.get(i)));
    }
    svg.append("</defs>\n<g fill=\"none\">\n");
    for (Edge edge :
        drawing.edges().stream().sorted(Comparator.comparing(this::isFinal)).toList()) {
      add(
          "<path class=\"edge\" data-from=\"%s\" data-to=\"%s\" d=\"%s\" stroke=\"%s\" %s marker-end=\"url(#head%d)\"/>\n",
          edge.from().id(),
          edge.to().id(),
          layout.path(edge),
          Markup.escape(edge.colour()),
          isFinal(edge) ? "stroke-width=\"1.6\"" : "stroke-width=\"1.1\" opacity=\"0.7\"",
          colours.indexOf(edge.colour()));
    }
    svg.append("</g>\n");
  }

  private boolean isFinal(Edge edge) {
    return drawing.panels().get(edge.to().panel()).placement() == Drawing.Placement.LAST;
  }

  private void panel(int index) {
    Panel panel = drawing.panels().get(index);
    int panelWidth = layout.width(index);
    String colour = Markup.escape(panel.colour());
    add(
        "<g class=\"panel\" transform=\"translate(%d %d)\">\n",
        layout.left(index), layout.top(index));
    add(
        "<rect width=\"%d\" height=\"%d\" rx=\"6\" fill=\"#fff\" stroke=\"%s\"/>\n",
        panelWidth, layout.shape(index).height, colour);
    add(
        "<g><title>%s</title><path d=\"M0 %dV6Q0 0 6 0H%dq6 0 6 6V%2$dz\" fill=\"%s\"/>",
        Markup.escape((panel.subtitle() + " " + panel.title()).strip()),
        HEADER,
        panelWidth - 6,
        colour);
    text(
        PADDING, 15, SMALL, "#e2e8f0", fit(panel.subtitle(), panelWidth - 2 * PADDING, SMALL_CELL));
    text(
        PADDING,
        31,
        MAIN + " font-weight=\"bold\"",
        "#fff",
        fit(panel.title(), panelWidth - 2 * PADDING, CELL));
    svg.append("</g>\n");
    for (int i = 0; i < panel.rows().size(); i++) {
      row(new Anchor(index, i), panel.rows().get(i));
    }
    svg.append("</g>\n");
  }

  private void row(Anchor anchor, Row row) {
    PanelShape shape = layout.shape(anchor.panel());
    int panelWidth = layout.width(anchor.panel());
    int top = shape.top(anchor.row());
    int x = PADDING + shape.badgeWidth;
    int room = panelWidth - x - PADDING;
    add(
        "<g class=\"row\" id=\"%s\"><title>%s</title><rect x=\"1\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
        anchor.id(),
        Markup.escape(row.tooltip()),
        top,
        panelWidth - 2,
        shape.top(anchor.row() + 1) - top,
        anchor.row() % 2 == 0 ? "#fff" : "#f4f6f9");
    Swatch badge = row.badge();
    if (badge != null) {
      add(
          "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"14\" rx=\"3\" fill=\"%s\"/>",
          PADDING, top + 4, shape.badgeWidth - 6, Markup.escape(badge.colour()));
      text(
          PADDING + (shape.badgeWidth - 6) / 2,
          top + 15,
          SMALL + " font-weight=\"bold\" text-anchor=\"middle\"",
          "#fff",
          badge.label());
    }
    text(x, top + 15, MAIN, INK, fit(row.label(), room - PanelShape.asideWidth(row), CELL));
    text(
        panelWidth - PADDING,
        top + 15,
        SMALL + " text-anchor=\"end\"",
        QUIET,
        PanelShape.aside(row));
    text(x, top + 29, SMALL, QUIET, fit(row.detail(), room, SMALL_CELL));
    svg.append("</g>\n");
  }

  private void text(int x, int y, String style, String colour, String text) {
    if (!text.isEmpty()) {
      add(
          "<text x=\"%d\" y=\"%d\" %s fill=\"%s\">%s</text>\n",
          x, y, style, colour, Markup.escape(text));
    }
  }

  private static String fit(String text, double room, double cell) {
    return Markup.fit(text, (int) (room / cell));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  private void add(String format, Object... arguments) {
    svg.append(String.format(Locale.ROOT, format, arguments));
  }
}

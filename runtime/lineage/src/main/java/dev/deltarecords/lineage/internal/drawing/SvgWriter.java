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

/** Paints a laid-out drawing as SVG. */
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
  private final Svg svg = new Svg();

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
    svg.add("<g transform=\"translate(%d %d)\">\n", MARGIN, top);
    edges();
    for (int i = 0; i < drawing.panels().size(); i++) {
      panel(i);
    }
    svg.add("</g>\n");
    return svg.document(width + 2 * MARGIN, top + layout.height() + MARGIN, "#f8fafc");
  }

  /** Writes title, captions and legend, and returns the height they take. */
  private int heading() {
    int y = MARGIN + 12;
    svg.text(
        MARGIN,
        y,
        "font-size=\"16\" font-weight=\"bold\"",
        INK,
        fit(drawing.title(), width, CELL * 16 / 12));
    for (String caption : drawing.captions()) {
      y += 19;
      svg.text(MARGIN, y, MAIN, QUIET, fit(caption, width, CELL));
    }
    int x = MARGIN + width;
    for (Swatch swatch : drawing.legend()) {
      int needed = (int) (Markup.cells(swatch.label()) * SMALL_CELL) + 30;
      if (x + needed > MARGIN + width) {
        x = MARGIN;
        y += 22;
      }
      svg.add(
          "<rect x=\"%d\" y=\"%d\" width=\"10\" height=\"10\" rx=\"2\" fill=\"%s\"/>",
          x, y - 9, Markup.escape(swatch.colour()));
      svg.text(x + 14, y, SMALL, QUIET, swatch.label());
      x += needed;
    }
    return y + MARGIN;
  }

  /** Draws the arrows into the last column on top, and boldest, so that others cannot bury them. */
  private void edges() {
    List<String> colours = drawing.edges().stream().map(Edge::colour).distinct().toList();
    svg.add("<defs>\n");
    for (int i = 0; i < colours.size(); i++) {
      svg.add(
          "<marker id=\"head%d\" markerUnits=\"userSpaceOnUse\" markerWidth=\"8\" markerHeight=\"8\" refX=\"8\" refY=\"4\">"
              + "<path d=\"M0 0L8 4L0 8z\" fill=\"%s\"/></marker>\n",
          i, Markup.escape(colours.get(i)));
    }
    svg.add("</defs>\n<g fill=\"none\">\n");
    for (Edge edge :
        drawing.edges().stream().sorted(Comparator.comparing(this::isFinal)).toList()) {
      svg.add(
          "<path class=\"edge\" data-from=\"%s\" data-to=\"%s\" d=\"%s\" stroke=\"%s\" %s marker-end=\"url(#head%d)\"/>\n",
          edge.from().id(),
          edge.to().id(),
          layout.path(edge),
          Markup.escape(edge.colour()),
          isFinal(edge) ? "stroke-width=\"1.6\"" : "stroke-width=\"1.1\" opacity=\"0.7\"",
          colours.indexOf(edge.colour()));
    }
    svg.add("</g>\n");
  }

  private boolean isFinal(Edge edge) {
    return drawing.panels().get(edge.to().panel()).placement() == Drawing.Placement.LAST;
  }

  private void panel(int index) {
    Panel panel = drawing.panels().get(index);
    int panelWidth = layout.width(index);
    String colour = Markup.escape(panel.colour());
    svg.add(
        "<g class=\"panel\" transform=\"translate(%d %d)\">\n",
        layout.left(index), layout.top(index));
    svg.add(
        "<rect width=\"%d\" height=\"%d\" rx=\"6\" fill=\"#fff\" stroke=\"%s\"/>\n",
        panelWidth, layout.shape(index).height, colour);
    svg.add(
        "<g><title>%s</title><path d=\"M0 %dV6Q0 0 6 0H%dq6 0 6 6V%2$dz\" fill=\"%s\"/>",
        Markup.escape((panel.subtitle() + " " + panel.title()).strip()),
        HEADER,
        panelWidth - 6,
        colour);
    svg.text(
        PADDING, 15, SMALL, "#e2e8f0", fit(panel.subtitle(), panelWidth - 2 * PADDING, SMALL_CELL));
    svg.text(
        PADDING,
        31,
        MAIN + " font-weight=\"bold\"",
        "#fff",
        fit(panel.title(), panelWidth - 2 * PADDING, CELL));
    svg.add("</g>\n");
    for (int i = 0; i < panel.rows().size(); i++) {
      row(new Anchor(index, i), panel.rows().get(i));
    }
    svg.add("</g>\n");
  }

  private void row(Anchor anchor, Row row) {
    PanelShape shape = layout.shape(anchor.panel());
    int panelWidth = layout.width(anchor.panel());
    int top = shape.top(anchor.row());
    int x = PADDING + shape.badgeWidth;
    int room = panelWidth - x - PADDING;
    svg.add(
        "<g class=\"row\" id=\"%s\"><title>%s</title><rect x=\"1\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
        anchor.id(),
        Markup.escape(row.tooltip()),
        top,
        panelWidth - 2,
        shape.top(anchor.row() + 1) - top,
        anchor.row() % 2 == 0 ? "#fff" : "#f4f6f9");
    Swatch badge = row.badge();
    if (badge != null) {
      svg.add(
          "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"14\" rx=\"3\" fill=\"%s\"/>",
          PADDING, top + 4, shape.badgeWidth - 6, Markup.escape(badge.colour()));
      svg.text(
          PADDING + (shape.badgeWidth - 6) / 2,
          top + 15,
          SMALL + " font-weight=\"bold\" text-anchor=\"middle\"",
          "#fff",
          badge.label());
    }
    svg.text(x, top + 15, MAIN, INK, fit(row.label(), room - PanelShape.asideWidth(row), CELL));
    svg.text(
        panelWidth - PADDING,
        top + 15,
        SMALL + " text-anchor=\"end\"",
        QUIET,
        PanelShape.aside(row));
    svg.text(x, top + 29, SMALL, QUIET, fit(row.detail(), room, SMALL_CELL));
    svg.add("</g>\n");
  }

  private static String fit(String text, double room, double cell) {
    return Markup.fit(text, (int) (room / cell));
  }
}

package dev.deltarecords.commands.internal.diagram;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.commands.internal.console.Words;
import dev.deltarecords.lineage.internal.drawing.Svg;
import java.util.List;
import java.util.Map;

/** Paints a laid-out diagram as SVG. */
final class SvgDiagram {
  private static final String LEGEND = "PK primary key   FK foreign key   ? nullable";
  private static final int MOST_ROWS = 40;
  private static final int MOST_FULL_TABLES = 20;
  private static final int TOP = 56;
  private static final int MARGIN = 12;
  private static final String INK = "#0f172a";
  private static final String QUIET = "#475569";
  private static final String MAIN = "font-size='12'";
  private static final String BOLD = " font-weight='bold'";

  private final Svg svg = new Svg();

  private SvgDiagram() {}

  static String write(Diagram diagram) {
    return new SvgDiagram().picture(diagram.title(), Layout.of(diagram, MOST_ROWS));
  }

  /**
   * Returns the dictionary's page. Each table has a page there, so a large picture shows only keys.
   */
  static String page(String title, Map<String, Object> data, Diagram diagram) {
    Layout layout = Layout.of(diagram, diagram.boxes().size() > MOST_FULL_TABLES ? 0 : MOST_ROWS);
    return Svg.page(
        title,
        SvgDiagram.class,
        "dictionary",
        data,
        new SvgDiagram().picture(diagram.title(), layout));
  }

  private String picture(String title, Layout layout) {
    int width =
        Math.max(
                layout.width(),
                Math.max(Card.width(LEGEND), Card.width(title) * 16 / 12) + 2 * MARGIN)
            + 2 * MARGIN;
    svg.add(
        "<defs><marker id='arrow' viewBox='0 0 10 10' refX='10' refY='5' markerWidth='10' markerHeight='10' markerUnits='userSpaceOnUse' orient='auto'><path d='M0 1L10 5L0 9z' fill='#2563eb'/></marker></defs>\n");
    svg.text(2 * MARGIN, 30, "font-size='16'" + BOLD, INK, Card.fit(title));
    svg.text(2 * MARGIN, 50, MAIN + " xml:space='preserve'", QUIET, LEGEND);
    svg.add("<g transform='translate(%d %d)'>\n", MARGIN, TOP);
    layout.cards().forEach(this::card);
    layout.routes().forEach(this::link);
    svg.add("</g>\n");
    return svg.document(width, layout.height() + TOP + MARGIN, "#ffffff");
  }

  private void card(Card card, Layout.Point at) {
    Diagram.Box box = card.box();
    int width = card.width();
    svg.add("<g class='table' transform='translate(%d %d)'>", at.x(), at.y());
    svg.title((box.name() + "\n" + box.comment()).strip());
    svg.add(
        "<rect width='%d' height='%d' fill='#f8fafc' stroke='#64748b'%s/>\n",
        width, card.height(), box.managed() ? "" : " stroke-dasharray='4 3'");
    svg.add(
        "<rect width='%d' height='%d' fill='%s'/>\n",
        width, Card.HEADER - 2, box.managed() ? "#1e3a5f" : "#64748b");
    svg.text(Card.PADDING, 19, "font-size='14'" + BOLD, "#ffffff", Card.fit(box.label()));
    int y = Card.HEADER;
    for (Diagram.Row row : card.rows()) {
      row(row, y, width);
      y += Card.ROW;
    }
    if (card.hidden() > 0) {
      String more = Words.count(card.hidden(), "more column");
      svg.text(Card.PADDING, y + 14, MAIN, QUIET, "… " + more);
    }
    svg.add("</g>\n");
  }

  private void row(Diagram.Row row, int y, int width) {
    boolean primary = row.keys().contains("PK");
    svg.add("<g class='row'>");
    svg.title((row.name() + " " + row.type() + "\n" + row.comment()).strip());
    svg.add("<rect x='1' y='%d' width='%d' height='%d' fill='#f8fafc'/>\n", y, width - 2, Card.ROW);
    svg.text(
        Card.PADDING,
        y + 14,
        "font-size='10'" + BOLD,
        primary ? "#b45309" : "#2563eb",
        String.join(" ", row.keys()));
    svg.text(
        Card.PADDING + Card.KEYS, y + 14, primary ? MAIN + BOLD : MAIN, INK, Card.fit(row.label()));
    svg.text(
        width - Card.PADDING, y + 14, MAIN + " text-anchor='end'", QUIET, Card.fit(Card.type(row)));
    svg.add("</g>\n");
  }

  private void link(Diagram.Link link, List<Layout.Point> route) {
    svg.add("<g class='key'>");
    svg.title(link.description());
    svg.add(
        "<path d='M%s' fill='none' stroke='#2563eb' stroke-width='1.5' stroke-linejoin='round' marker-end='url(#arrow)'/>\n",
        route.stream().map(point -> point.x() + " " + point.y()).collect(joining("L")));
    svg.add(
        "<circle cx='%d' cy='%d' r='3' fill='#2563eb'/></g>\n", route.get(0).x(), route.get(0).y());
  }
}

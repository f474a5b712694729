package dev.deltarecords.commands.internal.diagram;

import static dev.deltarecords.lineage.internal.drawing.Markup.escape;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;

/** Writes a picture that needs no other file. */
final class SvgDiagram {
  private static final String LEGEND = "PK primary key   FK foreign key   ? nullable";
  private static final int TOP = 56;
  private static final int MARGIN = 12;

  private final StringBuilder svg = new StringBuilder();

  private SvgDiagram() {}

  static String write(Diagram diagram) {
    return new SvgDiagram().picture(diagram.title(), Layout.of(diagram));
  }

  private String picture(String title, Layout layout) {
    int width =
        Math.max(
                layout.width(),
                Math.max(Card.width(LEGEND), Card.width(title) * 16 / 12) + 2 * MARGIN)
            + 2 * MARGIN;
    int height = layout.height() + TOP + MARGIN;
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' font-family='Menlo, Consolas, DejaVu Sans Mono, monospace' font-size='12' fill='#0f172a'>",
        width, height, width, height);
    add(
        "<defs><marker id='arrow' viewBox='0 0 10 10' refX='10' refY='5' markerWidth='10' markerHeight='10' markerUnits='userSpaceOnUse' orient='auto'><path d='M0 1L10 5L0 9z' fill='#2563eb'/></marker></defs>");
    add("<rect width='%d' height='%d' fill='#ffffff'/>", width, height);
    add("<text x='%d' y='30' font-size='16' font-weight='bold'>%s</text>", 2 * MARGIN, text(title));
    add("<text x='%d' y='50' fill='#475569' xml:space='preserve'>%s</text>", 2 * MARGIN, LEGEND);
    add("<g transform='translate(%d %d)'>", MARGIN, TOP);
    layout.cards().forEach(this::card);
    layout.routes().forEach(this::link);
    add("</g>\n</svg>");
    return svg.toString();
  }

  private void card(Card card, Layout.Point at) {
    Diagram.Box box = card.box();
    int width = card.width();
    add("<g class='table' transform='translate(%d %d)'>", at.x(), at.y());
    add("<title>%s</title>", escape((box.name() + "\n" + box.comment()).strip()));
    add(
        "<rect width='%d' height='%d' fill='#f8fafc' stroke='#64748b'%s/>",
        width, card.height(), box.managed() ? "" : " stroke-dasharray='4 3'");
    add(
        "<rect width='%d' height='%d' fill='%s'/>",
        width, Card.HEADER - 2, box.managed() ? "#1e3a5f" : "#64748b");
    add(
        "<text x='%d' y='19' font-size='14' font-weight='bold' fill='#ffffff'>%s</text>",
        Card.PADDING, text(box.label()));
    int y = Card.HEADER;
    for (Diagram.Row row : card.rows()) {
      row(row, y, width);
      y += Card.ROW;
    }
    if (card.hidden() > 0) {
      add(
          "<text x='%d' y='%d' fill='#475569'>… %s</text>",
          Card.PADDING,
          y + 14,
          card.hidden() + (card.hidden() == 1 ? " more column" : " more columns"));
    }
    add("</g>");
  }

  private void row(Diagram.Row row, int y, int width) {
    boolean primary = row.keys().contains("PK");
    add(
        "<g class='row'><title>%s</title>",
        escape((row.name() + " " + row.type() + "\n" + row.comment()).strip()));
    add("<rect x='1' y='%d' width='%d' height='%d' fill='#f8fafc'/>", y, width - 2, Card.ROW);
    if (!row.keys().isEmpty()) {
      add(
          "<text x='%d' y='%d' font-size='10' font-weight='bold' fill='%s'>%s</text>",
          Card.PADDING, y + 14, primary ? "#b45309" : "#2563eb", String.join(" ", row.keys()));
    }
    add(
        "<text x='%d' y='%d'%s>%s</text>",
        Card.PADDING + Card.KEYS, y + 14, primary ? " font-weight='bold'" : "", text(row.label()));
    add(
        "<text x='%d' y='%d' text-anchor='end' fill='#475569'>%s</text></g>",
        width - Card.PADDING, y + 14, text(Card.type(row)));
  }

  private void link(Diagram.Link link, List<Layout.Point> route) {
    add("<g class='key'><title>%s</title>", escape(link.description()));
    add(
        "<path d='M%s' fill='none' stroke='#2563eb' stroke-width='1.5' stroke-linejoin='round' marker-end='url(#arrow)'/>",
        route.stream().map(point -> point.x() + " " + point.y()).collect(joining("L")));
    add("<circle cx='%d' cy='%d' r='3' fill='#2563eb'/></g>", route.get(0).x(), route.get(0).y());
  }

  private static String text(String text) {
    return escape(Card.fit(text));
  }

  @SuppressWarnings("AnnotateFormatMethod") // That annotation would be one more dependency.
  private void add(String format, Object... arguments) {
    svg.append(String.format(Locale.ROOT, format, arguments)).append('\n');
  }
}

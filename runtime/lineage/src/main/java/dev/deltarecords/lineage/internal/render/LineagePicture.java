package dev.deltarecords.lineage.internal.render;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.lineage.internal.drawing.Drawing;
import dev.deltarecords.lineage.internal.drawing.Drawing.Anchor;
import dev.deltarecords.lineage.internal.drawing.Drawing.Edge;
import dev.deltarecords.lineage.internal.drawing.Drawing.Panel;
import dev.deltarecords.lineage.internal.drawing.Drawing.Placement;
import dev.deltarecords.lineage.internal.drawing.Drawing.Row;
import dev.deltarecords.lineage.internal.drawing.Drawing.Swatch;
import dev.deltarecords.lineage.internal.drawing.HtmlWriter;
import dev.deltarecords.lineage.result.ColumnInput;
import dev.deltarecords.lineage.result.ColumnLineage;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.CteColumn;
import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.SourceColumn;
import dev.deltarecords.lineage.result.TableName;
import dev.deltarecords.lineage.result.TransformationType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Draws a result: tables at the left, CTEs as steps in between, and the output at the right. */
public final class LineagePicture {
  /** The title of a page that is not given one. */
  public static final String TITLE = "Column lineage";

  private static final String TABLE_COLOUR = "#475569";
  private static final String CTE_COLOUR = "#0f766e";
  private static final String OUTPUT_COLOUR = "#1e3a8a";
  private static final int CAPTION_NOTES = 4;

  private final Lineage lineage;
  private final List<Panel> panels = new ArrayList<>();
  private final Map<ColumnInput, Anchor> anchors = new HashMap<>();
  private final Map<Anchor, ColumnLineage> computed = new LinkedHashMap<>();

  private LineagePicture(Lineage lineage) {
    this.lineage = lineage;
  }

  /** Returns the drawing of a result. */
  public static Drawing of(Lineage lineage) {
    return new LineagePicture(lineage).draw();
  }

  /** Returns the HTML page of a result. */
  public static String page(Lineage lineage, String title) {
    return HtmlWriter.write(of(lineage), title, lineage.toJson());
  }

  /** Returns a type's colour, with the short word that its badge has. */
  public static Swatch badge(TransformationType type) {
    return switch (type) {
      case IDENTITY -> new Swatch("ID", "#6b7280");
      case EXPRESSION -> new Swatch("EXPR", "#2563eb");
      case AGGREGATE -> new Swatch("AGG", "#f59e0b");
      case WINDOW -> new Swatch("WIN", "#7c3aed");
      case LITERAL -> new Swatch("LIT", "#10b981");
      case GROUPING -> new Swatch("GRP", "#dc2626");
      case GENERATOR -> new Swatch("GEN", "#14b8a6");
      case OUTER_REFERENCE -> new Swatch("OUT", "#94a3b8");
    };
  }

  private Drawing draw() {
    usedColumns().forEach(this::table);
    lineage
        .ctes()
        .forEach(
            (name, columns) -> {
              for (int i = 0; i < columns.size(); i++) {
                anchors.put(new CteColumn(name, i), new Anchor(panels.size(), i));
              }
              step(name, "CTE", CTE_COLOUR, Placement.BY_EDGES, columns);
            });
    TableName target = lineage.targetTable();
    step(
        "Output",
        target == null ? lineage.planKind().name() : target.fqn(),
        OUTPUT_COLOUR,
        Placement.LAST,
        lineage.columns());
    return new Drawing(
        lineage.planKind() + " · " + lineage.operation() + (target == null ? "" : " → " + target),
        captions(),
        Stream.of(TransformationType.values())
            .map(type -> new Swatch(type.name(), badge(type).colour()))
            .toList(),
        panels,
        edges());
  }

  /** Returns the columns to show for each table, with what they are used for if not as a source. */
  private Map<TableName, Map<String, Set<String>>> usedColumns() {
    Map<TableName, Map<String, Set<String>>> tables =
        new TreeMap<>(Comparator.comparing(TableName::fqn));
    List<SourceColumn> sources =
        Stream.concat(
                lineage.ctes().values().stream().flatMap(List::stream), lineage.columns().stream())
            .flatMap(column -> column.sources().stream())
            .toList();
    sources.forEach(source -> purposes(tables, source));
    for (ColumnUse use : lineage.uses()) {
      if (use.kind().affectsRows()) {
        purposes(tables, use.column())
            .add(use.kind().name().toLowerCase(Locale.ROOT).replace('_', ' '));
      }
    }
    lineage.tablesRead().forEach(table -> tables.putIfAbsent(table, Map.of()));
    return tables;
  }

  /** Returns a column's entry, adding it if it is new. */
  private static Set<String> purposes(
      Map<TableName, Map<String, Set<String>>> tables, SourceColumn column) {
    return tables
        .computeIfAbsent(column.table(), unused -> new LinkedHashMap<>())
        .computeIfAbsent(column.column(), unused -> new LinkedHashSet<>());
  }

  private void table(TableName table, Map<String, Set<String>> columns) {
    List<Row> rows = new ArrayList<>();
    columns.forEach(
        (name, purposes) -> {
          SourceColumn column = new SourceColumn(table, name);
          String aside = String.join(", ", purposes);
          anchors.put(column, new Anchor(panels.size(), rows.size()));
          rows.add(
              new Row(
                  name,
                  aside,
                  "",
                  null,
                  column.fqn() + (aside.isEmpty() ? "" : "\nUsed for: " + aside)));
        });
    String namespace =
        Stream.of(table.catalog(), table.database()).filter(Objects::nonNull).collect(joining("."));
    panels.add(
        new Panel(
            table.table(),
            namespace.isEmpty() ? "table" : namespace,
            TABLE_COLOUR,
            Placement.FIRST,
            rows));
  }

  private void step(
      String title,
      String subtitle,
      String colour,
      Placement placement,
      List<ColumnLineage> columns) {
    List<Row> rows = new ArrayList<>();
    for (ColumnLineage column : columns) {
      computed.put(new Anchor(panels.size(), rows.size()), column);
      String label =
          column.name() + (column.dataType().isEmpty() ? "" : " :: " + column.dataType());
      String sources = column.sources().stream().map(SourceColumn::fqn).collect(joining(", "));
      rows.add(
          new Row(
              label,
              "",
              shortened(column),
              badge(column.transformationType()),
              label
                  + "\n"
                  + column.transformationType()
                  + ": "
                  + column.transformation()
                  + "\nSources: "
                  + (sources.isEmpty() ? "none" : sources)));
    }
    panels.add(new Panel(title, subtitle, colour, placement, rows));
  }

  /** Leaves table names out of an expression, since the arrows show them. */
  private static String shortened(ColumnLineage column) {
    String text = column.transformation();
    List<String> tables =
        column.sources().stream()
            .map(source -> source.table().fqn() + ".")
            .distinct()
            .sorted(Comparator.comparing(String::length).reversed())
            .toList();
    for (String table : tables) {
      text = text.replace(table, "");
    }
    return text.equals(column.name()) ? "" : text;
  }

  private List<Edge> edges() {
    List<Edge> edges = new ArrayList<>();
    computed.forEach(
        (to, column) -> {
          for (ColumnInput input : column.inputs()) {
            Anchor from = anchors.get(input);
            if (from != null) {
              edges.add(new Edge(from, to, badge(column.transformationType()).colour()));
            }
          }
        });
    return edges;
  }

  private List<String> captions() {
    List<String> captions = new ArrayList<>();
    captions.add(
        count(lineage.columns().size(), "column")
            + " · "
            + count(lineage.tablesRead().size(), "table")
            + " read · "
            + count(lineage.ctes().size(), "CTE")
            + (lineage.isComplete() ? "" : " · INCOMPLETE"));
    if (!lineage.sourceTables().isEmpty()) {
      captions.add(
          "From " + lineage.sourceTables().stream().map(TableName::table).collect(joining(", ")));
    }
    lineage.notes().stream().limit(CAPTION_NOTES).forEach(captions::add);
    if (lineage.notes().size() > CAPTION_NOTES) {
      captions.add(
          "The JSON has " + count(lineage.notes().size() - CAPTION_NOTES, "more note") + ".");
    }
    return captions;
  }

  private static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}

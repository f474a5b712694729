package dev.deltarecords.lineage.internal.render;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.lineage.result.ColumnLineage;
import dev.deltarecords.lineage.result.Lineage;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A result as lines of text. */
public final class TextReport {
  private TextReport() {}

  /** Returns the line that sets one file's report apart from the next. */
  public static String header(String file) {
    return line("=== " + file + " ===");
  }

  /** Returns the report. */
  public static String render(Lineage lineage) {
    List<String> lines = new ArrayList<>();
    lines.add("plan_kind = " + lineage.planKind());
    lines.add("operation = " + lineage.operation());
    lines.add("target = " + Objects.toString(lineage.targetTable(), "-"));
    lines.add("sources = " + list(lineage.sourceTables()));
    if (!lineage.uses().isEmpty()) {
      lines.add(
          "uses = "
              + list(
                  lineage.uses().stream()
                      .map(use -> use.column() + " (" + use.kind() + ")")
                      .toList()));
    }
    lineage.notes().forEach(note -> lines.add("note = " + note));
    if (!lineage.ctes().isEmpty()) {
      lines.add("ctes:");
      lineage
          .ctes()
          .forEach(
              (name, columns) -> {
                lines.add("  " + name + ":");
                columns.forEach(column -> lines.add("    " + row(column)));
              });
    }
    lines.add(lineage.columns().isEmpty() ? "columns: <none>" : "columns:");
    lineage.columns().forEach(column -> lines.add("  " + row(column)));
    return lines.stream().map(TextReport::line).collect(joining());
  }

  private static String row(ColumnLineage column) {
    return String.format(
        Locale.ROOT,
        "[%2d] %s :: %s | %s | sources=[%s] | expr=%s",
        column.ordinal(),
        column.name(),
        column.dataType().isEmpty() ? "?" : column.dataType(),
        column.transformationType(),
        list(column.sources()),
        column.transformation());
  }

  private static String list(List<?> items) {
    return items.isEmpty() ? "-" : items.stream().map(Object::toString).collect(joining(", "));
  }

  /** Spells out control characters, so that a name can neither fake a line nor drive a terminal. */
  private static String line(String text) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c)) {
        line.append(c == '\n' ? "\\n" : "\\u" + HexFormat.of().toHexDigits(c));
      } else {
        line.append(c);
      }
    }
    return line.append('\n').toString();
  }
}

package dev.deltarecords.commands.internal.diagram;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.table.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a Mermaid entity-relationship diagram, which its viewer lays out. */
final class MermaidDiagram {
  private MermaidDiagram() {}

  static String write(Diagram diagram) {
    List<String> lines = new ArrayList<>(List.of("erDiagram"));
    Map<TableName, String> ids = new HashMap<>();
    for (Diagram.Box box : diagram.boxes()) {
      String id = "t" + (ids.size() + 1);
      ids.put(box.name(), id);
      lines.add("  " + id + "[" + quoted(box.label()) + "] {");
      box.rows().forEach(row -> lines.add("    " + attribute(row)));
      lines.add("  }");
    }
    for (Diagram.Link link : diagram.links()) {
      lines.add(
          "  "
              + ids.get(link.key().references())
              + (link.optional() ? " |o--" : " ||--")
              + (link.unique() ? "o| " : "o{ ")
              + ids.get(link.from())
              + " : "
              + quoted(link.label()));
    }
    return String.join("\n", lines) + "\n";
  }

  /** Mermaid takes only plain words, so any other name or type is given in the comment. */
  private static String attribute(Diagram.Row row) {
    String name = row.name().replaceAll("\\W", "_").replaceFirst("(?i)^(?=[0-9]|(pk|fk|uk)$)", "_");
    String type = row.type().isEmpty() ? "unknown" : row.type().replaceFirst("\\W.*", "");
    String comment =
        ((name.equals(row.name()) ? "" : row.label())
                + " "
                + (type.equals(row.type()) ? "" : row.type()))
            .strip();
    return (type + " " + name + " " + String.join(", ", row.keys())).strip()
        + (comment.isEmpty() ? "" : " " + quoted(comment));
  }

  private static String quoted(String text) {
    return text.codePoints()
        .mapToObj(c -> "\"#%&<>\\`*~$".indexOf(c) >= 0 ? "#" + c + ";" : Character.toString(c))
        .collect(joining("", "\"", "\""));
  }
}

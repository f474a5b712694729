package dev.deltarecords.commands.internal.diagram;

import dev.deltarecords.domain.table.DesiredTable;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How a diagram is written. */
public enum DiagramFormat {
  SVG,
  HTML,
  MERMAID;

  /** Returns the format that a file's extension stands for. */
  public static Optional<DiagramFormat> of(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "svg" -> Optional.of(SVG);
      case "html", "htm" -> Optional.of(HTML);
      case "mmd", "mermaid" -> Optional.of(MERMAID);
      default -> Optional.empty();
    };
  }

  /** Draws the tables. The same tables give the same text. */
  public String render(List<DesiredTable> tables) {
    return switch (this) {
      case SVG -> SvgDiagram.write(Diagram.of(tables));
      case HTML -> DataDictionary.write(tables, Optional.empty());
      case MERMAID -> MermaidDiagram.write(Diagram.of(tables));
    };
  }
}

package dev.deltarecords.lineage;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.lineage.internal.drawing.DotWriter;
import dev.deltarecords.lineage.internal.drawing.SvgWriter;
import dev.deltarecords.lineage.internal.render.LineagePicture;
import dev.deltarecords.lineage.internal.render.OpenLineageFacet;
import dev.deltarecords.lineage.internal.render.TextReport;
import dev.deltarecords.lineage.result.Lineage;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The forms a result can be written in. Each is deterministic and ends in a line feed. */
public enum LineageFormat {
  /** The whole result. */
  JSON(".json"),
  /** A summary with one line per column. */
  TEXT(".txt", ".text"),
  /** A picture that needs no other file. */
  SVG(".svg"),
  /** The same picture for Graphviz. */
  DOT(".dot", ".gv"),
  /** One page with the picture, in which a click on a column lights up its path. */
  HTML(".html", ".htm"),
  /** An OpenLineage column-lineage facet, with input datasets in the namespace {@code spark}. */
  OPENLINEAGE(".openlineage.json");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> extensions;

  LineageFormat(String... extensions) {
    this.extensions = List.of(extensions);
  }

  /**
   * Returns the format that a file's extension stands for, in any letter case.
   *
   * @throws LineageException if there is none
   */
  public static LineageFormat of(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    if (name.endsWith(OPENLINEAGE.extension())) {
      return OPENLINEAGE;
    }
    for (LineageFormat format : values()) {
      if (format.extensions.stream().anyMatch(name::endsWith)) {
        return format;
      }
    }
    String known =
        Stream.of(values()).flatMap(format -> format.extensions.stream()).collect(joining(", "));
    throw new LineageException(
        file, "The extension names no format. Use one of " + known + ", or give the format.", null);
  }

  /** Returns the usual extension, with its dot. */
  public String extension() {
    return extensions.get(0);
  }

  /** Writes a result in this format. */
  public String render(Lineage lineage) {
    return switch (this) {
      case JSON -> lineage.toJson() + "\n";
      case TEXT -> TextReport.render(lineage);
      case SVG -> SvgWriter.write(LineagePicture.of(lineage));
      case DOT -> DotWriter.write(LineagePicture.of(lineage), "lineage");
      case HTML -> LineagePicture.page(lineage, LineagePicture.TITLE);
      case OPENLINEAGE -> OpenLineageFacet.render(lineage, "spark");
    };
  }
}

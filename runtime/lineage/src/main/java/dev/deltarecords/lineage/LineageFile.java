package dev.deltarecords.lineage;

import dev.deltarecords.lineage.internal.io.FileErrors;
import dev.deltarecords.lineage.internal.io.Json;
import dev.deltarecords.lineage.internal.io.PlanFiles;
import dev.deltarecords.lineage.internal.render.LineagePicture;
import dev.deltarecords.lineage.internal.render.TextReport;
import dev.deltarecords.lineage.result.Lineage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The lineage of a plan file, with that file's name: what the {@code lineage} command prints.
 *
 * @param name the file's name, without folders
 * @param lineage its lineage
 */
public record LineageFile(String name, Lineage lineage) {
  /**
   * Reads and analyses a file.
   *
   * @throws LineageException if it cannot be read or is not a plan
   */
  public static LineageFile read(Path file) {
    return new LineageFile(String.valueOf(file.getFileName()), Lineages.analyze(file));
  }

  /**
   * Lists the {@code .json} and {@code .json.gz} files directly in a folder, sorted by name. Hidden
   * files and the results that the {@code lineage} command saves are left out.
   *
   * @throws LineageException if the folder cannot be read
   */
  public static List<Path> plansIn(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(file -> PlanFiles.isPlan(String.valueOf(file.getFileName())))
          .filter(file -> !Files.isDirectory(file))
          .sorted(Comparator.comparing(Path::toString))
          .toList();
    } catch (IOException e) {
      throw new LineageException(
          folder, "The folder cannot be read: " + FileErrors.reason(e) + ".", e);
    }
  }

  /**
   * Returns the name without {@code .json} or {@code .json.gz}.
   *
   * @deprecated part of how the {@code lineage} command names its files; use {@link #name}
   */
  @Deprecated
  public String stem() {
    return PlanFiles.stem(name);
  }

  /**
   * Writes the lineage in a format, naming the file where the format has room: JSON is wrapped as
   * {@code {"file": ..., "lineage": ...}}, text starts with {@code === name ===}, and the HTML page
   * has the name in its title.
   */
  public String render(LineageFormat format) {
    return switch (format) {
      case JSON -> {
        Map<String, Object> wrapper = new LinkedHashMap<>();
        wrapper.put("file", name);
        wrapper.put("lineage", lineage.toMap());
        yield Json.write(wrapper, 2) + "\n";
      }
      case TEXT -> TextReport.header(name) + format.render(lineage);
      case HTML -> LineagePicture.page(lineage, LineagePicture.TITLE + ": " + name);
      default -> format.render(lineage);
    };
  }

  /**
   * Returns the name that {@link #saveIn} uses, such as {@code orders.lineage.svg}. Plans from
   * different folders can share it, so a caller that saves many should check for a clash.
   *
   * @deprecated choose a name, with {@link LineageFormat#extension}
   */
  @Deprecated
  public String outputName(LineageFormat format) {
    return PlanFiles.resultName(name, format.extension());
  }

  /**
   * Writes {@link #render} into a folder, which is made if needed, and returns the new file.
   *
   * @throws LineageException if it cannot be written
   * @deprecated use {@link Lineages#save}
   */
  @Deprecated
  public Path saveIn(Path folder, LineageFormat format) {
    Path file = folder.resolve(outputName(format));
    Lineages.write(file, render(format));
    return file;
  }
}

package dev.deltarecords.lineage;

import dev.deltarecords.lineage.internal.io.AtomicFiles;
import dev.deltarecords.lineage.internal.io.FileErrors;
import dev.deltarecords.lineage.internal.render.LineagePicture;
import dev.deltarecords.lineage.internal.render.OpenLineageFacet;
import dev.deltarecords.lineage.result.Lineage;
import java.io.IOException;
import java.nio.file.Path;

/**
 * One call from a plan to its lineage, in any format.
 *
 * <p>Each {@code input} is anything that {@link Plan#parse} takes, a {@link Plan}, or a result: a
 * {@link Lineage} or its JSON, which is used as it is. Every method throws {@link LineageException}
 * if the input is unusable or the output cannot be written.
 */
public final class Lineages {
  private Lineages() {}

  /** Returns the lineage of the input. */
  public static Lineage analyze(Object input) {
    if (input instanceof Lineage lineage) {
      return lineage;
    }
    return input instanceof Plan plan ? plan.analyze() : Input.of(input).lineage();
  }

  /** Returns the lineage of the input in a format. */
  public static String render(Object input, LineageFormat format) {
    return format.render(analyze(input));
  }

  /** Returns the HTML page with a title of your own. */
  public static String html(Object input, String title) {
    return LineagePicture.page(analyze(input), title);
  }

  /** Returns the OpenLineage facet, with its input datasets in a namespace of your own. */
  public static String openLineage(Object input, String namespace) {
    return OpenLineageFacet.render(analyze(input), namespace);
  }

  /** Writes the lineage to a file, in the format that the file's extension stands for. */
  public static void save(Object input, Path file) {
    save(input, file, LineageFormat.of(file));
  }

  /** Writes the lineage to a file, whole or not at all, making its folders as needed. */
  public static void save(Object input, Path file, LineageFormat format) {
    write(file, render(input, format));
  }

  static void write(Path file, String content) {
    // To Java, a URL is a relative path, which would be written into a new folder such as "s3:".
    if (file.toString().matches("(?s)(\\w[\\w+.-]+:|~)/.*")) {
      throw new LineageException(
          file,
          "Only files on this machine can be written. Give a plain path, with no scheme or ~.",
          null);
    }
    try {
      AtomicFiles.write(file, content);
    } catch (IOException e) {
      throw new LineageException(
          file, "The file cannot be written: " + FileErrors.reason(e) + ".", e);
    }
  }
}

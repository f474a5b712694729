package dev.deltarecords.processor.internal.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.deltarecords.processor.internal.emit.JavaSource;
import dev.deltarecords.processor.internal.source.Position;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.lang.model.element.Element;
import javax.tools.FileObject;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** The build's output folders. */
public final class Output {
  private final Round round;
  private final Filer filer;

  public Output(Round round) {
    this.round = round;
    this.filer = round.environment().getFiler();
  }

  /** Writes a source file, and tells the build tool which declarations it comes from. */
  public void write(JavaSource source, Collection<Position> origins) throws IOException {
    String name = source.qualifiedName();
    JavaFileObject file;
    try {
      file = filer.createSourceFile(name, elements(origins));
    } catch (FilerException alreadyAnInput) {
      // A build may hand back the file that it got last time. That is fine while it is current.
      if (isCurrent(source)) {
        return;
      }
      throw alreadyAnInput;
    }
    try (Writer writer = file.openWriter()) {
      writer.write(source.text());
    }
  }

  /** Returns whether an earlier build left this very class. */
  public boolean isCurrent(JavaSource source) {
    return round
        .generated(source.packageName(), source.simpleName())
        .filter(earlier -> earlier.digest().equals(source.digest()))
        .isPresent();
  }

  /** Returns the lines of a resource that an earlier build left; none if there is none. */
  public List<String> readLines(String path) {
    return read(path, Integer.MAX_VALUE).stream()
        .flatMap(bytes -> new String(bytes, UTF_8).lines())
        .filter(line -> !line.isBlank())
        .toList();
  }

  boolean exists(String path) {
    return read(path, 0).isPresent();
  }

  private Optional<byte[]> read(String path, int mostBytes) {
    try (InputStream in =
        filer.getResource(StandardLocation.CLASS_OUTPUT, "", path).openInputStream()) {
      return Optional.of(in.readNBytes(mostBytes));
    } catch (IOException absent) {
      // Compilers do not agree on which exception says that there is no such file.
      return Optional.empty();
    }
  }

  public void writeLines(String path, Collection<String> lines, Collection<Position> origins)
      throws IOException {
    FileObject file =
        filer.createResource(StandardLocation.CLASS_OUTPUT, "", path, elements(origins));
    try (OutputStream out = file.openOutputStream()) {
      out.write(lines.stream().map(line -> line + "\n").collect(joining()).getBytes(UTF_8));
    }
  }

  private Element[] elements(Collection<Position> origins) {
    return origins.stream().flatMap(at -> round.owner(at).stream()).toArray(Element[]::new);
  }
}

package dev.deltarecords.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.processor.SchemaProcessor;
import dev.deltarecords.processor.TableProcessor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles records with the processor, as a user's build does. */
final class CompiledRecords {
  private CompiledRecords() {}

  static List<DesiredTable> in(Path sources, Path scratch) throws IOException {
    try (URLClassLoader loader = load(sources, scratch)) {
      return Tables.discover(loader).toList();
    }
  }

  /** Returns a loader of the compiled classes, which the caller closes. */
  static URLClassLoader load(Path sources, Path scratch) throws IOException {
    Path classes = Files.createTempDirectory(scratch, "classes");
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-processor",
                SchemaProcessor.class.getName() + "," + TableProcessor.class.getName(),
                "-encoding",
                "UTF-8",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                classes.toString()));
    try (Stream<Path> files = Files.walk(sources)) {
      files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new));
    assertThat(status).withFailMessage(() -> errors.toString(UTF_8)).isZero();
    return new URLClassLoader(
        new URL[] {classes.toUri().toURL()}, CompiledRecords.class.getClassLoader());
  }
}

package dev.deltarecords.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.Engine;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sources and class paths for test compilations. */
final class Fixtures {
  static final Path ROOT = Path.of(System.getProperty("project.root"));
  private static final Path RESOURCES = ROOT.resolve("processor/src/test/resources");
  private static final String IMPORTS =
      "import dev.deltarecords.annotations.*; import java.math.*; import java.time.*;"
          + " import java.util.*; import org.jspecify.annotations.*; ";

  /** What a user's class path holds. */
  static final List<Path> LIBRARIES =
      locate(
          DeltaTable.class,
          DesiredTable.class,
          Engine.class,
          Nullable.class,
          JsonNode.class,
          com.fasterxml.jackson.core.TreeNode.class);

  static final List<Path> PROCESSOR_PATH =
      locate(TableProcessor.class, DeltaTable.class, DesiredTable.class);

  private Fixtures() {}

  /** Returns the files of a folder of test resources, by relative path. */
  static Map<String, String> folder(String name) {
    return read(RESOURCES.resolve(name));
  }

  /** Returns the Java files below a folder, by relative path. */
  static Map<String, String> read(Path folder) {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.filter(each -> each.toString().endsWith(".java")).toList()) {
        files.put(folder.relativize(path).toString().replace('\\', '/'), Files.readString(path));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  /** Puts code in a package, with the usual imports, and keeps its line numbers. */
  static String inPackage(String name, String code) {
    return "package " + name + "; " + IMPORTS + code;
  }

  /** Returns a {@code package-info.java} for schema {@code dev.<name>}. */
  static String packageInfo(String name, String moreArguments) {
    return "@DeltaSchema(catalog = \"dev\", schema = \""
        + name
        + "\""
        + moreArguments
        + ") "
        + inPackage(name, "");
  }

  static List<Path> locate(Class<?>... types) {
    return Arrays.stream(types)
        .map(
            type ->
                Path.of(
                    URI.create(
                        type.getProtectionDomain().getCodeSource().getLocation().toString())))
        .toList();
  }

  static String path(List<Path> entries) {
    return entries.stream().map(Path::toString).collect(joining(File.pathSeparator));
  }

  /** Returns the home of JDK 25, or skips the test unless outside programs are required. */
  static Path jdk25() {
    String home = System.getenv("JAVA25_HOME");
    assumeTrue(home != null || Boolean.getBoolean("corpora.required"), "JAVA25_HOME is not set");
    assertThat(home).as("JAVA25_HOME").isNotNull();
    return Path.of(home);
  }
}

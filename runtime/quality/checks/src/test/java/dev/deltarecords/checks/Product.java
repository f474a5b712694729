package dev.deltarecords.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The published modules, read from their build folders. That is why this module is built last. */
final class Product {
  static final Path ROOT = Path.of(System.getProperty("project.root"));
  static final List<Path> MODULES = modules();
  static final JavaClasses CLASSES =
      new ClassFileImporter().importPaths(MODULES.stream().map(Product::classes).toList());

  private Product() {}

  private static Path classes(Path module) {
    assertThat(module.resolve("target/classes")).isDirectory();
    return module.resolve("target/classes");
  }

  private static List<Path> modules() {
    try (Stream<Path> runtime = Files.list(ROOT.resolve("runtime"))) {
      return Stream.concat(
              Stream.of(ROOT.resolve("annotations"), ROOT.resolve("processor")), runtime)
          .filter(module -> Files.isDirectory(module.resolve("src/main/java")))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

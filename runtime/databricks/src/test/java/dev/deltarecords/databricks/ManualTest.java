package dev.deltarecords.databricks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ManualTest {
  private static final Path ROOT = Path.of(System.getProperty("project.root"));

  /** Compiled and never run, since it would sign in to the developer's own workspace. */
  static void example(Tables tables) {
    try (Engine engine = DatabricksWarehouse.engine()) {
      System.out.println(engine.withCatalog("dev", "prod").plan(tables).render());
    }
  }

  @Test
  void theManualsCodeIsTheCodeAbove() throws IOException {
    String source =
        Files.readString(
            ROOT.resolve(
                "runtime/databricks/src/test/java/dev/deltarecords/databricks/ManualTest.java"));
    assertThat(
            Pattern.compile("(?s)```java\\R(.*?)```")
                .matcher(Files.readString(ROOT.resolve("docs/guides/databricks.md")))
                .results())
        .isNotEmpty()
        .allSatisfy(block -> assertThat(source).containsIgnoringWhitespaces(block.group(1)));
  }
}

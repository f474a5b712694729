package dev.deltarecords.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the README's records, as they are and with the typo that it describes. */
class ReadmeTest {
  @TempDir Path folder;

  static String block(String language, int index) throws IOException {
    String readme = Files.readString(Path.of(System.getProperty("project.root"), "README.md"));
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(readme)
        .results()
        .toList()
        .get(index)
        .group(1);
  }

  private String compile(String records) throws IOException {
    String source =
        "package shop; import dev.deltarecords.annotations.*; import java.time.*; import java.util.List; "
            + records;
    Path file = Files.writeString(folder.resolve("Shop.java"), source);
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String classPath = System.getProperty("java.class.path");
    ToolProvider.getSystemJavaCompiler()
        .run(
            null,
            null,
            errors,
            "-cp",
            classPath,
            "-processorpath",
            classPath,
            "-d",
            folder.toString(),
            file.toString());
    return errors.toString(UTF_8);
  }

  @Test
  void theRecordsCompile() throws IOException {
    assertThat(
            compile(
                block("java", 0)
                    + "class Use { void rows(dev.deltarecords.engine.Engine engine) {"
                    + block("java", 1)
                    + "} }"))
        .isEmpty();
    assertThat(folder.resolve("shop/Schema.class")).exists();
  }

  @Test
  void theTypoGivesTheErrorShown() throws IOException {
    assertThat(compile(block("java", 0).replace("\"placedOn\"", "\"placedOm\"")))
        .containsIgnoringWhitespaces(block("text", 0));
  }
}

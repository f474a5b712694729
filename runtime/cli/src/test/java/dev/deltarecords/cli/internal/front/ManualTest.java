package dev.deltarecords.cli.internal.front;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** The help and the manual name only commands and options that exist, and the manual names all. */
class ManualTest {
  private static final Path DOCS = Path.of(System.getProperty("project.root"), "docs");
  private static final Pattern EXAMPLE =
      Pattern.compile("(?m)^ *(?:run: )?delta-records ([a-z][^>|\n]*)");

  private static void parseExamples(String text) {
    List<String> examples =
        EXAMPLE
            .matcher(text.replace("\\\n", " "))
            .results()
            .map(example -> example.group(1))
            .toList();
    assertThat(examples)
        .isNotEmpty()
        .allSatisfy(example -> Main.parser("").parseArgs(example.strip().split(" +", -1)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "reference/command-line.md",
        "guides/import.md",
        "guides/ci.md",
        "guides/governance.md",
        "guides/s3.md",
        "guides/dictionary.md",
        "guides/impact.md",
        "guides/lineage.md",
        "guides/environments.md"
      })
  void thePagesExamplesParse(String page) throws IOException {
    parseExamples(Files.readString(DOCS.resolve(page)));
  }

  @Test
  void everyCommandHasExamplesAndIsInTheManual() throws IOException {
    StringBuilder manual = new StringBuilder();
    try (Stream<Path> pages = Files.walk(DOCS)) {
      for (Path page : pages.filter(file -> file.toString().endsWith(".md")).toList()) {
        manual.append(Files.readString(page));
      }
    }
    for (CommandLine command : Main.parser("").getSubcommands().values()) {
      if (!command.getCommandName().equals("completion")) {
        parseExamples(command.getUsageMessage(CommandLine.Help.Ansi.OFF).replace("\r", ""));
      }
      command
          .getCommandSpec()
          .options()
          .forEach(option -> assertThat(manual).contains(option.longestName()));
    }
  }
}

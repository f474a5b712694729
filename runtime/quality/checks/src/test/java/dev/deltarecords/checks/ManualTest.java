package dev.deltarecords.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the manual tied to the code. */
class ManualTest {
  private static final Path ROOT = Path.of(System.getProperty("project.root"));

  private static List<Path> files(Path folder, String suffix) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(
              file ->
                  file.toString().endsWith(suffix)
                      && !ROOT.relativize(file).toString().replace('\\', '/').contains("/target/"))
          .toList();
    }
  }

  private static String text(List<Path> files) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Path file : files) {
      text.append(Files.readString(file));
    }
    return text.toString();
  }

  private static List<String> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }

  static Stream<Path> pages() throws IOException {
    return Stream.concat(
        Stream.of(ROOT.resolve("README.md")), files(ROOT.resolve("docs"), ".md").stream());
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsSomewhere(Path page) throws IOException {
    for (String link : matches("\\]\\((?!https?:)([^)\\s]+)\\)", Files.readString(page))) {
      String[] parts = link.split("#", 2);
      Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
      assertThat(target).as(link).exists();
      if (parts.length == 2) {
        assertThat(matches("(?m)^#+ (.*)", Files.readString(target)))
            .map(
                heading ->
                    heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'))
            .as(link)
            .contains(parts[1]);
      }
    }
  }

  @Test
  void theReadmeListsEveryPage() throws IOException {
    assertThat(Files.readString(ROOT.resolve("README.md")))
        .contains(
            files(ROOT.resolve("docs"), ".md").stream()
                .map(page -> ROOT.relativize(page).toString().replace('\\', '/'))
                .toList());
  }

  /**
   * The other pages with Java in them are compiled by the tests of their own modules, and Getting
   * started by {@code .ci/getting-started}.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "guides/how-to",
        "guides/syncing",
        "reference/safety-rules",
        "contributing/writing-a-backend",
        "guides/governance",
        "guides/impact",
        "guides/rows"
      })
  void javaOnAPageIsPartOfTheExamples(String page) throws IOException {
    String sources =
        (text(files(ROOT.resolve("examples"), ".java"))
                + text(files(ROOT.resolve("runtime/spark/src/test"), "GuideTest.java")))
            .replaceAll("\\s", "");
    assertThat(
            matches(
                "(?s)```java\n(.*?)```", Files.readString(ROOT.resolve("docs/" + page + ".md"))))
        // The examples' HowToTest compiles these declarations from the page itself.
        .filteredOn(block -> !(page.equals("guides/how-to") && block.startsWith("@Delta")))
        .isNotEmpty()
        .allMatch(block -> sources.contains(block.replaceAll("\\s", "")));
  }

  @Test
  void everyRuleIsInTheManual() throws IOException {
    List<String> rules =
        matches(
            "(?:each|once|ValidationFailure)\\(\\s*\"(\\w+)\"",
            text(files(ROOT.resolve("runtime/engine/src/main"), ".java")));
    assertThat(rules).hasSizeGreaterThan(20);
    assertThat(
            text(
                List.of(
                    ROOT.resolve("docs/reference/safety-rules.md"),
                    ROOT.resolve("docs/guides/syncing.md"))))
        .contains(rules);
  }
}

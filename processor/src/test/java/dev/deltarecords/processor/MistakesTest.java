package dev.deltarecords.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.domain.table.DesiredTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles the {@code mistakes} folder at once. There, a comment such as {@code //! error: text}
 * stands for a message on the line of code above it, and there must be no other messages.
 */
class MistakesTest {
  private static final Map<String, String> MISTAKES = Fixtures.folder("mistakes");
  private static final Pattern CODED = Pattern.compile("(\\[\\w+] .*) \\(In .*");
  private static final Pattern MESSAGE =
      Pattern.compile("[\\w-]+\\.java:\\d+: (error|warning): .*");

  @Test
  void oneCompileShowsEveryMistakeOnItsLine() {
    assertThat(Compiled.of(MISTAKES).messages()).containsExactlyInAnyOrderElementsOf(expected());
  }

  @Test
  void jdk25SaysTheSame(@TempDir Path root) throws Exception {
    Build build = new Build(root);
    build.write(MISTAKES);

    String output = build.javac(Fixtures.jdk25(), Fixtures.PROCESSOR_PATH, "-Xmaxerrs", "1000");

    assertThat(messagesIn(output)).containsExactlyInAnyOrderElementsOf(expected());
  }

  @Test
  void eclipseSaysTheSameAndNamesThePlace(@TempDir Path root) throws Exception {
    Build build = new Build(root);
    build.write(MISTAKES);

    String output = build.eclipse();

    List<String> messages = CODED.matcher(output).results().map(match -> match.group(1)).toList();
    assertThat(messages)
        .containsExactlyInAnyOrderElementsOf(
            expected().stream().map(message -> message.substring(message.indexOf('['))).toList());
    assertThat(output).contains("(In records.Types.Decimals.plain.)");
  }

  @Test
  void anErrorPointsAtTheArgumentAndDoesNotSpreadToUsersOfTheSchema() {
    String table = "\n@DeltaTable(clusteredBy = {\"id\", \"nope\"}) record A(int id) {}";
    Compiled compiled =
        Compiled.of(
            Map.of(
                "p/package-info.java", Fixtures.packageInfo("p", ""),
                "p/A.java", Fixtures.inPackage("p", table),
                "q/Main.java",
                    "package q; import p.Schema; class Main { Object all = Schema.tables(); }"));

    assertThat(compiled.compilation().errors())
        .singleElement()
        .satisfies(
            error -> assertThat(error.getColumnNumber()).isEqualTo(table.indexOf("\"nope\"")));
  }

  @Test
  void whatNeverResolvesIsAnError() {
    Compiled compiled =
        Compiled.records(
            """
            @DeltaTable record A(
                List<Missing> items,
                @ForeignKey(Absent.class) long id,
                @Column(comment = "<error>") int fine) {}
            """);

    assertThat(compiled.messages())
        .filteredOn(message -> message.contains("error: ["))
        .containsExactly(
            "Records.java:2: error: [Unresolved] Everything that a table refers to must exist, but the type Missing cannot be resolved. Import it, or put it on the class path.",
            "Records.java:3: error: [Unresolved] Everything that a table refers to must exist, but an argument of @ForeignKey cannot be resolved. Import it, or put it on the class path.");
  }

  @Test
  void aCommentTooLongForAClassFileIsAnErrorOnItsOwnLine() {
    Compiled compiled =
        Compiled.records(
            "@DeltaTable(\ncomment = \"" + "x".repeat(70_000) + "\")\nrecord A(int id) {}");

    assertThat(compiled.messages())
        .containsExactly(
            "Records.java:2: error: [TextTooLong] A class file holds strings of under 65535 bytes, but this one has 70000. Shorten it.");
  }

  @Test
  void tooManyTagsAreAnErrorOnTheComponent() {
    String tags =
        IntStream.range(0, 51).mapToObj(i -> "@Tag(key = \"k" + i + "\")").collect(joining(" "));

    assertThat(Compiled.records("@DeltaTable record A(\n" + tags + " int id) {}").messages())
        .containsExactly(
            "Records.java:2: error: [TooManyTags] A table or column takes at most 50 tags, but this one has 51. Remove some.");
  }

  @Test
  void aGivenClassNameMustBeFree() {
    assertThat(
            Compiled.records(",\nclassName = \"A\"", "@DeltaTable record A(int id) {}").messages())
        .containsExactly(
            "package-info.java:2: error: [InvalidClassName] \"className\" must be a name that a new class can have, but \"A\" is taken. Choose another.");
  }

  @Test
  void aMissingEngineIsNamed() {
    Compiled compiled =
        Compiled.of(
            Map.of(
                "p/A.java",
                "package p;\n@dev.deltarecords.annotations.DeltaTable(catalog = \"c\", schema = \"s\") record A(int id) {}"),
            Fixtures.locate(DeltaTable.class, DesiredTable.class));

    assertThat(compiled.messages())
        .containsExactly(
            "A.java:2: error: [MissingRuntime] The generated code needs dev.deltarecords.engine.Engine, which is not on the class path. Depend on a backend, such as dev.deltarecords:delta-records-local.");
  }

  private static List<String> expected() {
    List<String> expected = new ArrayList<>();
    MISTAKES.forEach(
        (path, text) -> {
          List<String> lines = text.lines().map(String::strip).toList();
          int code = 0;
          for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).startsWith("//! ")) {
              expected.add(
                  path.replaceAll(".*/", "") + ":" + code + ": " + lines.get(i).substring(4));
            } else {
              code = i + 1;
            }
          }
        });
    assertThat(expected).isNotEmpty();
    return expected;
  }

  private static List<String> messagesIn(String output) {
    return MESSAGE.matcher(output).results().map(match -> match.group()).toList();
  }
}

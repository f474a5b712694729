package dev.deltarecords.commands.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.commands.fixtures.Run;
import dev.deltarecords.commands.internal.console.StreamConsole;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FrontTest {
  private static final String URL = "jdbc:databricks://127.0.0.1:1;PWD=hunter2";

  @TempDir Path folder;

  private static Front.Result failing(RuntimeException thrown, boolean debug) {
    var console =
        new StreamConsole(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream(),
            Set.of(),
            Map.of());
    return new Front(console, option -> "<" + option + ">", List.of(URL), Map.of(), debug)
        .run(
            () -> {
              throw thrown;
            });
  }

  static Stream<RuntimeException> bugs() {
    return Stream.of(
        new IllegalStateException("broken"),
        new IllegalArgumentException("broken"),
        new NullPointerException("broken"));
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void aBrokenInvariantIsNotShownAsTheUsersMistake(RuntimeException bug) {
    Front.Result result = failing(bug, false);

    assertThat(result.outcome()).isEqualTo(Outcome.INTERNAL_ERROR);
    assertThat(result.error().orElseThrow())
        .contains("internal error", "broken", "<DEBUG>")
        .doesNotContain("\tat ");
  }

  @Test
  void aMistakeIsShownAsItIs() {
    assertThat(failing(CommandException.usage("Give a name."), false))
        .isEqualTo(new Front.Result(Outcome.BAD_USAGE, Optional.of("Give a name.")));
  }

  @Test
  void debugAddsTheStackTraceWithItsCausesButNoSecret() {
    var bug = new IllegalStateException("broken", new IOException("Cannot open " + URL));

    assertThat(failing(bug, true).error().orElseThrow())
        .contains(
            "\tat " + FrontTest.class.getName(), "Caused by: java.io.IOException: Cannot open ***")
        .doesNotContain("hunter2");
  }

  @Test
  void aResultThatCannotBeWrittenIsPrinted() {
    Path file = folder.resolve("new/report.txt");
    Run written = Run.of(() -> Command.print("done").writingResultTo(file)).expect(0);
    Run printed = Run.of(() -> Command.print("done").writingResultTo(file.resolve("x"))).expect(1);

    assertThat(file).hasContent("done");
    assertThat(written.out()).isEmpty();
    assertThat(printed.out()).isEqualTo("done");
    assertThat(printed.err()).contains("cannot be written");
  }

  @Test
  void aReportReplacesNeitherAnInputNorAnotherOutput() throws IOException {
    Path plan = Fixtures.write(folder.resolve("plan.json"), "mine");
    Deployment deployment =
        new Deployment(
            new Declarations(List.of(Fixtures.EXAMPLES), List.of(), List.of()),
            "local:wh",
            folder,
            List.of(),
            List.of(),
            List.of());

    Run.of(
            () ->
                Command.apply(
                        deployment,
                        Optional.empty(),
                        List.of(),
                        false,
                        "text",
                        true,
                        Optional.of(plan))
                    .writingResultTo(plan))
        .refused(2, "is an input");
    Run.of(
            () ->
                Command.plan(
                        deployment,
                        Optional.empty(),
                        List.of(),
                        false,
                        "text",
                        false,
                        Optional.of(plan))
                    .writingResultTo(plan))
        .refused(2, "two outputs");

    assertThat(plan).hasContent("mine");
  }
}

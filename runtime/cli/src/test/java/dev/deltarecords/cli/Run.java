package dev.deltarecords.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deltarecords.cli.internal.console.StreamConsole;
import dev.deltarecords.cli.internal.console.StreamConsole.Channel;
import dev.deltarecords.cli.internal.front.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What one use of the command line gave. */
record Run(int status, String out, String err) {
  static Run of(Object... arguments) {
    return with(InputStream.nullInputStream(), Set.of(), Map.of(), arguments);
  }

  static Run atTerminal(InputStream typed, Map<String, String> environment, Object... arguments) {
    return with(typed, EnumSet.allOf(Channel.class), environment, arguments);
  }

  private static Run with(
      InputStream in,
      Set<Channel> terminals,
      Map<String, String> environment,
      Object... arguments) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    int status =
        Main.run(
            Stream.of(arguments).map(String::valueOf).toList(),
            new StreamConsole(in, out, err, terminals, environment),
            environment);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  Run expect(int expected) {
    assertThat(status).as("the status of%n%s%n%s", out, err).isEqualTo(expected);
    return this;
  }

  /** Expects one message and no result. */
  void refused(int expected, String... words) {
    expect(expected);
    assertThat(out).isEmpty();
    assertThat(err)
        .startsWith("error: ")
        .containsOnlyOnce("error: ")
        .contains(words)
        .doesNotContain("\tat ", "Exception");
  }

  JsonNode json() throws IOException {
    return new ObjectMapper().readTree(out);
  }
}

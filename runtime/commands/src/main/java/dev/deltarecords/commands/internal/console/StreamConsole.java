package dev.deltarecords.commands.internal.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The standard streams, in UTF-8 whatever the default charset. */
public final class StreamConsole implements Console {
  /** One of the standard streams. */
  public enum Channel {
    IN("0"),
    OUT("1"),
    ERR("2");

    private final String number;

    Channel(String number) {
      this.number = number;
    }
  }

  private final BufferedReader in;
  private final OutputStream out;
  private final PrintStream err;
  private final Set<Channel> terminals;
  private final boolean colour;

  /** Takes the streams, which of them are terminals, and the environment variables. */
  public StreamConsole(
      InputStream in,
      OutputStream out,
      OutputStream err,
      Set<Channel> terminals,
      Map<String, String> environment) {
    this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
    this.out = out;
    this.err = new PrintStream(err, true, UTF_8);
    this.terminals = Set.copyOf(terminals);
    // Windows' older console sets neither variable, and would print the codes.
    String terminal =
        environment.getOrDefault("TERM", environment.containsKey("WT_SESSION") ? "" : "dumb");
    this.colour = environment.getOrDefault("NO_COLOR", "").isEmpty() && !terminal.equals("dumb");
  }

  /**
   * Returns this process's streams, with a standard output of the caller's choice.
   *
   * @param terminals the numbers of the streams that are terminals, such as {@code 02}; if empty,
   *     Java is asked, which can only say that all are or none is
   */
  public static StreamConsole ofProcess(OutputStream out, Optional<String> terminals) {
    String numbers = terminals.orElseGet(() -> isTerminal(System.console()) ? "012" : "");
    return new StreamConsole(
        System.in,
        out,
        System.err,
        Stream.of(Channel.values())
            .filter(channel -> numbers.contains(channel.number))
            .collect(toSet()),
        System.getenv());
  }

  /** Java 22 to 24 have a console even where the streams are redirected. */
  private static boolean isTerminal(java.io.@Nullable Console console) {
    try {
      return console != null
          && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  @Override
  public void result(String text) {
    try {
      out.write(text.getBytes(UTF_8));
      out.flush();
    } catch (IOException e) {
      // A reader such as head may close the pipe early, which is not an error.
      if (!"Broken pipe".equals(e.getMessage())) {
        throw new UncheckedIOException("The result cannot be printed: " + e.getMessage() + ".", e);
      }
    }
  }

  @Override
  public void note(String message) {
    err.print(message + "\n");
  }

  @Override
  public void error(String message) {
    note((hasColour(Channel.ERR) ? Colour.BOLD_RED.paint("error:") : "error:") + " " + message);
  }

  @Override
  public boolean hasColour() {
    return hasColour(Channel.OUT);
  }

  private boolean hasColour(Channel channel) {
    return colour && terminals.contains(channel);
  }

  @Override
  public Optional<Prompt> prompt() {
    return terminals.contains(Channel.IN) && terminals.contains(Channel.ERR)
        ? Optional.of(new Prompt(hasColour(Channel.ERR), this::confirm))
        : Optional.empty();
  }

  private boolean confirm(String plan, String question) {
    note(plan);
    err.print(question + " Type yes to go on: ");
    err.flush();
    try {
      String answer = in.readLine();
      note("");
      return answer != null && answer.strip().matches("(?i)y|yes");
    } catch (IOException e) {
      return false;
    }
  }
}

package dev.deltarecords.cli;

import dev.deltarecords.cli.internal.front.Main;
import dev.deltarecords.commands.fixtures.Run;
import dev.deltarecords.commands.internal.console.StreamConsole.Channel;
import java.io.InputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Runs the command line in this JVM. */
final class CommandLine {
  private CommandLine() {}

  static Run run(Object... arguments) {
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
    List<String> words = Stream.of(arguments).map(String::valueOf).toList();
    return Run.capture(
        in, terminals, environment, console -> Main.run(words, console, environment));
  }
}

package dev.deltarecords.mavenplugin.internal;

import dev.deltarecords.cli.internal.command.CommandException;
import dev.deltarecords.cli.internal.command.UserFiles;
import dev.deltarecords.cli.internal.console.Console;
import dev.deltarecords.cli.internal.console.StreamConsole;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.maven.plugin.logging.Log;

/** Remarks go to Maven's log. Results are printed bare, or written to a file. */
final class MavenConsole implements Console {
  private final Log log;
  private final boolean interactive;
  private final Optional<Path> file;
  private final Console streams = StreamConsole.through(System.out);
  private final StringBuilder written = new StringBuilder();

  MavenConsole(Log log, boolean interactive, Optional<Path> file) {
    this.log = log;
    this.interactive = interactive;
    this.file = file;
  }

  @Override
  public void result(String text) {
    if (file.isEmpty()) {
      streams.result(text);
      return;
    }
    try {
      UserFiles.write(file.get(), written.append(text).toString());
    } catch (CommandException e) {
      // Tables may have been changed, so the report must get out somehow.
      streams.result(text);
      throw e;
    }
    log.info("Wrote " + file.get());
  }

  @Override
  public void note(String message) {
    log.info(message);
  }

  @Override
  public void error(String message) {
    log.error(message);
  }

  @Override
  public boolean hasColour() {
    return interactive && file.isEmpty() && streams.hasColour();
  }

  @Override
  public boolean canAsk() {
    return interactive && streams.canAsk();
  }

  @Override
  public boolean confirm(String plan, String question) {
    return streams.confirm(plan, question);
  }
}

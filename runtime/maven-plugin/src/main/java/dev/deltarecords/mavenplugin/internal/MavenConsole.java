package dev.deltarecords.mavenplugin.internal;

import dev.deltarecords.commands.internal.console.Console;
import java.util.Optional;
import org.apache.maven.plugin.logging.Log;

/** Remarks go to Maven's log. Results are printed without its prefix. */
final class MavenConsole implements Console {
  private final Log log;
  private final boolean interactive;
  private final Console streams = Console.standard();

  MavenConsole(Log log, boolean interactive) {
    this.log = log;
    this.interactive = interactive;
  }

  @Override
  public void result(String text) {
    streams.result(text);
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
    return interactive && streams.hasColour();
  }

  @Override
  public Optional<Prompt> prompt() {
    return interactive ? streams.prompt() : Optional.empty();
  }
}

package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.console.Console;
import java.nio.file.Path;
import java.util.Optional;

/** Writes the result to a file, and leaves the rest to another console. */
final class FileConsole implements Console {
  private final Console console;
  private final Path file;
  private final StringBuilder written = new StringBuilder();

  FileConsole(Console console, Path file) {
    this.console = console;
    this.file = file;
  }

  @Override
  public void result(String text) {
    try {
      UserFiles.write(file, written.append(text).toString());
    } catch (CommandException e) {
      // Tables may have been changed, so the report must not be lost.
      console.result(text);
      throw e;
    }
    console.note("Wrote " + file);
  }

  @Override
  public void note(String message) {
    console.note(message);
  }

  @Override
  public void error(String message) {
    console.error(message);
  }

  @Override
  public boolean hasColour() {
    return false;
  }

  @Override
  public Optional<Prompt> prompt() {
    return console.prompt();
  }
}

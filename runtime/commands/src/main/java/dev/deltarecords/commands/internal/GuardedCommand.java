package dev.deltarecords.commands.internal;

import java.nio.file.Path;
import java.util.Optional;

/**
 * Refuses, before any work is done, to write over one of a command's inputs or its other output.
 */
record GuardedCommand(Command command, Inputs inputs, Optional<Path> out) implements Command {
  @Override
  public Outcome run(Front front) {
    out.ifPresent(inputs::requireApart);
    return command.run(front);
  }

  @Override
  public Command writingResultTo(Path file) {
    return front -> {
      inputs.requireApart(file);
      if (out.filter(other -> Inputs.isSame(other, file)).isPresent()) {
        throw CommandException.usage(
            file
                + " is given for two outputs, and one would overwrite the other. Give each its own file.");
      }
      return Command.super.writingResultTo(file).run(front);
    };
  }
}

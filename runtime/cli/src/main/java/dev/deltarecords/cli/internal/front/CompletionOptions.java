package dev.deltarecords.cli.internal.front;

import dev.deltarecords.cli.internal.command.Command;
import dev.deltarecords.cli.internal.command.Outcome;
import picocli.AutoComplete;
import picocli.CommandLine;

@CommandLine.Command(
    description = "Print a completion script for bash and zsh.",
    footer = {"%nExample:", "  source <(delta-records completion)"})
final class CompletionOptions implements Options {
  @Override
  public Command command() {
    return console -> {
      console.result(AutoComplete.bash("delta-records", Main.parser("")));
      return Outcome.FINE;
    };
  }
}

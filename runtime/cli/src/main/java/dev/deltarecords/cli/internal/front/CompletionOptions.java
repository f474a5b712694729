package dev.deltarecords.cli.internal.front;

import picocli.CommandLine.Command;

@Command(
    description = "Print a completion script for bash and zsh.",
    footer = {"%nExample:", "  source <(delta-records completion)"})
final class CompletionOptions {}

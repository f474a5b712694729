package dev.deltarecords.cli.internal.front;

import dev.deltarecords.cli.internal.command.Command;

/** One command's options, which picocli fills in. */
interface Options {
  Command command();
}

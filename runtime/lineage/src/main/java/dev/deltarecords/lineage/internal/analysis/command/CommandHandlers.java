package dev.deltarecords.lineage.internal.analysis.command;

import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;

/** The handlers of commands. A new command is one line in the {@code register} of its family. */
public final class CommandHandlers {
  private CommandHandlers() {}

  /** Adds the handlers of commands to those of queries, and returns them all. */
  public static Handlers<NodeHandler> addTo(Handlers<NodeHandler> nodes) {
    RowCommands.register(nodes);
    WriteCommands.register(nodes);
    // Last, because its rules take any command that is left.
    CatalogCommands.register(nodes);
    return nodes;
  }
}

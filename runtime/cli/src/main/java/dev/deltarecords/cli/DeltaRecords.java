package dev.deltarecords.cli;

import dev.deltarecords.cli.internal.front.Main;
import java.util.List;

/** The command line's main class, for a build tool that starts it from a class path. */
public final class DeltaRecords {
  private DeltaRecords() {}

  /** Runs one command, and exits with its status. */
  public static void main(String[] arguments) {
    System.exit(Main.run(List.of(arguments)));
  }
}

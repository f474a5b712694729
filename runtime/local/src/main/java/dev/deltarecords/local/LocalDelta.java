package dev.deltarecords.local;

import dev.deltarecords.engine.Engine;
import dev.deltarecords.local.internal.DiskLocator;
import java.nio.file.Path;

/** Delta tables in a folder, written through Delta Kernel. */
public final class LocalDelta {
  private LocalDelta() {}

  /**
   * Returns an engine on the tables at {@code <root>/<catalog>/<schema>/<table>}. A table that
   * declares a {@code location} is there instead. Folders are made when a table is. A table's plan
   * is applied in one Delta commit, so wholly or not at all.
   *
   * @throws IllegalArgumentException if {@code root} is a file, or a URL with another scheme than
   *     {@code file:}
   * @throws IllegalStateException if the class path has another version of Delta Kernel
   */
  public static Engine engine(Path root) {
    return new DiskLocator(root).engine();
  }
}

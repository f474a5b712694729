package dev.deltarecords.benchmarks;

import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.local.internal.DeltaLog;
import dev.deltarecords.local.internal.DiskLocator;
import dev.deltarecords.sql.internal.delta.DeltaMetadata;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Creates tables with only the backend's last step: a flushed commit through Delta Kernel, and its
 * checksum file. It reads no arguments, records or tables, and it plans and reports nothing.
 */
public final class BareCommits {
  private BareCommits() {}

  /**
   * Takes a file of schemas, one to a line, and an empty folder. Prints the median commit's time.
   */
  public static void main(String[] args) throws IOException {
    List<String> schemas = Files.readAllLines(Path.of(args[0]));
    DiskLocator warehouse = new DiskLocator(Path.of(args[1]));
    long[] nanos = new long[schemas.size()];
    for (int i = 0; i < nanos.length; i++) {
      long start = System.nanoTime();
      new DeltaLog(warehouse.filesOf(TableName.of("c", "s", "t" + i)))
          .commit(
              Optional.empty(),
              new DeltaMetadata(schemas.get(i), "", List.of(), Map.of(), List.of(), List.of(), ""),
              List.of());
      nanos[i] = System.nanoTime() - start;
    }
    Arrays.sort(nanos);
    System.out.println(nanos[nanos.length / 2] / 1e6);
  }
}

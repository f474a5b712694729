package dev.deltarecords.domain.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The Delta tables that Delta's own projects test with. A test that needs them is skipped without
 * them.
 */
public final class Corpus {
  private Corpus() {}

  /**
   * Unpacks them as a warehouse with the one schema {@code delta.golden}, and returns their
   * folders.
   */
  public static List<Path> deltaTables(Path warehouse) throws IOException, InterruptedException {
    Path archive = Path.of(System.getProperty("corpora.dir"), "delta-tables", "tables.tar.gz");
    assumeTrue(Files.exists(archive) || Boolean.getBoolean("corpora.required"), "no corpus");
    assertThat(
            new ProcessBuilder("tar", "xzf", archive.toString(), "-C", warehouse.toString())
                .start()
                .waitFor())
        .isZero();
    try (Stream<Path> tables = Files.list(warehouse.resolve("delta/golden"))) {
      return tables.sorted().toList();
    }
  }
}

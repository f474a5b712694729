package dev.deltarecords.lineage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Things a test needs from outside. A missing one skips the test, or fails it where all are
 * required.
 */
final class Requirements {
  private Requirements() {}

  static Path corpus() {
    Path corpus = Path.of(System.getProperty("corpora.dir", "missing"), "lineage");
    need(Files.isDirectory(corpus), "the lineage corpus");
    return corpus;
  }

  static String program(String... names) {
    Optional<Path> found =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv("PATH"))
            .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
            .filter(Files::isExecutable)
            .findFirst();
    need(found.isPresent(), names[0] + " on the PATH");
    return found.orElseThrow().toString();
  }

  /** Runs a program to a successful end, and returns its standard output. */
  static String run(Path folder, List<String> command) throws IOException, InterruptedException {
    Path out = Files.createTempFile(folder, "out", ".txt");
    Path err = Files.createTempFile(folder, "err", ".txt");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("%s ends", command.get(0)).isTrue();
      assertThat(process.exitValue()).as("%s", new String(Files.readAllBytes(err), UTF_8)).isZero();
      return Files.readString(out);
    } finally {
      process.destroyForcibly();
    }
  }

  private static void need(boolean present, String what) {
    assertThat(present || !Boolean.getBoolean("corpora.required"))
        .as("Required: %s", what)
        .isTrue();
    assumeTrue(present, "Missing: " + what);
  }
}

package dev.deltarecords.s3;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.s3.Entries.Entry;
import dev.deltarecords.s3.fixtures.Relay;
import dev.deltarecords.s3.fixtures.S3Server;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Real processes on one bucket, behind a relay that loses and spoils answers. */
class ProcessesTest extends OnRelay {
  private static final int WRITERS = 8;
  private static final int ROUNDS = Integer.getInteger("s3.rounds", 1);

  private final List<Process> processes = new ArrayList<>();
  private final AtomicInteger landedUnanswered = new AtomicInteger();

  @AfterEach
  void endProcesses() {
    processes.forEach(Process::destroyForcibly);
  }

  private void start(String name) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-cp",
            System.getProperty("java.class.path"),
            WriterProcess.class.getName(),
            root.toString(),
            name,
            Integer.toString(ROUNDS));
    S3Server.configure(builder.environment(), relay.endpoint());
    processes.add(builder.redirectErrorStream(true).start());
  }

  /** Spoils half of the commits and a tenth of the rest, before or after the server has acted. */
  private void spoil(Random random) {
    relay.behave(
        request -> {
          if (random.nextInt(request.isCommit() ? 2 : 10) > 0) {
            return request.forward();
          }
          if (random.nextInt(4) > 0
              && new String(request.forward(), UTF_8).startsWith("HTTP/1.1 200")
              && request.isCommit()) {
            landedUnanswered.incrementAndGet();
          }
          return random.nextBoolean() ? Relay.DROPPED : Relay.error(500, "InternalError");
        });
  }

  /** Returns the comment that each commit of a sync set. */
  private List<String> synced() {
    Pattern comment = Pattern.compile("\"description\":\"(\\w+)\"");
    return files(".json").stream()
        .flatMap(file -> comment.matcher(S3Server.read(root, file)).results())
        .map(found -> found.group(1))
        .toList();
  }

  private static List<String> labels(List<String> lines, String report) {
    return lines.stream()
        .filter(line -> line.startsWith(report + " "))
        .map(line -> line.substring(report.length() + 1))
        .toList();
  }

  private static void assertTrue(List<String> lines, String step, List<String> landed) {
    List<String> applied = labels(lines, step + " APPLIED");
    assertThat(applied)
        .as("%s", lines)
        .hasSizeGreaterThan(WRITERS * ROUNDS / 2)
        .doesNotHaveDuplicates();
    assertThat(landed)
        .as("%s", lines)
        .doesNotHaveDuplicates()
        .containsAll(applied)
        .isSubsetOf(
            Stream.concat(applied.stream(), labels(lines, step + " UNKNOWN").stream()).toList());
  }

  @Test
  void eachChangeLandsOnceAndEveryReportIsTrue() throws Exception {
    for (int writer = 0; writer < WRITERS; writer++) {
      start("w" + writer);
    }
    for (Process process : processes) {
      assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("ready");
    }
    spoil(new Random(1));
    for (Process process : processes) {
      process.getOutputStream().close();
    }
    List<String> lines = new ArrayList<>();
    for (Process process : processes) {
      lines.addAll(process.inputReader(UTF_8).lines().toList());
      assertThat(process.waitFor()).as("%s", lines).isZero();
    }
    assertThat(lines).hasSize(WRITERS * (1 + 2 * ROUNDS));
    assertThat(landedUnanswered).hasPositiveValue();
    assertThat(synced()).containsOnlyOnce("shared");
    assertTrue(lines, "sync", synced());
    assertTrue(
        lines, "append", Entries.rows(direct, "t").toList().stream().map(Entry::text).toList());
  }
}

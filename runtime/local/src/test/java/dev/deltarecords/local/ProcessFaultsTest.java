package dev.deltarecords.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SyncReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real processes on one folder. */
class ProcessFaultsTest {
  @TempDir Path folder;

  private Path root() {
    return folder.resolve("a warehouse");
  }

  private ProcessBuilder process(String mode, String label, String... flags) {
    return SyncProcess.builder("", List.of(flags), root(), mode, label);
  }

  private static List<Process> startTogether(List<ProcessBuilder> builders) throws IOException {
    List<Process> processes = new ArrayList<>();
    for (ProcessBuilder builder : builders) {
      processes.add(builder.start());
    }
    for (Process process : processes) {
      assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("ready");
    }
    for (Process process : processes) {
      process.getOutputStream().close();
    }
    return processes;
  }

  private static List<String> run(List<ProcessBuilder> builders)
      throws IOException, InterruptedException {
    List<String> lines = new ArrayList<>();
    for (Process process : startTogether(builders)) {
      lines.addAll(process.inputReader(UTF_8).lines().toList());
      assertThat(process.waitFor()).as("%s", lines).isZero();
    }
    return lines;
  }

  /** Returns a line per commit in the logs, as the process that made it would have printed it. */
  private List<String> commits() throws IOException {
    List<String> commits = new ArrayList<>();
    try (Stream<Path> files = Files.walk(root())) {
      for (Path file : files.filter(path -> path.toString().endsWith(".json")).toList()) {
        Matcher label =
            Pattern.compile("\"description\":\"(\\w+)\"").matcher(Files.readString(file));
        assertThat(label.find()).isTrue();
        commits.add("applied " + file.getParent().getParent().getFileName() + " " + label.group(1));
      }
    }
    return commits;
  }

  private void assertEachTableIsWhollyOneVersion() {
    Engine engine = LocalDelta.engine(root());
    CatalogContents live = engine.inspect(List.of(SchemaName.parse("dev.info")));
    assertThat(live.unreadable()).isEmpty();
    assertThat(live.tables())
        .isNotEmpty()
        .allMatch(
            table ->
                engine
                    .plan(SyncProcess.declared(table.comment()).only(table.name()))
                    .tableChangeStates()
                    .containsValue(ChangeState.UNCHANGED));
  }

  private void assertConverges(String label) {
    Engine engine = LocalDelta.engine(root());
    engine.sync(SyncProcess.declared(label));
    assertThat(engine.plan(SyncProcess.declared(label)).tableChangeStates().values())
        .containsOnly(ChangeState.UNCHANGED);
  }

  @Test
  void eightProcessesWithTheSameRecordsAllSucceedAndEachChangeLandsOnce() throws Exception {
    // One table exists, so that they race to change it and to create the others.
    LocalDelta.engine(root())
        .sync(SyncProcess.declared("old").only(TableName.parse("dev.info.items")));
    assertThat(run(Collections.nCopies(8, process("once", "new"))))
        .containsExactlyInAnyOrder("applied items new", "applied titles new", "applied visits new");
    assertThat(commits()).hasSize(4);
  }

  @Test
  void twoProcessesWithDifferentRecordsNeverBothClaimAVersion() throws Exception {
    List<String> claimed =
        run(List.of(process("40", "a"), process("40", "b"))).stream()
            .filter(line -> line.startsWith("applied"))
            .toList();
    assertThat(claimed).hasSizeGreaterThan(120).containsExactlyInAnyOrderElementsOf(commits());
  }

  @Test
  void aKilledProcessLeavesEachTableWhollyOldOrWhollyNew() throws Exception {
    Random random = new Random(3);
    for (int kill = 0; kill < 4; kill++) {
      Process process = startTogether(List.of(process("1000", "k" + kill + "_"))).get(0);
      assertThat(process.inputReader(UTF_8).readLine()).startsWith("applied");
      Thread.sleep(random.nextInt(60));
      process.destroyForcibly().waitFor();
      assertEachTableIsWhollyOneVersion();
    }
    assertConverges("last");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8})
  void anInterruptedSyncReportsExactlyWhatLanded(int parallelism) throws Exception {
    Random random = new Random(5);
    assertConverges("first");
    List<String> claimed = new CopyOnWriteArrayList<>(commits());
    for (int round = 0; round < 25; round++) {
      String label = "r" + round;
      Thread sync =
          new Thread(
              () -> {
                SyncReport report;
                try {
                  report =
                      LocalDelta.engine(root())
                          .withParallelism(parallelism)
                          .sync(SyncProcess.declared(label));
                } catch (SyncFailedException e) {
                  report = e.report();
                }
                report.tableChangeStates().entrySet().stream()
                    .filter(state -> state.getValue() == ChangeState.APPLIED)
                    .forEach(
                        state -> claimed.add("applied " + state.getKey().table() + " " + label));
              });
      sync.start();
      Thread.sleep(random.nextInt(25));
      sync.interrupt();
      sync.join();
      assertEachTableIsWhollyOneVersion();
    }
    assertThat(claimed).containsExactlyInAnyOrderElementsOf(commits());
    assertConverges("last");
  }

  /** A limit on file size makes a write fail partway, as a full disk does, and needs no mount. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aWriteThatRunsOutOfRoomCommitsNothing() throws Exception {
    assertConverges("old");
    ProcessBuilder starved = process("once", "long".repeat(60));
    starved.command().addAll(0, List.of("sh", "-c", "ulimit -f 1; exec \"$@\"", "sh"));
    assertThat(run(List.of(starved)))
        .singleElement()
        .asString()
        .contains("3 not applied", "Nothing was committed");
    assertThat(commits()).hasSize(3);
    assertConverges("new");
  }

  @Test
  void aTurkishLocaleAndALegacyCharsetChangeNothing() throws Exception {
    assertThat(
            run(
                List.of(
                    process(
                        "once",
                        "tr",
                        "-Duser.language=tr",
                        "-Duser.country=TR",
                        "-Dfile.encoding=ISO-8859-9"))))
        .containsExactly("applied items tr", "applied titles tr", "applied visits tr");
    assertThat(LocalDelta.engine(root()).plan(SyncProcess.declared("tr")).hasChanges()).isFalse();
  }
}

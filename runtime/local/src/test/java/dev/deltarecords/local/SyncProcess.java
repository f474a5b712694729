package dev.deltarecords.local;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SyncReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A process that syncs a few tables, for tests that race, kill or starve it. */
public final class SyncProcess {
  static final List<String> TABLES = List.of("items", "titles", "visits");

  private SyncProcess() {}

  static ProcessBuilder builder(
      String classPathPrefix, List<String> flags, Path root, String mode, String label) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                classPathPrefix + System.getProperty("java.class.path")));
    command.addAll(flags);
    command.addAll(List.of(SyncProcess.class.getName(), root.toString(), mode, label));
    return new ProcessBuilder(command).redirectErrorStream(true);
  }

  /** Every part of these tables carries the label, so a mixture of two versions would show. */
  static Tables declared(String label) {
    return Tables.of(
        TABLES.stream()
            .map(
                name ->
                    DesiredTable.builder(TableName.of("DEV", "INFO", name.toUpperCase(Locale.ROOT)))
                        .comment(label)
                        .tag("label", label)
                        .property("label", label)
                        .column(
                            Column.of("ID", ScalarType.INT)
                                .notNull()
                                .withComment(label + " é\u0130"))
                        .primaryKey(PrimaryKey.of("id"))
                        .build())
            .toList());
  }

  /**
   * Takes the warehouse, "once" or a number of rounds, and a label. Prints each change that it is
   * told of.
   */
  public static void main(String[] args) throws IOException {
    try (Engine engine = LocalDelta.engine(Path.of(args[0]))) {
      engine.plan(declared(args[2]));
      System.out.println("ready");
      // Waits for the test to close standard input, so that all writers start together.
      System.in.readAllBytes();
      boolean once = args[1].equals("once");
      for (int round = 0; round < (once ? 1 : Integer.parseInt(args[1])); round++) {
        String label = once ? args[2] : args[2] + round;
        SyncReport report;
        try {
          report = engine.sync(declared(label));
        } catch (SyncFailedException e) {
          report = e.report();
          System.out.println("failed " + report.render().replace('\n', ' '));
        }
        report
            .tableChangeStates()
            .forEach(
                (name, state) -> {
                  if (state == ChangeState.APPLIED) {
                    System.out.println("applied " + name.table() + " " + label);
                  }
                });
      }
    }
  }
}

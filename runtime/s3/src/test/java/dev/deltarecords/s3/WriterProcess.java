package dev.deltarecords.s3;

import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.rows.RowException;
import dev.deltarecords.s3.Entries.Entry;
import java.io.IOException;
import java.net.URI;
import java.util.List;

/** Syncs and appends in a process of its own, and prints what it is told of each step. */
final class WriterProcess {
  private WriterProcess() {}

  /** Takes the root, the writer's name and a number of rounds. */
  public static void main(String[] args) throws IOException {
    try (Engine engine = S3Delta.engine(URI.create(args[0]))) {
      engine.plan(Entries.commented("t", ""));
      System.out.println("ready");
      // Waits for the test to close standard input, so that all writers start together.
      System.in.readAllBytes();
      sync(engine, "shared", "shared");
      for (int round = 0; round < Integer.parseInt(args[2]); round++) {
        String label = args[1] + "_" + round;
        sync(engine, "t", label);
        try {
          Entries.rows(engine, "t").append(List.of(new Entry(label)));
          System.out.println("append APPLIED " + label);
        } catch (RuntimeException e) {
          boolean unknown = e instanceof RowException failure && failure.isOutcomeUnknown();
          System.out.println("append " + (unknown ? "UNKNOWN " : "NOT_APPLIED ") + label);
        }
      }
    }
  }

  private static void sync(Engine engine, String table, String label) {
    SyncReport report = Entries.sync(engine, Entries.commented(table, label));
    TableRun run = report.tableRuns().get(0);
    String state =
        run.outcomeUnknown() ? "UNKNOWN" : report.tableChangeStates().get(run.name()).name();
    System.out.println("sync " + state + " " + label);
  }
}

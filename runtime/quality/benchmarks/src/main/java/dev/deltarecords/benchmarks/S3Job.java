package dev.deltarecords.benchmarks;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.s3.S3Delta;
import dev.deltarecords.s3.fixtures.S3Server;
import java.net.URI;
import java.util.List;
import java.util.Locale;

/** Plans tables with long logs on the tests' S3 server, before and after their first checkpoint. */
final class S3Job {
  private static final DesiredTable TABLE =
      DesiredTable.builder(Workload.name(0)).column(Column.of("text", ScalarType.STRING)).build();

  record Entry(String text) {}

  private S3Job() {}

  static List<Result> run() throws Exception {
    Engine small = withLog(1_000);
    Engine large = withLog(10_000);
    Result whole = compare("with no checkpoint", large, small);
    for (Engine engine : List.of(small, large)) {
      // An append writes the checkpoint.
      engine.rows(RowType.of(Entry.class, TABLE)).append(List.of(new Entry("last")));
    }
    return List.of(compare("with a checkpoint", large, small), whole);
  }

  private static Result compare(String log, Engine large, Engine small) throws Exception {
    double[] times = SideBySide.medians(5, 9, round -> plan(large), round -> plan(small));
    return Result.atMost(
        "Plan a table of 10,000 commits in S3 " + log + ", against 1,000", times[0], times[1], 10);
  }

  private static void plan(Engine engine) {
    Measure.require(
        engine.plan(Tables.of(TABLE)).tableChangeStates().containsValue(ChangeState.UNCHANGED),
        "Unexpected plan.");
  }

  /** The commits after the first are written by hand. They change nothing that a checksum holds. */
  private static Engine withLog(int commits) {
    URI root = S3Server.newRoot();
    Engine engine = S3Delta.engine(S3Server.client(), root);
    engine.sync(Tables.of(TABLE));
    for (int version = 1; version < commits; version++) {
      S3Server.write(
          root, file(version, "json"), "{\"commitInfo\":{\"timestamp\":" + version + "}}\n");
    }
    S3Server.write(root, file(commits - 1, "crc"), S3Server.read(root, file(0, "crc")));
    return engine;
  }

  private static String file(int version, String extension) {
    return String.format(Locale.ROOT, "dev/bench/t0/_delta_log/%020d.%s", version, extension);
  }
}

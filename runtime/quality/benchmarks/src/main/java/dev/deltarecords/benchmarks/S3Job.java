package dev.deltarecords.benchmarks;

import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.s3.S3Delta;
import dev.deltarecords.s3.fixtures.S3Server;
import java.net.URI;
import java.util.List;
import java.util.Locale;

/**
 * Plans a table in S3Proxy whose log is long and has no checkpoint, so that all of it is listed.
 */
final class S3Job {
  private static final Tables TABLE = Workload.tables(1, i -> Workload.table(i, 10));

  private S3Job() {}

  static List<Result> run() throws Exception {
    // The server's listings slow down as its bucket fills, so the small log is timed in a full one
    // too.
    Measure.Round small = plan(1_000);
    Measure.Round large = plan(10_000);
    return List.of(
        Result.atMost(
            "Plan a table of 10,000 commits in S3, against 1,000",
            Measure.median(10, 15, large),
            Measure.median(10, 15, small),
            10));
  }

  /** The commits after the first are written by hand. They change nothing that a checksum holds. */
  private static Measure.Round plan(int commits) {
    URI root = S3Server.newRoot();
    Engine engine = S3Delta.engine(S3Server.client(), root);
    engine.sync(TABLE);
    for (int version = 1; version < commits; version++) {
      S3Server.write(
          root, file(version, "json"), "{\"commitInfo\":{\"timestamp\":" + version + "}}\n");
    }
    S3Server.write(root, file(commits - 1, "crc"), S3Server.read(root, file(0, "crc")));
    return round ->
        Measure.require(
            engine.plan(TABLE).tableChangeStates().containsValue(ChangeState.UNCHANGED),
            "Unexpected plan.");
  }

  private static String file(int version, String extension) {
    return String.format(Locale.ROOT, "dev/bench/t0/_delta_log/%020d.%s", version, extension);
  }
}

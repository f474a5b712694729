package dev.deltarecords.benchmarks;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.rows.Rows;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Streams rows into a local table and out again, in a process with a small heap. */
final class HeapJob {
  private HeapJob() {}

  static List<Result> run() throws Exception {
    return List.of(
        inSmallHeap("Ten million rows in and out under `-Xmx256m`", "plain"),
        inSmallHeap("The same, scattered over 30 partitions", "partitioned"));
  }

  private static Result inSmallHeap(String job, String layout) throws Exception {
    ProcessBuilder process = Measure.java(HeapJob.class, "10000000", layout).inheritIO();
    process.command().add(1, "-Xmx256m");
    return Result.plain(
        job, Result.time(SideBySide.medians(0, 1, round -> Measure.finish(process))[0]));
  }

  /** Takes the number of rows, and "plain" or "partitioned". */
  public static void main(String[] args) throws Exception {
    long count = Long.parseLong(args[0]);
    DesiredTable.Builder table = Purchase.table("large");
    Rows<Purchase> rows =
        Purchase.create(
            Measure.folder(), args[1].equals("plain") ? table : table.partitionedBy("placedOn"));
    rows.append(() -> LongStream.range(0, count).mapToObj(Purchase::numbered).iterator());
    try (Stream<Purchase> all = rows.stream()) {
      LongSummaryStatistics ids = all.mapToLong(Purchase::id).summaryStatistics();
      Measure.require(
          ids.getCount() == count && ids.getSum() == count * (count - 1) / 2,
          "The rows did not come back.");
    }
  }
}

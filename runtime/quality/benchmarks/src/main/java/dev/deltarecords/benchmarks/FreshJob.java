package dev.deltarecords.benchmarks;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.local.LocalDelta;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Creates 100 tables one at a time and then changes each, in a process that has just started. */
public final class FreshJob {
  private static final int TABLES = 100;
  private static final int PROCESSES = 7;

  private FreshJob() {}

  static List<Result> run() throws Exception {
    Optional<DeltaRs> peer = DeltaRs.find();
    if (peer.isEmpty()) {
      return List.of();
    }
    List<double[]> ours = new ArrayList<>();
    List<double[]> theirs = new ArrayList<>();
    List<double[]> bare = new ArrayList<>();
    for (int i = 0; i < PROCESSES; i++) {
      Path warehouse = Measure.folder();
      ours.add(Measure.numbersFrom(Measure.java(FreshJob.class, warehouse.toString())));
      Path metadata = DeltaRs.metadataIn(warehouse);
      theirs.add(Measure.numbersFrom(peer.get().process("fresh", metadata)));
      bare.add(Measure.numbersFrom(BareProcess.of(metadata).process(List.of())));
    }
    return List.of(
        Result.faster(
            "Fresh process: create a table, against delta-rs",
            median(ours, 0),
            median(theirs, 0),
            3),
        Result.faster("Only its commit", median(bare, 0), median(theirs, 0)),
        Result.faster(
            "Fresh process: three changes to a table", median(ours, 1), median(theirs, 1), 3));
  }

  private static double median(List<double[]> processes, int figure) {
    return SideBySide.median(processes.stream().mapToDouble(each -> each[figure]).toArray());
  }

  /** Takes an empty folder, and prints the median time of a creation and of a change. */
  public static void main(String[] args) throws Exception {
    Engine engine = LocalDelta.engine(Path.of(args[0]));
    System.out.println(
        SideBySide.medians(0, TABLES, i -> Workload.sync(engine, Workload.table(i, 10).build(), 1))[
            0]);
    System.out.println(SideBySide.medians(0, TABLES, i -> Workload.sync(engine, changed(i), 3))[0]);
  }

  private static DesiredTable changed(int number) {
    return Workload.table(number, 11)
        .comment("Changed.")
        .property("delta.appendOnly", "true")
        .build();
  }
}

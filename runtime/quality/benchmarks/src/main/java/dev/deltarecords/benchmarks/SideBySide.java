package dev.deltarecords.benchmarks;

import java.time.Duration;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Times several ways to do one job in turns, so that all have the same warm-up, and a busy machine
 * slows them all alike.
 */
final class SideBySide {
  /** A heap that could shrink between rounds would charge the next side for growing it again. */
  static final List<String> FIXED_HEAP = List.of("-Xms5g", "-Xmx5g", "-XX:+AlwaysPreTouch");

  private SideBySide() {}

  /** One round of one side's work. */
  interface Round {
    void run(int round) throws Exception;
  }

  /** Medians in milliseconds. The CPU time is this whole process's, with its collector and JIT. */
  record Timing(double wall, double cpu) {
    Result faster(String job, Timing baseline, double times) {
      return Result.faster(job, wall, baseline.wall)
          .also("CPU", baseline.cpu / cpu)
          .judged(
              Result.number(times) + "x faster",
              Math.min(baseline.wall / wall, baseline.cpu / cpu) >= times);
    }

    Result atMost(String job, Timing baseline, double times) {
      return Result.ratio(job, wall, baseline.wall)
          .also("CPU", cpu / baseline.cpu)
          .judged(
              "at most " + Result.number(times) + "x",
              Math.max(wall / baseline.wall, cpu / baseline.cpu) <= times);
    }
  }

  /** For rounds that take seconds and leave much garbage, which the next side must not pay for. */
  static List<Timing> time(Round... sides) throws Exception {
    return time(2, 5, round -> System.gc(), sides);
  }

  /** Returns each side's median wall time, after rounds that are not counted. */
  static double[] medians(int warmUp, int measured, Round... sides) throws Exception {
    return time(warmUp, measured, round -> {}, sides).stream().mapToDouble(Timing::wall).toArray();
  }

  /** Runs {@code before} ahead of each side's turn, off the clock. */
  static List<Timing> time(int warmUp, int measured, Round before, Round... sides)
      throws Exception {
    double[][] wall = new double[sides.length][measured];
    double[][] cpu = new double[sides.length][measured];
    for (int round = 0; round < warmUp + measured; round++) {
      int slot = Math.max(0, round - warmUp);
      for (int side = 0; side < sides.length; side++) {
        before.run(round);
        Duration cpuBefore = CpuTime.used();
        long start = System.nanoTime();
        sides[side].run(round);
        wall[side][slot] = (System.nanoTime() - start) / 1e6;
        cpu[side][slot] = CpuTime.used().minus(cpuBefore).toNanos() / 1e6;
      }
    }
    return IntStream.range(0, sides.length)
        .mapToObj(side -> new Timing(median(wall[side]), median(cpu[side])))
        .toList();
  }

  static double median(double[] values) {
    return DoubleStream.of(values).sorted().toArray()[values.length / 2];
  }
}

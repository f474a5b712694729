package dev.deltarecords.benchmarks;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Times several ways to do one job in turns, so that a busy machine slows them all alike. */
final class SideBySide {
  /** A heap that could shrink between rounds would charge the next side for growing it again. */
  static final List<String> FIXED_HEAP = List.of("-Xms5g", "-Xmx5g", "-XX:+AlwaysPreTouch");

  private static final int WARM_UP = 2;
  private static final int MEASURED = 5;

  private SideBySide() {}

  /** Medians in milliseconds. The CPU time is the whole process's, with its collector and JIT. */
  record Timing(double wall, double cpu) {
    Result faster(String job, Timing baseline, double times) {
      double byWall = baseline.wall / wall;
      double byCpu = baseline.cpu / cpu;
      return new Result(
          job,
          wall,
          baseline.wall,
          Result.number(byWall) + "x faster; CPU " + Result.number(byCpu) + "x",
          Result.number(times) + "x faster",
          Math.min(byWall, byCpu) >= times);
    }

    Result atMost(String job, Timing baseline, double times) {
      double byWall = wall / baseline.wall;
      double byCpu = cpu / baseline.cpu;
      return new Result(
          job,
          wall,
          baseline.wall,
          String.format(Locale.ROOT, "%.2fx; CPU %.2fx", byWall, byCpu),
          "at most " + Result.number(times) + "x",
          Math.max(byWall, byCpu) <= times);
    }
  }

  static List<Timing> time(Measure.Round... sides) throws Exception {
    double[][] wall = new double[sides.length][MEASURED];
    double[][] cpu = new double[sides.length][MEASURED];
    for (int round = 0; round < WARM_UP + MEASURED; round++) {
      int slot = Math.max(0, round - WARM_UP);
      for (int side = 0; side < sides.length; side++) {
        // No side pays for another's garbage.
        System.gc();
        Duration cpuBefore = cpuSoFar();
        long start = System.nanoTime();
        sides[side].run(round);
        wall[side][slot] = (System.nanoTime() - start) / 1e6;
        cpu[side][slot] = cpuSoFar().minus(cpuBefore).toNanos() / 1e6;
      }
    }
    return IntStream.range(0, sides.length)
        .mapToObj(side -> new Timing(median(wall[side]), median(cpu[side])))
        .toList();
  }

  private static Duration cpuSoFar() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }

  private static double median(double[] times) {
    Arrays.sort(times);
    return times[times.length / 2];
  }
}

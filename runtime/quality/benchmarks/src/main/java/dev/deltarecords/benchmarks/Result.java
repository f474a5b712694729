package dev.deltarecords.benchmarks;

import java.util.Locale;

/** One row of the table, in Markdown. Times are in milliseconds. */
record Result(String job, double ours, double baseline, String ratio, String target, boolean met) {
  static final String HEADER =
      "| Job | Measured | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|";

  static Result faster(String job, double ours, double baseline, int times) {
    return new Result(
        job,
        ours,
        baseline,
        number(baseline / ours) + "x faster",
        times + "x faster",
        baseline / ours >= times);
  }

  static Result atMost(String job, double ours, double baseline, int times) {
    return new Result(
        job,
        ours,
        baseline,
        number(ours / baseline) + "x",
        "at most " + times + "x",
        ours / baseline <= times);
  }

  static String number(double value) {
    return String.format(Locale.ROOT, value < 100 ? "%.1f" : "%.0f", value);
  }

  private static String time(double millis) {
    return millis < 1_000 ? number(millis) + " ms" : number(millis / 1_000) + " s";
  }

  @Override
  public String toString() {
    return "| "
        + String.join(" | ", job, time(ours), time(baseline), ratio, target, met ? "yes" : "no")
        + " |";
  }
}

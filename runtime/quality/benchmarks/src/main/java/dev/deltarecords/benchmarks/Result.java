package dev.deltarecords.benchmarks;

import java.util.Locale;

/** One row of the table, in Markdown. Times are given in milliseconds. */
record Result(String job, String ours, String baseline, String ratio, String target) {
  static final String HEADER =
      "| Job | Measured | Baseline | Ratio | Target |\n|---|---|---|---|---|";

  /** A figure that stands alone. */
  static Result plain(String job, String figure) {
    return new Result(job, figure, "", "", "");
  }

  static Result ratio(String job, double ours, double baseline) {
    return new Result(job, time(ours), time(baseline), times(ours / baseline), "");
  }

  static Result faster(String job, double ours, double baseline) {
    return new Result(job, time(ours), time(baseline), times(baseline / ours) + " faster", "");
  }

  static Result faster(String job, double ours, double baseline, double target) {
    return faster(job, ours, baseline)
        .judged(number(target) + "x faster", baseline / ours >= target);
  }

  static Result atMost(String job, double ours, double baseline, double target) {
    return ratio(job, ours, baseline)
        .judged("at most " + number(target) + "x", ours / baseline <= target);
  }

  Result judged(String aim, boolean met) {
    return new Result(job, ours, baseline, ratio, aim + (met ? ": met" : ": **missed**"));
  }

  /** Adds the ratio of something besides wall time. */
  Result also(String what, double factor) {
    return new Result(job, ours, baseline, ratio + "; " + what + " " + times(factor), target);
  }

  static String number(double value) {
    return String.format(Locale.ROOT, value < 100 ? "%.1f" : "%.0f", value);
  }

  static String time(double millis) {
    return millis < 1_000 ? number(millis) + " ms" : number(millis / 1_000) + " s";
  }

  private static String times(double factor) {
    return (factor < 10 ? String.format(Locale.ROOT, "%.2f", factor) : number(factor)) + "x";
  }

  @Override
  public String toString() {
    return "| " + String.join(" | ", job, ours, baseline, ratio, target) + " |";
  }
}

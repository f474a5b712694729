package dev.deltarecords.cli.internal.command;

import dev.deltarecords.cli.internal.report.Report;
import dev.deltarecords.cli.internal.report.Section;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import java.util.List;
import java.util.stream.Stream;

/**
 * An extra look at a plan, for {@code plan} and {@code apply}: rules, a report section, or both.
 */
public interface Review {
  /** Returns the schemas, besides the declared ones, that a mapping may start from. */
  default Stream<SchemaName> schemas() {
    return Stream.empty();
  }

  /** Returns the engine to plan with, such as a view with one more rule. */
  default Engine prepare(Engine engine, Tables tables) {
    return engine;
  }

  /** Returns what to add to a report. It must not throw: tables may have been changed by now. */
  Section section(Engine engine, Tables tables, SyncReport report);

  /** Returns a run's report, with the section of each review. */
  static Report report(List<Review> reviews, Engine engine, Tables tables, SyncReport run) {
    return Report.of(
        run, reviews.stream().map(review -> review.section(engine, tables, run)).toList());
  }
}

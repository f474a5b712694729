package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.report.Section;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.rule.Rule;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * An extra check of {@code plan} and {@code apply}: a section of the report, and perhaps a rule.
 */
interface Review {
  /**
   * A review of one run.
   *
   * @param section must not throw, since tables may have been changed by then
   */
  record Started(Optional<Rule> rule, Function<SyncReport, Section> section) {}

  /** Returns the schemas, besides the declared ones, that a mapping may start from. */
  default Stream<SchemaName> schemas() {
    return Stream.empty();
  }

  /** Starts the review, given the engine with the environment's mappings. */
  Started start(Engine engine, Tables tables);
}

package dev.deltarecords.engine.testing;

import static dev.deltarecords.domain.testing.Notation.declaration;
import static dev.deltarecords.domain.testing.Notation.name;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.report.Failure;
import dev.deltarecords.engine.report.ForeignKeyFailure;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.List;
import java.util.stream.Stream;

/** Short ways to declare tables and to read reports. */
public final class Fixtures {
  private Fixtures() {}

  /** Declares a table with a required {@code id}, and more clauses in the {@code Notation}. */
  public static DesiredTable table(String name, String... clauses) {
    return declaration(name, "id BIGINT / not null;" + String.join(";", clauses)).build();
  }

  /** Declares a table with a primary key, and a foreign key to each parent. */
  public static DesiredTable keyed(String name, String... parents) {
    return table(
        name,
        "@key id",
        Stream.of(parents)
            .map(
                parent ->
                    "%1$s_id BIGINT; @foreign %1$s_id -> %1$s(id) as to_%1$s".formatted(parent))
            .collect(joining(";")));
  }

  /** Returns the report of a run that must fail. */
  public static SyncReport failing(Runnable run) {
    SyncFailedException failure = catchThrowableOfType(SyncFailedException.class, run::run);
    assertThat(failure).as("the run's failure").isNotNull();
    return failure.report();
  }

  public static TableRun run(SyncReport report, String table) {
    return report.tableRuns().stream()
        .filter(run -> run.name().equals(name(table)))
        .findFirst()
        .orElseThrow();
  }

  /** Returns the rule, the reason or else the type of each of a table's failures. */
  public static List<String> codes(SyncReport report, String table) {
    return run(report, table).failures().stream().map(Fixtures::code).toList();
  }

  private static String code(Failure failure) {
    if (failure instanceof ValidationFailure refusal) {
      return refusal.rule();
    }
    return failure instanceof ForeignKeyFailure key
        ? key.reason().name()
        : failure.getClass().getSimpleName();
  }

  /** Returns a line such as {@code t SUCCESS APPLIED} for each table, in run order. */
  public static List<String> states(SyncReport report) {
    return report.tableRuns().stream()
        .map(
            run ->
                run.name().table()
                    + " "
                    + run.status()
                    + " "
                    + report.tableChangeStates().get(run.name()))
        .toList();
  }
}

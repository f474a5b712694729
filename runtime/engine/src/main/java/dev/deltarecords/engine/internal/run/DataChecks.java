package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.plan.FillColumns;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.port.Governance;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.DataCheck;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tries accepted plans on their tables' rows, and refuses those that a row would fail. */
record DataChecks(Session session) {
  /** Returns the attempt with its counts, and refused if a row fails. */
  Attempt of(Attempt attempt) {
    boolean enforced = session.backend.executor.governance() == Governance.ENFORCED;
    Rehearsal rehearsal =
        attempt
            .plan()
            .flatMap(Rehearsal::of)
            .map(plain -> enforced ? plain.withMaskTests() : plain)
            .orElse(null);
    if (rehearsal == null || session.workers.isInterrupted()) {
      return attempt;
    }
    TableName table = rehearsal.live().name();
    Optional<Rehearsal.Counts> counts;
    try {
      counts = session.backend.executor.rehearse(rehearsal);
    } catch (ReadException e) {
      // If another sync has changed the table, the first statement finds that out, and it is
      // planned and tried again.
      return hasChanged(rehearsal.live())
          ? attempt.withWarnings(
              session.settings.dataChecks()
                  ? List.of(
                      "The rows of "
                          + table
                          + " were not tested, because the table changed meanwhile.")
                  : List.of())
          : attempt.refused(
              List.of(
                  new ValidationFailure(
                      "DataCheckFailed",
                      "",
                      "The change could not be tried on the rows of "
                          + table
                          + ", so it was not made. "
                          + (e.getCause() instanceof UnsupportedOperationException
                              ? ""
                              : "Correct the expression, or the rows that it fails on. ")
                          + Text.excerpt(String.valueOf(e.getMessage())))));
    }
    if (counts.isEmpty()) {
      return attempt.withWarnings(
          session.settings.dataChecks()
              ? List.of(
                  "The rows of "
                      + table
                      + " were not tested, because this backend cannot read them.")
              : List.of());
    }
    return (counts.get().passed() ? attempt : attempt.refused(failures(rehearsal, counts.get())))
        .withDataChecks(checks(rehearsal, counts.get()));
  }

  private boolean hasChanged(ObservedTable planned) {
    Session.Read now =
        session.read(
            session.backend.reader.batch(
                Set.of(planned.name()),
                planned.location().isEmpty()
                    ? Map.of()
                    : Map.of(planned.name(), planned.location())),
            planned.name());
    ObservedTable table = now.table();
    return now.failure() == null && (table == null || !unmasked(table).equals(unmasked(planned)));
  }

  /** A plain read may miss masks. */
  private static List<Column> unmasked(ObservedTable table) {
    return table.columns().stream().map(Column::withoutMask).toList();
  }

  private static List<DataCheck> checks(Rehearsal rehearsal, Rehearsal.Counts counts) {
    List<DataCheck> checks = new ArrayList<>();
    for (int i = 0; i < rehearsal.fills().size(); i++) {
      checks.add(
          new DataCheck(
              "fill",
              rehearsal.fills().get(i).column(),
              counts.rows(),
              counts.filled().get(i),
              counts.unfit().get(i)));
    }
    List<Rehearsal.Test> tests = rehearsal.tests();
    for (int i = 0; i < tests.size(); i++) {
      checks.add(
          new DataCheck(
              tests.get(i).kind().name().toLowerCase(Locale.ROOT),
              tests.get(i).subject(),
              counts.rows(),
              0,
              counts.failing().get(i)));
    }
    return checks;
  }

  /**
   * A row whose value is lost goes on as null and fails the column's later tests too, so each
   * column gets one failure.
   */
  private static List<ValidationFailure> failures(Rehearsal rehearsal, Rehearsal.Counts counts) {
    Map<String, ValidationFailure> byColumn = new LinkedHashMap<>();
    List<ValidationFailure> ofChecks = new ArrayList<>();
    String table = " of " + rehearsal.live().name();
    List<Rehearsal.Test> tests = rehearsal.tests();
    for (int i = 0; i < tests.size(); i++) {
      long failing = counts.failing().get(i);
      String name = tests.get(i).subject();
      String column = "\"" + name + "\"" + table;
      if (failing == 0) {
        continue;
      }
      switch (tests.get(i).kind()) {
        case CONVERSION ->
            byColumn.putIfAbsent(
                name,
                new ValidationFailure(
                    "RowsFailConversion",
                    name,
                    "Cannot convert "
                        + column
                        + ", because the value would fail or become null in "
                        + rows(failing)
                        + ". Correct the rows, or handle their values in \"convertedBy\"."));
        case NOT_NULL ->
            byColumn.putIfAbsent(
                name,
                new ValidationFailure(
                    "RowsHoldNulls",
                    name,
                    "Cannot make "
                        + column
                        + " NOT NULL, because "
                        + whyNull(rehearsal, counts, name, failing)));
        case MASK ->
            byColumn.put(
                name,
                new ValidationFailure(
                    "RowsAreHidden",
                    name,
                    "Cannot fill "
                        + column
                        + ", because its mask would hide the truth from this sync in "
                        + rows(failing)
                        + ". A fill has to see which rows lack a value. Run this sync as a principal to whom the mask's function returns each value as it is, and null for null."));
        case CHECK ->
            ofChecks.add(
                new ValidationFailure(
                    "RowsFailCheck",
                    name,
                    "CHECK "
                        + name
                        + table
                        + " does not hold for "
                        + rows(failing)
                        + ". Correct the rows, or change the @Check."
                        + (isLiveCheck(rehearsal, tests.get(i))
                            ? " The table's own CHECK still holds during a fill, so change or remove it in an earlier sync."
                            : "")));
      }
    }
    for (int i = 0; i < rehearsal.fills().size(); i++) {
      FillColumns.Fill fill = rehearsal.fills().get(i);
      if (counts.unfit().get(i) > 0) {
        byColumn.putIfAbsent(
            fill.column(),
            new ValidationFailure(
                "RowsFailFill",
                fill.column(),
                "Cannot fill \""
                    + fill.column()
                    + "\""
                    + table
                    + ", because its expression fails, or does not fit "
                    + fill.type().ddl()
                    + ", in "
                    + rows(counts.unfit().get(i))
                    + ". Correct the rows or the expression."));
      }
    }
    return Stream.concat(byColumn.values().stream(), ofChecks.stream()).toList();
  }

  /** A CHECK that the record changes is tested twice under its name, if a fill involves it. */
  private static boolean isLiveCheck(Rehearsal rehearsal, Rehearsal.Test test) {
    String live = rehearsal.shape().checks().get(test.subject());
    return live != null && test.failsIf().contains("(" + live + ",");
  }

  private static String whyNull(
      Rehearsal rehearsal, Rehearsal.Counts counts, String column, long failing) {
    int fill = rehearsal.fills().stream().map(FillColumns.Fill::column).toList().indexOf(column);
    if (fill < 0) {
      ObservedTable table = rehearsal.shape();
      boolean fillable =
          !table.partitionedBy().contains(column)
              && table.column(column).filter(Column::isComputed).isEmpty();
      return "it is null in "
          + rows(failing)
          + (fillable
              ? ". Correct the rows, or give them a value with @Column(backfill = ...)."
              : ". Correct the rows.");
    }
    return counts.unfit().get(fill) == 0
        ? "its expression gives no value in "
            + rows(failing)
            + ". Correct the rows, or give them a value with coalesce."
        : "its expression fails, does not fit "
            + rehearsal.fills().get(fill).type().ddl()
            + ", or gives no value in "
            + rows(failing)
            + ". Correct the rows or the expression.";
  }

  private static String rows(long count) {
    return Text.count(count, "row");
  }
}

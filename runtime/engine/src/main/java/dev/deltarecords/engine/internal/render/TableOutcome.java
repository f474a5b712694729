package dev.deltarecords.engine.internal.render;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.plan.Risk;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.DataCheck;
import dev.deltarecords.engine.report.Execution;
import dev.deltarecords.engine.report.ExecutionFailure;
import dev.deltarecords.engine.report.Failure;
import dev.deltarecords.engine.report.ForeignKeyFailure;
import dev.deltarecords.engine.report.ReadFailure;
import dev.deltarecords.engine.report.SchemaRun;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What happened to one table, in the words that every report for people uses. Text, colour and
 * Markdown only lay this out, so they cannot disagree.
 *
 * @param state such as "applied" or "refused"; never "not applied" if it may have been applied
 * @param progress applied and planned statements, such as {@code 0/3}; in a dry run, the planned
 * @param changes those of the accepted plan, or else the refused ones
 */
public record TableOutcome(
    TableRun run,
    ChangeState changeState,
    String state,
    String progress,
    List<ChangeLine> changes,
    List<FailureText> failures) {
  /**
   * One change.
   *
   * @param fate such as "not applied"; empty if the change went as planned
   */
  public record ChangeLine(ChangeRecord change, String fate) {
    /** Whether the change has any risk. */
    public boolean isRisky() {
      return !change.risks().isEmpty();
    }

    /** Returns the risk in words; nothing for a safe change. */
    public String risk() {
      Risk shown =
          Stream.of(Risk.REWRITES_ROWS, Risk.EXPOSES_DATA)
              .filter(change.risks()::contains)
              .findFirst()
              .orElse(change.risk());
      return isRisky() ? shown.name().replace('_', ' ') : "";
    }

    /** Returns what a risky change entails, where its own line does not say. */
    public String consequence() {
      return isRisky() && change.subject().equals(TableProperties.COLUMN_MAPPING_MODE)
          ? "can affect older and streaming readers"
          : "";
    }
  }

  /**
   * One failure.
   *
   * @param headline its code and message
   * @param statement the SQL that failed, if any did
   */
  public record FailureText(String headline, List<String> details, Optional<String> statement) {}

  /** Returns the outcome of each table, in the report's order. */
  public static List<TableOutcome> of(SyncReport report) {
    Map<TableName, ChangeState> states = report.tableChangeStates();
    return report.tableRuns().stream()
        .map(run -> of(run, requireNonNull(states.get(run.name())), report.dryRun()))
        .toList();
  }

  private static TableOutcome of(TableRun run, ChangeState state, boolean dryRun) {
    return new TableOutcome(
        run,
        state,
        state(run, state),
        progress(run, dryRun),
        changes(run, dryRun),
        run.failures().stream().map(TableOutcome::failure).toList());
  }

  /** Counts the tables and each state, as in "3 tables: 2 applied, 1 refused". */
  public static String tally(List<TableOutcome> tables) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    tables.forEach(table -> counts.merge(table.state, 1, Integer::sum));
    return Text.count(tables.size(), "table")
        + (counts.isEmpty() ? "" : ": ")
        + counts.entrySet().stream()
            .map(count -> count.getValue() + " " + count.getKey())
            .collect(joining(", "));
  }

  /** Says how a verification of these tables ended, with no full stop. */
  public static String verdict(List<TableOutcome> tables) {
    long failed = tables.stream().filter(table -> table.run.hasFailures()).count();
    String all = Text.count(tables.size(), "table");
    return failed == 0
        ? "Verified " + all + ": the records fit"
        : "Verification failed for " + failed + " of " + all;
  }

  /** Returns a failure's stable name. */
  public static String code(Failure failure) {
    if (failure instanceof ValidationFailure validation) {
      return validation.rule();
    }
    return failure instanceof ForeignKeyFailure key
        ? key.reason().name()
        : failure.getClass().getSimpleName();
  }

  /** Returns the table's name. */
  public String name() {
    return run.name().toString();
  }

  /** Whether the plan creates the table. */
  public boolean isNew() {
    return run.plan().filter(plan -> plan.observed().isEmpty()).isPresent();
  }

  /** Returns the risky changes of an accepted plan, worst first. A refused change is no risk. */
  public List<ChangeLine> risks() {
    return changes.stream()
        .filter(line -> run.hasChanges() && line.isRisky())
        .sorted(Comparator.comparing((ChangeLine line) -> line.change().risk()).reversed())
        .toList();
  }

  /** Returns a line for each thing that was tried on the rows. */
  public List<String> dataChecks() {
    return run.dataChecks().stream().map(TableOutcome::dataCheck).toList();
  }

  private static String dataCheck(DataCheck check) {
    String all = " of " + Text.count(check.rows(), "row");
    String failing = check.failing() + " failing";
    return switch (check.test()) {
      case "fill" ->
          "fill of " + check.subject() + ": " + check.changed() + all + " to change, " + failing;
      case "conversion" ->
          "conversion of " + check.subject() + ": " + check.failing() + all + " failing";
      case "not_null" ->
          "NOT NULL on " + check.subject() + ": " + check.failing() + all + " failing";
      case "mask" ->
          "mask of " + check.subject() + ": " + check.failing() + all + " hidden from this sync";
      default -> "CHECK " + check.subject() + ": " + check.failing() + all + " failing";
    };
  }

  /**
   * Returns a paragraph for each schema that is new or has failed, and for each of its failures.
   */
  public static List<String> schemas(SyncReport report) {
    List<String> paragraphs = new ArrayList<>();
    for (SchemaRun run : report.schemaRuns()) {
      if (run.changeState() != ChangeState.UNCHANGED) {
        paragraphs.add(headline(run));
      }
      run.failures()
          .forEach(
              failure ->
                  paragraphs.add(
                      failure instanceof ReadFailure read
                          ? "["
                              + code(read)
                              + "] Could not look it up: "
                              + Text.excerpt(read.diagnostic())
                          : failure(failure).headline()));
    }
    return paragraphs;
  }

  static String headline(SchemaRun run) {
    boolean unknown =
        run.failures().stream()
            .anyMatch(
                failure ->
                    failure instanceof ExecutionFailure execution && execution.outcomeUnknown());
    String state = unknown ? "outcome unknown" : run.changeState().value();
    return run.name()
        + "  ("
        + (run.plannedSqlStatements().isEmpty() ? "unreadable" : "new schema, " + state)
        + ")";
  }

  /** Returns a paragraph for each failure, each of its details, and its whole statement. */
  public List<String> failureParagraphs() {
    List<String> paragraphs = new ArrayList<>();
    for (FailureText failure : failures) {
      paragraphs.add(failure.headline());
      paragraphs.addAll(failure.details());
      failure.statement().ifPresent(paragraphs::add);
    }
    return paragraphs;
  }

  private static String state(TableRun run, ChangeState state) {
    if (run.outcomeUnknown()) {
      return state == ChangeState.PARTIALLY_APPLIED
          ? "partially applied, then outcome unknown"
          : "outcome unknown";
    }
    if (!run.earlierSqlStatements().isEmpty() && state == ChangeState.UNCHANGED) {
      return "applied with another writer";
    }
    if (!run.earlierSqlStatements().isEmpty() && state != ChangeState.APPLIED) {
      return ChangeState.PARTIALLY_APPLIED.value();
    }
    return switch (run.status()) {
      case PLANNING_FAILED -> "refused";
      case READ_FAILED -> "unreadable";
      case FOREIGN_KEY_FAILED ->
          state == ChangeState.PLANNED || state == ChangeState.UNCHANGED
              ? "blocked"
              : state.value();
      default -> state.value();
    };
  }

  private static String progress(TableRun run, boolean dryRun) {
    int total = run.plannedSqlStatements().size();
    if (total == 0) {
      return "";
    }
    return dryRun ? Integer.toString(total) : applied(run) + "/" + total;
  }

  private static int applied(TableRun run) {
    return run.execution().map(Execution::applied).orElse(0);
  }

  private static List<ChangeLine> changes(TableRun run, boolean dryRun) {
    UnaryOperator<ChangeRecord> readable = TypeWording.of(run.differences());
    if (run.plan().isEmpty()) {
      return run.rejectedChanges().stream()
          .map(change -> new ChangeLine(readable.apply(change), "refused"))
          .toList();
    }
    int applied = applied(run);
    // A backend may have sent all the remaining statements as one commit.
    String fate = run.outcomeUnknown() ? "outcome unknown" : "not applied";
    return run.plan().get().changes().stream()
        .map(
            planned ->
                new ChangeLine(
                    readable.apply(planned.record()),
                    dryRun || planned.action() < applied ? "" : fate))
        .toList();
  }

  private static FailureText failure(Failure failure) {
    return new FailureText(
        "[" + code(failure) + "] " + failure.message(),
        failure instanceof ValidationFailure validation ? validation.details() : List.of(),
        failure instanceof ExecutionFailure execution
            ? Optional.of(execution.sql())
            : Optional.empty());
  }
}

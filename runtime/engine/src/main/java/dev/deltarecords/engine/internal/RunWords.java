package dev.deltarecords.engine.internal;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.plan.Risk;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.Execution;
import dev.deltarecords.engine.report.Failure;
import dev.deltarecords.engine.report.ForeignKeyFailure;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.List;

/** The words in which reports for people describe a table's run, whatever their format. */
public final class RunWords {
  private RunWords() {}

  /** A change, and what became of it if that is anything but what was intended. */
  public record Line(ChangeRecord change, String fate) {}

  /** Returns the state in words. It never says "not applied" of what may have been. */
  public static String state(TableRun run, ChangeState state) {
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

  /** Returns applied and planned statements, such as {@code 0/3}; in a dry run, the planned. */
  public static String progress(TableRun run, boolean dryRun) {
    int total = run.plannedSqlStatements().size();
    if (total == 0) {
      return "";
    }
    return dryRun
        ? Integer.toString(total)
        : run.execution().map(Execution::applied).orElse(0) + "/" + total;
  }

  /** Returns the accepted or refused changes, each with its fate. */
  public static List<Line> lines(TableRun run, boolean dryRun) {
    if (run.plan().isEmpty()) {
      return run.rejectedChanges().stream().map(change -> new Line(change, "refused")).toList();
    }
    int applied = run.execution().map(Execution::applied).orElse(0);
    // A backend may have sent all the remaining statements as one commit.
    String fate = run.outcomeUnknown() ? "outcome unknown" : "not applied";
    return run.plan().get().changes().stream()
        .map(
            planned -> new Line(planned.record(), dryRun || planned.action() < applied ? "" : fate))
        .toList();
  }

  /** Returns the risk in words; nothing for a safe change. */
  public static String risk(ChangeRecord change) {
    return change.risk() == Risk.SAFE ? "" : change.risk().name().replace('_', ' ');
  }

  /** Returns what a risky change entails, where its own line does not say. */
  public static String consequence(ChangeRecord change) {
    return change.risk() != Risk.SAFE
            && change.subject().equals(TableProperties.COLUMN_MAPPING_MODE)
        ? "can affect older and streaming readers"
        : "";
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
}

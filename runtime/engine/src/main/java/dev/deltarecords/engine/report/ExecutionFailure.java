package dev.deltarecords.engine.report;

import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.StatementException;

/**
 * A statement failed.
 *
 * @param exceptionType the class name of the backend's exception
 * @param diagnostic its whole message
 * @param statementIndex the statement's position in the plan, from 0
 * @param outcomeUnknown whether the statement may have been applied all the same
 */
public record ExecutionFailure(
    String exceptionType, String diagnostic, int statementIndex, String sql, boolean outcomeUnknown)
    implements Failure {
  /** Describes a backend's exception. */
  public static ExecutionFailure of(CompiledStatement statement, StatementException exception) {
    return of(statement.index(), statement.sql(), exception);
  }

  static ExecutionFailure of(int index, String sql, StatementException exception) {
    return new ExecutionFailure(
        Diagnostics.type(exception),
        Diagnostics.text(exception),
        index,
        sql,
        exception.outcome() == StatementException.Outcome.UNKNOWN);
  }

  @Override
  public String message() {
    String statement = "statement " + (statementIndex + 1);
    return (outcomeUnknown
            ? "The outcome of "
                + statement
                + " is unknown; plan again to see whether it was applied: "
            : "Could not apply " + statement + ": ")
        + Text.excerpt(diagnostic);
  }
}

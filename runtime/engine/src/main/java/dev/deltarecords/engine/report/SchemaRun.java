package dev.deltarecords.engine.report;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.port.StatementException;
import java.util.List;
import java.util.Optional;

/** What one run did, or would do, to a schema that it may create. */
public final class SchemaRun {
  private final SchemaName name;
  private final ChangeState state;
  private final List<String> statements;
  private final List<Failure> failures;

  private SchemaRun(
      SchemaName name, ChangeState state, List<String> statements, List<Failure> failures) {
    this.name = name;
    this.state = state;
    this.statements = statements;
    this.failures = failures;
  }

  /**
   * Returns the run of a schema that exists.
   *
   * @hidden
   */
  @Internal
  public static SchemaRun present(SchemaName name) {
    return new SchemaRun(name, ChangeState.UNCHANGED, List.of(), List.of());
  }

  /**
   * Returns the run of a schema that could not be looked up.
   *
   * @hidden
   */
  @Internal
  public static SchemaRun unreadable(SchemaName name, ReadFailure failure) {
    return new SchemaRun(name, ChangeState.NOT_PLANNED, List.of(), List.of(failure));
  }

  /**
   * Returns the run of a schema that a statement is to create.
   *
   * @hidden
   */
  @Internal
  public static SchemaRun planned(SchemaName name, String sql) {
    return new SchemaRun(name, ChangeState.PLANNED, List.of(sql), List.of());
  }

  /**
   * Returns this planned run once its statement has been sent.
   *
   * @hidden
   */
  @Internal
  public SchemaRun executed(Optional<StatementException> error) {
    return new SchemaRun(
        name,
        error.isEmpty() ? ChangeState.APPLIED : ChangeState.NOT_APPLIED,
        statements,
        error.<Failure>map(e -> ExecutionFailure.of(0, statements.get(0), e)).stream().toList());
  }

  /** Returns the schema's name in the environment of the run. */
  public SchemaName name() {
    return name;
  }

  /** Returns what became of it. */
  public ChangeState changeState() {
    return state;
  }

  /** Returns the statement that creates it, executed or not; none if it exists. */
  public List<String> plannedSqlStatements() {
    return statements;
  }

  /** Returns why it could not be looked up or created. */
  public List<Failure> failures() {
    return failures;
  }

  @Override
  public String toString() {
    return "SchemaRun[" + name + ", " + state + "]";
  }
}

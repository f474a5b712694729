package dev.deltarecords.engine.report;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CompiledPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one run did, or would do, to one table. It cannot hold a contradictory history. */
public final class TableRun {
  private final TableName name;
  private final @Nullable Planning planning;
  private final @Nullable Execution execution;
  private final List<Difference> rejectedDifferences;
  private final List<Failure> failures;
  private final List<String> earlierSqlStatements;
  private final List<String> warnings;
  private final List<DataCheck> dataChecks;
  private final String location;

  private TableRun(Builder builder) {
    this.name = builder.name;
    this.planning = builder.planning;
    this.execution = builder.execution;
    this.rejectedDifferences = builder.rejectedDifferences;
    this.earlierSqlStatements = List.copyOf(builder.earlierSqlStatements);
    this.warnings = List.copyOf(builder.warnings);
    this.dataChecks = builder.dataChecks;
    this.location = builder.location;

    List<Failure> all = new ArrayList<>();
    builder.keyFailures.stream().filter(failure -> !failure.isBlocking()).forEach(all::add);
    if (builder.readFailure != null) {
      all.add(builder.readFailure);
    }
    if (planning instanceof Planning.Rejected rejected) {
      all.addAll(rejected.failures());
    }
    boolean failedBeforeExecution = !all.isEmpty();
    execution().flatMap(Execution::failure).ifPresent(all::add);
    boolean blocked =
        all.addAll(builder.keyFailures.stream().filter(ForeignKeyFailure::isBlocking).toList());
    this.failures = List.copyOf(all);

    require(
        (planning == null) == (builder.readFailure != null),
        "either a read failure or a planning outcome");
    require(planning == null || planning.table().equals(name), "a planning outcome of its own");
    require(
        !(blocked && failedBeforeExecution),
        "no blocking beside a resolution, read or planning failure");
    if (execution != null) {
      require(
          compiled().equals(Optional.of(execution.compiled())),
          "an execution only of its accepted plan");
      require(!failedBeforeExecution, "no execution beside a resolution failure");
      require(
          blocked == execution.isHeldBack(),
          "blocking beside an execution only where it holds back the keys of a cycle");
    }
  }

  private void require(boolean holds, String what) {
    if (!holds) {
      throw new IllegalArgumentException("The run of " + name + " must have " + what + ".");
    }
  }

  /**
   * Starts describing a table's run.
   *
   * <p><b>Advanced:</b> the engine makes reports. For a test, sync into an {@code InMemoryCatalog}.
   */
  public static Builder builder(TableName name) {
    return new Builder(name);
  }

  /** Returns the table's name in the environment of the run. */
  public TableName name() {
    return name;
  }

  /** Returns the location of a live external table that was planned; otherwise empty text. */
  public String location() {
    return location;
  }

  /** Returns how the run ended. */
  public TableStatus status() {
    if (failures.stream().anyMatch(ForeignKeyFailure.class::isInstance)) {
      return TableStatus.FOREIGN_KEY_FAILED;
    }
    if (planning == null) {
      return TableStatus.READ_FAILED;
    }
    if (planning instanceof Planning.Rejected) {
      return TableStatus.PLANNING_FAILED;
    }
    if (hasFailures()) {
      return TableStatus.EXECUTION_FAILED;
    }
    return planning instanceof Planning.Deferred ? TableStatus.DEFERRED : TableStatus.SUCCESS;
  }

  ChangeState changeState(boolean dryRun) {
    if (status() == TableStatus.DEFERRED) {
      return ChangeState.DEFERRED;
    }
    if (!hasChanges()) {
      return compiled().isEmpty() ? ChangeState.NOT_PLANNED : ChangeState.UNCHANGED;
    }
    if (dryRun) {
      return ChangeState.PLANNED;
    }
    if (execution == null || execution.applied() == 0) {
      return ChangeState.NOT_APPLIED;
    }
    return execution.applied() < execution.total()
        ? ChangeState.PARTIALLY_APPLIED
        : ChangeState.APPLIED;
  }

  /** Returns the accepted plan, executed or not. */
  public Optional<ActionPlan> plan() {
    return compiled().map(CompiledPlan::plan);
  }

  private Optional<CompiledPlan> compiled() {
    return planning instanceof Planning.Accepted accepted
        ? Optional.of(accepted.compiled())
        : Optional.empty();
  }

  /** Whether there is an accepted plan that is not empty, executed or not. */
  public boolean hasChanges() {
    return !plannedSqlStatements().isEmpty();
  }

  /** Whether anything failed. */
  public boolean hasFailures() {
    return !failures.isEmpty();
  }

  /** Returns the changes of the accepted plan, in plan order. */
  public List<ChangeRecord> changes() {
    return plan().stream()
        .flatMap(plan -> plan.changes().stream())
        .map(ActionPlan.PlannedChange::record)
        .toList();
  }

  /** Returns all the differences of a refused diff. */
  public List<ChangeRecord> rejectedChanges() {
    return planning instanceof Planning.Rejected rejected ? rejected.changes() : List.of();
  }

  /** Returns the differences that {@link #changes()} or {@link #rejectedChanges()} describe. */
  public List<Difference> differences() {
    return planning instanceof Planning.Rejected
        ? rejectedDifferences
        : plan().stream().<Difference>flatMap(plan -> plan.differences().stream()).toList();
  }

  /** Returns the plan's statements, executed or not. */
  public List<String> plannedSqlStatements() {
    return compiled().map(CompiledPlan::sql).orElse(List.of());
  }

  /** Returns the statements that were applied before a lost race made the engine plan again. */
  public List<String> earlierSqlStatements() {
    return earlierSqlStatements;
  }

  /** Returns the failures: of resolution, reading, planning, then of execution or blocking. */
  public List<Failure> failures() {
    return failures;
  }

  /** Returns how far the plan got; empty if no statement was attempted. */
  public Optional<Execution> execution() {
    return Optional.ofNullable(execution);
  }

  /** Whether the failed statement may have been applied all the same. */
  public boolean outcomeUnknown() {
    return execution()
        .flatMap(Execution::failure)
        .filter(ExecutionFailure::outcomeUnknown)
        .isPresent();
  }

  /** Returns what deserves attention without being a failure. */
  public List<String> warnings() {
    return warnings;
  }

  /** Returns what was tried on the rows. A plain dry run tries nothing. */
  public List<DataCheck> dataChecks() {
    return dataChecks;
  }

  /** Returns this table's record of the report JSON, as ordered maps, lists and scalars. */
  public Map<String, @Nullable Object> toMap() {
    return ReportMaps.of(this);
  }

  @Override
  public String toString() {
    return "TableRun[" + name + ", " + status() + "]";
  }

  /**
   * Builds a {@link TableRun}.
   *
   * <p><b>Advanced:</b> the engine makes reports. For a test, sync into an {@code InMemoryCatalog}.
   */
  public static final class Builder {
    private final TableName name;
    private final List<ForeignKeyFailure> keyFailures = new ArrayList<>();
    private final List<String> earlierSqlStatements = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private List<Difference> rejectedDifferences = List.of();
    private List<DataCheck> dataChecks = List.of();
    private String location = "";
    private @Nullable ReadFailure readFailure;
    private @Nullable Planning planning;
    private @Nullable Execution execution;

    private Builder(TableName name) {
      this.name = name;
    }

    /**
     * Records where the live table is.
     *
     * @hidden
     */
    @Internal
    public Builder location(String live) {
      this.location = live;
      return this;
    }

    /** Records that the table could not be read. */
    public Builder readFailure(ReadFailure failure) {
      readFailure = failure;
      return this;
    }

    /** Records what came of planning. */
    public Builder planning(Planning outcome) {
      planning = outcome;
      return this;
    }

    /**
     * Records the differences that the changes of a {@link Planning.Rejected} describe.
     *
     * @hidden
     */
    @Internal
    public Builder rejectedDifferences(List<Difference> differences) {
      rejectedDifferences = List.copyOf(differences);
      return this;
    }

    /** Adds a failure of key resolution, or of blocking. */
    public Builder keyFailure(ForeignKeyFailure failure) {
      keyFailures.add(failure);
      return this;
    }

    /** Records how far the plan got. */
    public Builder execution(Execution result) {
      execution = result;
      return this;
    }

    /** Adds a statement that an earlier attempt applied. */
    public Builder earlierSqlStatement(String sql) {
      earlierSqlStatements.add(sql);
      return this;
    }

    /**
     * Records what was tried on the rows.
     *
     * @hidden
     */
    @Internal
    public Builder dataChecks(List<DataCheck> checks) {
      dataChecks = List.copyOf(checks);
      return this;
    }

    /** Adds a warning. */
    public Builder warning(String warning) {
      warnings.add(warning);
      return this;
    }

    /**
     * Returns the run.
     *
     * @throws IllegalArgumentException if its parts contradict each other
     */
    public TableRun build() {
      return new TableRun(this);
    }
  }
}

package dev.deltarecords.domain.plan;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.simulation.Simulation;
import dev.deltarecords.domain.plan.Batching.Step;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.table.TableName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The actions that make one table match its declaration, in the order in which they must run. */
public final class ActionPlan {
  private static final Comparator<Change> ORDER =
      Comparator.comparing(Change::phase)
          .thenComparing(change -> Names.lower(sortKey(change)), Names.ORDER)
          .thenComparing(ActionPlan::sortKey, Names.ORDER);

  private final TableName target;
  private final Optional<ObservedTable> observed;
  private final List<Step> steps;
  private final List<Action> actions;
  private final Function<Difference, List<ChangeRecord>> records;

  private ActionPlan(
      TableName target,
      Optional<ObservedTable> observed,
      List<Step> steps,
      Function<Difference, List<ChangeRecord>> records) {
    this.records = records;
    this.target = target;
    this.observed = observed;
    this.steps = steps.stream().sorted(Comparator.comparing(Step::phase)).toList();
    this.actions = this.steps.stream().map(Step::action).toList();
  }

  /** Returns what orders a change among those of its phase. */
  static String sortKey(Change change) {
    return change instanceof SetForeignKey set
        ? String.join(",", set.key().columns())
        : change.subject();
  }

  /** Returns the plan that leaves a table as it is. */
  public static ActionPlan empty(ObservedTable table) {
    return new ActionPlan(table.name(), Optional.of(table), List.of(), Difference::records);
  }

  /**
   * Plans a diff that the safety rules have accepted.
   *
   * @throws IllegalArgumentException if the diff holds a difference that no action closes
   */
  public static ActionPlan of(TableDiff diff) {
    return of(diff, Set.of());
  }

  /**
   * Plans the diff of a table that is part of a foreign-key cycle.
   *
   * @param cycle the tables of the cycle; keys that reference the others come last
   * @throws IllegalArgumentException if the diff holds a difference that no action closes
   */
  public static ActionPlan of(TableDiff diff, Set<TableName> cycle) {
    DesiredTable desired = diff.desired();
    List<Change> changes = new ArrayList<>();
    for (Difference difference : diff.differences()) {
      if (!(difference instanceof Change change)) {
        throw new IllegalArgumentException(
            "Cannot plan " + desired.name() + ": no action closes " + difference.records() + ".");
      }
      changes.add(
          change instanceof SetForeignKey set
                  && cycle.contains(set.key().references())
                  && !set.key().references().equals(desired.name())
              ? new SetForeignKey(set.key(), true)
              : change);
    }
    changes.sort(ORDER);
    Map<Phase, List<Change>> byPhase = new LinkedHashMap<>();
    changes.forEach(
        change -> byPhase.computeIfAbsent(change.phase(), phase -> new ArrayList<>()).add(change));
    List<Step> steps = new ArrayList<>();
    byPhase.forEach((phase, members) -> steps.addAll(new Batching(diff).steps(phase, members)));
    // A new table gets its revision as it is created, and has no rows to migrate.
    diff.observed().ifPresent(live -> addStepsOfLiveTable(diff, live, steps));
    return new ActionPlan(
        desired.name(), diff.observed(), ExposureOrder.arrange(steps), diff::recordsOf);
  }

  private static void addStepsOfLiveTable(TableDiff diff, ObservedTable live, List<Step> steps) {
    Optional<Step> revision = Revisions.step(diff.desired(), live, !steps.isEmpty());
    MigrationSteps migration = new MigrationSteps(diff, diff.migration());
    steps.addAll(0, silent(migration.leading()));
    steps.addAll(silent(migration.trailing()));
    Map<String, String> progress = migration.progress();
    if (progress.isEmpty()) {
      revision.ifPresent(steps::add);
    } else {
      // One statement, so that the progress is known to belong to this revision.
      revision.ifPresent(step -> progress.putAll(((SetProperties) step.action()).properties()));
      steps.add(new Step(new SetProperties(Phase.STORE_REVISION, progress), List.of()));
    }
  }

  private static List<Step> silent(List<? extends Action> actions) {
    return actions.stream().map(action -> new Step(action, List.of())).toList();
  }

  /**
   * Returns this plan with actions that yield no change record, each at the start of its phase. The
   * {@code BOOKKEEPING} phases exist for them.
   */
  public ActionPlan withBookkeeping(List<? extends Action> bookkeeping) {
    if (bookkeeping.isEmpty()) {
      return this;
    }
    return new ActionPlan(
        target,
        observed,
        Stream.concat(silent(bookkeeping).stream(), steps.stream()).toList(),
        records);
  }

  /**
   * Returns this plan with an action of its own for each column's comment.
   *
   * @hidden
   */
  @Internal
  public ActionPlan withCommentsApart() {
    return new ActionPlan(
        target,
        observed,
        steps.stream()
            .flatMap(
                step ->
                    step.action() instanceof SetColumnComments all
                        ? all.comments().stream()
                            .map(one -> new Step(new SetColumnComments(List.of(one)), List.of(one)))
                        : Stream.of(step))
            .toList(),
        records);
  }

  /**
   * Returns this plan with a drop of its own for each column that has tags, so that the column is
   * without them for just one statement.
   *
   * @hidden
   */
  @Internal
  public ActionPlan withTaggedDropsApart() {
    return new ActionPlan(target, observed, ExposureOrder.pair(steps), records);
  }

  /**
   * Returns the actions that take the tags off columns so that they can be dropped.
   *
   * @hidden
   */
  @Internal
  public List<UnsetColumnTags> untaggingForDrops() {
    return ExposureOrder.untagging(actions);
  }

  /**
   * Returns the plan that puts tags back after this one has stopped between taking them off a
   * column and dropping it. It is empty if no such column is left.
   *
   * @param stoppedAt the index of the action that failed, and that may have been applied
   * @param now the table as it is; empty if it cannot be read, to assume the worst
   * @hidden
   */
  @Internal
  public ActionPlan restoringTags(int stoppedAt, Optional<ObservedTable> now) {
    int applied = stoppedAt + (actions.get(stoppedAt) instanceof UnsetColumnTags ? 1 : 0);
    ObservedTable table = now.orElseGet(() -> after(applied));
    List<Step> restoring = new ArrayList<>();
    for (UnsetColumnTags unset : untaggingForDrops()) {
      int index = actions.indexOf(unset);
      if (index <= stoppedAt) {
        ExposureOrder.restoring(unset, after(index), table).ifPresent(restoring::add);
      }
    }
    return new ActionPlan(target, Optional.of(table), restoring, Difference::records);
  }

  private ObservedTable after(int count) {
    return Simulation.after(target, observed, actions.subList(0, count));
  }

  /** Returns the table to change, by the name that it has afterwards. */
  public TableName target() {
    return target;
  }

  /**
   * Returns the name that the table has when one of the actions runs.
   *
   * @hidden
   */
  @Internal
  public TableName nameAt(Action action) {
    return action.phase().compareTo(Phase.RENAME_TABLE) <= 0
        ? observed.map(ObservedTable::name).orElse(target)
        : target;
  }

  /**
   * Whether an action fills columns in a plan that then drops the columns that it set aside.
   *
   * @hidden
   */
  @Internal
  public boolean isLastCopyOfOldValues(Action action) {
    return action.phase() == Phase.FILL_COLUMNS
        && actions().stream().anyMatch(later -> later.phase() == Phase.FORGET_ASIDE_COLUMNS);
  }

  /** Returns the kind of table to change. */
  public TableKind kind() {
    return observed.map(ObservedTable::kind).orElse(TableKind.TABLE);
  }

  /** Returns the state that this plan starts from; empty if it creates the table. */
  public Optional<ObservedTable> observed() {
    return observed;
  }

  /** Returns the actions, in order. */
  public List<Action> actions() {
    return actions;
  }

  /** Whether there is nothing to do. */
  public boolean isEmpty() {
    return steps.isEmpty();
  }

  /** Returns the differences that this plan closes, in the order of {@link #changes()}. */
  public List<Change> differences() {
    return steps.stream().<Change>flatMap(step -> step.changes().stream()).sorted(ORDER).toList();
  }

  /** Returns the change records, in order, each with the action that brings it about. */
  public List<PlannedChange> changes() {
    IdentityHashMap<Change, Integer> actionOf = new IdentityHashMap<>();
    for (int i = 0; i < steps.size(); i++) {
      for (Change change : steps.get(i).changes()) {
        actionOf.put(change, i);
      }
    }
    return differences().stream()
        .flatMap(
            change ->
                records.apply(change).stream()
                    .map(record -> new PlannedChange(record, requireNonNull(actionOf.get(change)))))
        .toList();
  }

  /** A change record, and the index in {@link #actions()} of the action that brings it about. */
  public record PlannedChange(ChangeRecord record, int action) {}

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof ActionPlan plan
            && target.equals(plan.target)
            && observed.equals(plan.observed)
            && steps.equals(plan.steps));
  }

  @Override
  public int hashCode() {
    return Objects.hash(target, actions);
  }

  @Override
  public String toString() {
    return "ActionPlan[" + target + ", " + actions + "]";
  }
}

package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.plan.UnsupportedActionException;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.internal.rule.Cautions;
import dev.deltarecords.engine.internal.rule.GovernanceCautions;
import dev.deltarecords.engine.internal.rule.GovernanceRules;
import dev.deltarecords.engine.internal.rule.Validation;
import dev.deltarecords.engine.internal.rule.Verification;
import dev.deltarecords.engine.internal.run.SyncRun.Goal;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.port.Governance;
import dev.deltarecords.engine.port.PlanExecutor;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.Planning;
import dev.deltarecords.engine.report.ReadFailure;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes one table from its live state to a compiled plan, or to the reasons for having none. */
final class Planner {
  private static final Logger LOG = LoggerFactory.getLogger(Engine.class);

  private final PlanExecutor executor;
  private final List<Rule> rules;
  private final Goal goal;
  private final TableRenames renames;
  private final Twins twins;

  Planner(Session session, Goal goal, TableRenames renames, Twins twins) {
    this.renames = renames;
    this.twins = twins;
    this.executor = session.backend.executor;
    this.rules =
        Stream.concat(executor.rules().stream(), session.settings.rules().stream()).toList();
    this.goal = goal;
  }

  /** Plans a table after the run's first reads, since when it may have been renamed. */
  synchronized Attempt planAgain(
      Declaration declaration, Function<TableName, Session.Read> reads, CatalogStateReader reader) {
    twins.forget();
    return plan(declaration, reads, reader);
  }

  /** Synchronized so that users' rules need not be. */
  synchronized Attempt plan(
      Declaration declaration, Function<TableName, Session.Read> reads, CatalogStateReader reader) {
    DesiredTable desired = declaration.table();
    Session.Read read =
        goal == Goal.VERIFY ? reads.apply(desired.name()) : renames.readOf(desired, reads);
    ObservedTable live = read.table();
    boolean verifying = goal == Goal.VERIFY || desired.scope() == TableScope.REFERENCE;
    if (read.failure() != null) {
      Attempt unread = Attempt.unreadable(read.failure());
      return verifying ? unread.asVerifiedOnly() : unread;
    }
    if (verifying) {
      return verifyWithPolicies(desired, live, reader).asVerifiedOnly();
    }
    Optional<ValidationFailure> ambiguity = renames.ambiguity(desired, reads);
    if (ambiguity.isPresent()) {
      return Attempt.of(new Planning.Rejected(desired.name(), List.of(), List.of(ambiguity.get())));
    }
    if (live == null) {
      return desired.scope() == TableScope.FULL
          ? create(declaration, reader)
          : Attempt.of(new Planning.Deferred(desired.name()))
              .withWarnings(
                  warn(
                      desired.name()
                          + " does not exist, and Scope."
                          + desired.scope()
                          + " does not create it. It will be synced once its owner has."));
    }
    if (isOutdated(desired, live)) {
      return verify(desired, live)
          .asVerifiedOnly()
          .withWarnings(
              warn(
                  desired.name()
                      + " is at revision "
                      + live.properties().get(TableProperties.REVISION)
                      + " and this declaration at "
                      + desired.revision()
                      + ", so it was verified and not changed. To change it, raise @DeltaSchema(revision = ...)."));
    }
    TableDiff diff = compare(desired, live);
    List<ValidationFailure> stranded;
    try {
      if (GovernanceRules.dependsOnPolicies(diff)) {
        ObservedTable whole = reader.withPolicies(live);
        if (!whole.equals(live)) {
          live = whole;
          diff = compare(desired, live);
        }
      }
      if (Validation.changesPrimaryKey(diff) && !live.inboundKeysIncomplete()) {
        diff = compare(desired, live.withInboundKeys(reader.inboundKeys(live)));
      }
      stranded = renames.strandedKeys(diff, reader);
    } catch (ReadException e) {
      return Attempt.unreadable(ReadFailure.of(e));
    }
    return judge(declaration, diff, stranded)
        .at(diff.observed().map(ObservedTable::location).orElse(""));
  }

  private Attempt verifyWithPolicies(
      DesiredTable desired, @Nullable ObservedTable live, CatalogStateReader reader) {
    Attempt verified = verify(desired, live);
    if (live == null || !isGoverned() || !desired.declaresPolicies()) {
      return verified;
    }
    try {
      return verified.withWarnings(
          GovernanceCautions.missing(TableDiff.between(desired, reader.withPolicies(live))));
    } catch (ReadException e) {
      return Attempt.unreadable(ReadFailure.of(e));
    }
  }

  private boolean isGoverned() {
    return executor.governance() != Governance.NONE;
  }

  private Attempt create(Declaration declaration, CatalogStateReader reader) {
    DesiredTable table = declaration.table();
    try {
      Optional<ObservedTable> there =
          table.location().isEmpty()
              ? Optional.empty()
              : reader.fetchUnregistered(table.name(), table.location());
      if (there.isPresent()) {
        return register(declaration, there.get());
      }
    } catch (ReadException e) {
      return Attempt.unreadable(ReadFailure.of(e));
    }
    Attempt attempt = judge(declaration, TableDiff.creating(table), twins.refusals(table));
    return attempt.plan().isEmpty() ? attempt : attempt.withWarnings(twins.warnings(table));
  }

  private Attempt register(Declaration declaration, ObservedTable files) {
    DesiredTable table = declaration.table();
    if (isOutdated(table, files)) {
      return Attempt.unreadable(
          ReadFailure.of(
              new ReadException(
                  "The table at "
                      + table.location()
                      + " is at revision "
                      + files.properties().get(TableProperties.REVISION)
                      + " and this declaration at "
                      + table.revision()
                      + ", so it was not registered. Sync the newer records, or raise @DeltaSchema(revision = ...).")));
    }
    ObservedTable live =
        files.toBuilder()
            .unmodelled(
                new Unmodelled(Unmodelled.Kind.UNREGISTERED, List.of(table.name().table()), ""))
            .build();
    return judge(declaration, compare(table, live), twins.refusals(table));
  }

  /**
   * Whether a newer release has already changed the table. A stored revision that is not a number
   * counts as newer. A record below {@code Scope.FULL} with no revision never counts as older: it
   * usually belongs to another team.
   */
  private static boolean isOutdated(DesiredTable desired, ObservedTable live) {
    OptionalInt stored = live.storedRevision();
    return (stored.isEmpty() || desired.revision() < stored.getAsInt())
        && (desired.scope() == TableScope.FULL || desired.revision() > 0);
  }

  private TableDiff compare(DesiredTable desired, ObservedTable live) {
    TableDiff diff =
        executor.keepsRely() && goal == Goal.CHANGE
            ? TableDiff.includingRely(desired, live)
            : TableDiff.between(desired, live);
    return renames.applyTo(diff.givenAutomatic(property -> executor.setsByItself(live, property)));
  }

  /** Takes the refusals that come from other tables. */
  private Attempt judge(Declaration declaration, TableDiff diff, List<ValidationFailure> known) {
    List<ValidationFailure> failures = new ArrayList<>(known);
    declaration.mappingFailure().ifPresent(failures::add);
    failures.addAll(
        isGoverned()
            ? GovernanceRules.retaggedBeforeDrop(diff)
            : GovernanceRules.unsupported(diff.desired(), executor.backendName()));
    failures.addAll(Validation.check(diff, rules));
    if (failures.isEmpty()
        && goal == Goal.CHANGE_AS_FIRST_RELEASE
        && diff.differences().isEmpty()) {
      return Attempt.unchanged(diff.observed().orElseThrow());
    }
    if (failures.isEmpty()
        && diff.differences().isEmpty()
        && !ActionPlan.of(diff).isEmpty()
        && !takesHarmlessCommit(diff)) {
      return Attempt.unchanged(diff.observed().orElseThrow())
          .withWarnings(
              warn(
                  "The revision of "
                      + declaration.name()
                      + " was not stored, because any commit to it would be refused or would upgrade its protocol. Until a change is synced, an older release can still change the table."));
    }
    if (failures.isEmpty()) {
      try {
        return Attempt.of(new Planning.Accepted(compile(ActionPlan.of(diff, declaration.cycle()))))
            .withWarnings(Cautions.of(diff))
            .withWarnings(isGoverned() ? GovernanceCautions.of(diff) : List.of())
            .withWarnings(executor.warnings(diff));
      } catch (UnsupportedActionException e) {
        failures.add(
            new ValidationFailure(
                ValidationFailure.NOT_SUPPORTED_BY_BACKEND,
                e.subject(),
                String.valueOf(e.getMessage())));
      }
    }
    return Attempt.rejected(
        new Planning.Rejected(declaration.name(), diff.records(), failures), diff.differences());
  }

  /** No rule minds a new comment as such, so what it meets is what storing a revision would. */
  private boolean takesHarmlessCommit(TableDiff empty) {
    ObservedTable live = empty.observed().orElseThrow();
    TableDiff comment =
        compare(empty.desired(), live.toBuilder().comment(live.comment() + ".").build());
    return comment.differences().size() == 1
        && executor.rules().stream().allMatch(rule -> rule.check(comment).isEmpty());
  }

  private CompiledPlan compile(ActionPlan plan) {
    if (plan.isEmpty()) {
      return new CompiledPlan(plan, List.of());
    }
    // A saved plan of the first release has one statement for all its drops.
    ActionPlan split = isGoverned() && goal == Goal.CHANGE ? plan.withTaggedDropsApart() : plan;
    ActionPlan complete =
        (executor.batchesColumnComments() ? split : split.withCommentsApart())
            .withBookkeeping(executor.bookkeeping(plan));
    CompiledPlan compiled = executor.compile(complete);
    if (!compiled.plan().equals(complete)) {
      throw new IllegalStateException(
          "The backend compiled another plan than the one for " + plan.target() + ".");
    }
    return compiled;
  }

  static Attempt verify(DesiredTable desired, @Nullable ObservedTable live) {
    if (live == null) {
      return Attempt.of(
          new Planning.Rejected(desired.name(), List.of(), List.of(Verification.missing(desired))));
    }
    TableDiff diff = TableDiff.between(desired, live);
    List<Difference> failed = new ArrayList<>();
    List<ValidationFailure> failures = new ArrayList<>();
    for (Difference difference : diff.differences()) {
      Verification.check(diff, difference)
          .ifPresent(
              failure -> {
                failures.add(failure);
                failed.add(difference);
              });
    }
    failures.addAll(Verification.ignoredColumns(diff));
    failures.addAll(Verification.unfinishedColumns(diff));
    List<ChangeRecord> changes = failed.stream().map(each -> each.records().get(0)).toList();
    return failures.isEmpty()
        ? Attempt.unchanged(live).withWarnings(Verification.warnings(diff))
        : Attempt.rejected(new Planning.Rejected(desired.name(), changes, failures), failed);
  }

  private static List<String> warn(String warning) {
    LOG.warn("{}", warning);
    return List.of(warning);
  }
}

package dev.deltarecords.sql.internal;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.UnsupportedActionException;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.rule.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Everything about a backend that shapes a plan: its SQL, its limits and its bookkeeping. It needs
 * no connection, so a plan against a snapshot can equal a live one.
 */
public enum Dialect {
  /** Unity Catalog's SQL, with no limits of its own. */
  MEMORY(List.of()),
  DATABRICKS(Limits.DELTA),
  SPARK(Limits.SPARK),
  /** Its statements are never run: they show what Spark would need for the same commit. */
  LOCAL(Limits.LOCAL);

  @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list of stateless rules.
  private final List<Rule> rules;

  Dialect(List<Rule> rules) {
    this.rules = rules;
  }

  /** Finds the dialect that a snapshot names. */
  public static Optional<Dialect> named(String backendName) {
    return Arrays.stream(values())
        .filter(dialect -> dialect.backendName().equals(backendName))
        .findFirst();
  }

  /** Returns the name under which snapshots record the backend. */
  public String backendName() {
    return Names.lower(name());
  }

  List<Rule> rules() {
    return rules;
  }

  List<Action> bookkeeping(ActionPlan plan) {
    return hasTagsAndKeys() ? List.of() : PropertyEncoding.bookkeeping(plan);
  }

  /** Writes one statement per action. */
  public CompiledPlan compile(ActionPlan plan) {
    UnitySql sql = new UnitySql(plan);
    if (hasTagsAndKeys()) {
      return CompiledPlan.of(plan, action -> intact(action, action.accept(sql)));
    }
    return CompiledPlan.of(
        plan,
        action ->
            action instanceof CreateTable create
                ? createWithoutKeys(sql, create)
                : PropertyEncoding.lower(action).accept(sql));
  }

  private String intact(Action action, String statement) {
    Optional<String> fault = this == DATABRICKS ? Mangling.fault(statement) : Optional.empty();
    if (fault.isPresent()) {
      throw new UnsupportedActionException(action, fault.get());
    }
    return statement;
  }

  private String createWithoutKeys(UnitySql sql, CreateTable create) {
    String statement =
        sql.create(create.table(), Optional.empty(), PropertyEncoding.propertiesOf(create));
    return this == SPARK && !create.table().clusteredBy().isEmpty()
        ? ClusterByOffsets.escape(statement)
        : statement;
  }

  private boolean hasTagsAndKeys() {
    return this == MEMORY || this == DATABRICKS;
  }
}

package dev.deltarecords.sql.internal.race;

import dev.deltarecords.domain.internal.simulation.Simulation;
import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.DropColumns;
import dev.deltarecords.domain.plan.DropMask;
import dev.deltarecords.domain.plan.DropRowFilter;
import dev.deltarecords.domain.plan.FillColumns;
import dev.deltarecords.domain.plan.RegisterTable;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.TablePresent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The state that a statement expects its table to be in, which another writer may have changed. */
public final class ExpectedState {
  private ExpectedState() {}

  /** Reads a table afresh; empty if it is absent. */
  public static Optional<ObservedTable> read(CatalogStateReader reader, TableName name) {
    return reader.fetchState(name) instanceof TablePresent present
        ? Optional.of(present.table())
        : Optional.empty();
  }

  /** Reads the table that a plan's action is about to change or register. */
  public static Optional<ObservedTable> read(
      CatalogStateReader reader, ActionPlan plan, Action action) {
    TableName name = plan.nameAt(action);
    Optional<ObservedTable> named = read(reader, name);
    if (named.isPresent() || !(action instanceof RegisterTable register)) {
      return named;
    }
    return reader
        .fetchUnregistered(name, register.location())
        .map(
            table -> {
              ObservedTable.Builder marked = table.toBuilder();
              plan.observed()
                  .orElseThrow()
                  .unmodelled(Unmodelled.Kind.UNREGISTERED)
                  .forEach(marked::unmodelled);
              return marked.build();
            });
  }

  /** Whether the table is still wholly what the plan was made from. */
  public static boolean startsFrom(ActionPlan plan, Optional<ObservedTable> now) {
    return now.equals(plan.observed().map(table -> table.withInboundKeys(List.of())));
  }

  /**
   * Whether a statement may still run. Catalogs respell what earlier statements wrote, so a later
   * one asks only that it undoes no newer revision, drops no column that it did not see, and
   * repeats no step of a migration that another sync has taken.
   */
  public static boolean holds(CompiledStatement statement, Optional<ObservedTable> now) {
    if (statement.index() == 0) {
      return startsFrom(statement.plan(), now);
    }
    ObservedTable expected = before(statement);
    return now.filter(table -> table.revision() == expected.revision())
        .filter(
            table -> !needsFreshRead(statement) || struct(table).hasStructureOf(struct(expected)))
        .filter(
            table ->
                !isMigration(statement.plan())
                    || migrationState(table).equals(migrationState(expected)))
        .filter(table -> !dependsOnPolicies(statement.action()) || hasPoliciesOf(expected, table))
        .isPresent();
  }

  /**
   * A removal must not strip a policy that has just replaced its own, nor a fill run under a new
   * one.
   */
  private static boolean dependsOnPolicies(Action action) {
    return action instanceof DropMask
        || action instanceof DropRowFilter
        || action instanceof FillColumns;
  }

  /** Whether a table has just the masks and the row filter of another. */
  public static boolean hasPoliciesOf(ObservedTable expected, ObservedTable table) {
    return policies(table).equalsIgnoreCase(policies(expected));
  }

  private static String policies(ObservedTable table) {
    return List.of(
            table.rowFilter(),
            table.columns().stream()
                .filter(column -> column.mask().isPresent())
                .map(column -> List.of(column.name(), column.mask()))
                .toList(),
            table.unmodelled(Unmodelled.Kind.MASK),
            table.unmodelled(Unmodelled.Kind.ROW_FILTER).size())
        .toString();
  }

  /**
   * Whether a statement other than the first could do harm on a table whose columns have changed.
   */
  public static boolean needsFreshRead(CompiledStatement statement) {
    return statement.action() instanceof DropColumns
        || dependsOnPolicies(statement.action())
        || isMigration(statement.plan());
  }

  private static boolean isMigration(ActionPlan plan) {
    return plan.actions().stream().anyMatch(FillColumns.class::isInstance);
  }

  /**
   * Another sync that has gone ahead shows in the progress, or in a column's type, if only in its
   * limit on text.
   */
  private static List<Object> migrationState(ObservedTable table) {
    return Stream.<Object>concat(
            table.properties().entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(TableProperties.MIGRATION_PREFIX)),
            table.columns().stream().map(Column::type).filter(type -> !type.isNested()))
        .toList();
  }

  /** Returns the table as the statements before this one, which is not the first, have left it. */
  public static ObservedTable before(CompiledStatement statement) {
    return after(statement.plan(), statement.index());
  }

  /** Returns the table as the first actions of a plan leave it. */
  public static ObservedTable after(ActionPlan plan, int actions) {
    return Simulation.after(plan.target(), plan.observed(), plan.actions().subList(0, actions));
  }

  private static StructType struct(ObservedTable table) {
    return new StructType(table.columns().stream().map(Column::toField).toList());
  }
}

package dev.deltarecords.testkit.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.DropColumns;
import dev.deltarecords.domain.plan.SetColumnTags;
import dev.deltarecords.domain.plan.UnsetColumnTags;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.Interceptor;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.TableStatus;
import dev.deltarecords.engine.rows.RowType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Stops a random sync at each of its statements, and checks after every statement that nobody can
 * see what they could not see before it and may not see after it.
 */
public final class InterruptedGovernance {
  /**
   * A catalog that lacks the table.
   *
   * @param rows reads a table's rows as they are stored, with each value as text
   */
  public record Catalog(Engine engine, Function<ObservedTable, List<Map<String, String>>> rows) {}

  private record Start(
      long id, @Nullable String a, @Nullable String b, @Nullable String c, @Nullable Integer n) {}

  private final long seed;
  private final TableName name;
  private final Supplier<Catalog> catalogs;
  private final RandomGovernance releases;
  private final Tables newer;

  /** Draws the two releases. Each try gets a catalog of its own. */
  public InterruptedGovernance(long seed, TableName name, Supplier<Catalog> catalogs) {
    this.seed = seed;
    this.name = name;
    this.catalogs = catalogs;
    this.releases = new RandomGovernance(seed, name);
    this.newer = Tables.of(releases.newer);
  }

  /** Returns the statements that create the functions which the releases use. */
  public static List<String> functions(TableName name) {
    return RandomGovernance.FUNCTIONS.stream()
        .map(each -> "CREATE FUNCTION " + name.schemaName() + "." + each)
        .toList();
  }

  /** Runs the checks, and returns the actions of the plan; none if it was refused. */
  public List<Action> check() {
    Catalog catalog = start();
    Sight before = look(catalog);
    TableRun plan = catalog.engine().plan(newer).tableRuns().get(0);
    if (plan.hasFailures()) {
      assertThat(plan.status()).isEqualTo(TableStatus.PLANNING_FAILED);
      assertThatThrownBy(() -> catalog.engine().sync(newer))
          .isInstanceOf(SyncFailedException.class);
      assertThat(look(catalog)).isEqualTo(before);
      return List.of();
    }
    catalog.engine().sync(newer);
    Sight after = look(catalog);
    assertNothingHiddenWasRead(before, after);
    assertUnmentionedStays(before.table(), after.table());

    List<Action> actions = plan.plan().orElseThrow().actions();
    for (int stop = 0; stop < actions.size(); stop++) {
      new Try(before, after, plan, stop, false).run();
      // A process that dies differs from a statement that fails only in what it cannot put back.
      if (actions.get(stop) instanceof DropColumns) {
        new Try(before, after, plan, stop, true).run();
      }
    }
    return actions;
  }

  /**
   * Checks the same law with one table, for a slow backend: each statement fails the first time
   * that it comes, and syncs follow each other until one finishes. Returns how many failed.
   */
  public int checkOnOneTable() {
    Catalog catalog = start();
    Sight before = look(catalog);
    Set<String> seen = new HashSet<>();
    Engine failing =
        catalog
            .engine()
            .withInterceptor(
                new Interceptor() {
                  @Override
                  public void write(List<CompiledStatement> statements, Runnable backend) {
                    CompiledStatement statement = statements.get(0);
                    boolean putsTagsBack =
                        statement.plan().changes().isEmpty()
                            && statement.action() instanceof SetColumnTags;
                    if (!putsTagsBack && seen.add(statement.sql())) {
                      throw new StatementException(StatementException.Outcome.REJECTED, "Stopped.");
                    }
                    backend.run();
                  }
                });
    List<Sight> stops = new ArrayList<>();
    for (Throwable failure; (failure = catchThrowable(() -> failing.sync(newer))) != null; ) {
      assertThat(failure).hasMessageContaining("Stopped.");
      stops.add(look(catalog));
    }
    Sight after = look(catalog);
    assertThat(stops).allSatisfy(stop -> assertThat(stop.leaks(before, after, Map.of())).isEmpty());
    assertNothingHiddenWasRead(before, after);
    assertUnmentionedStays(before.table(), after.table());
    assertThat(catalog.engine().plan(newer).hasChanges()).isFalse();
    return stops.size();
  }

  private Catalog start() {
    Catalog catalog = catalogs.get();
    catalog.engine().sync(Tables.of(releases.older));
    catalog
        .engine()
        .rows(RowType.of(Start.class, releases.older))
        .append(List.of(new Start(1, "a1", "b1", "c1", 71)));
    return catalog;
  }

  private Sight look(Catalog catalog) {
    ObservedTable table = catalog.engine().inspectTables(List.of(name)).tables().get(0);
    return new Sight(table, catalog.rows().apply(table));
  }

  private void assertNothingHiddenWasRead(Sight before, Sight after) {
    for (Column column : releases.newer.columns()) {
      String source = column.backfill() + column.convertedBy();
      if (!source.isEmpty()) {
        assertThat(after.values(column.name()))
            .as("seed %d", seed)
            .isEqualTo(before.values(source));
        assertThat(List.of(before.table(), after.table()))
            .as("seed %d fills %s from what is hidden", seed, column.name())
            .allMatch(table -> table.rowFilter().isEmpty())
            .flatMap(ObservedTable::columns)
            .noneMatch(other -> other.name().startsWith(source) && other.mask().isPresent());
      }
    }
  }

  private void assertUnmentionedStays(ObservedTable before, ObservedTable after) {
    DesiredTable declared = releases.newer;
    if (declared.rowFilter().isEmpty() && declared.removedRowFilter().isEmpty()) {
      assertThat(after.rowFilter()).as("seed %d", seed).isEqualTo(before.rowFilter());
    }
    for (Column old : before.columns()) {
      if (old.mask().isPresent()
          && declared
              .column(old.name())
              .filter(column -> column.mask().isPresent() || !column.removedMask().isEmpty())
              .isEmpty()) {
        assertThat(after.column(old.name()).flatMap(Column::mask))
            .as("seed %d", seed)
            .isEqualTo(old.mask());
      }
    }
    assertThat(before.grants())
        .as("seed %d", seed)
        .filteredOn(
            held ->
                declared.grants().stream()
                    .noneMatch(grant -> grant.principal().equals(held.principal())))
        .allMatch(after.grants()::contains);
  }

  /** A sync that stops at one statement, and the sync that follows it. */
  private final class Try implements Interceptor {
    private final Catalog catalog = start();
    private final Sight before;
    private final Sight after;
    private final TableRun plan;
    private final int stop;
    private final boolean dies;

    /**
     * The one exception: the tags of the column that the very next statement drops. If the process
     * dies just then, they are lost until the next sync drops it.
     */
    private final Map<String, Map<String, String>> excused = new HashMap<>();

    private int sent;
    private boolean resumed;

    Try(Sight before, Sight after, TableRun plan, int stop, boolean dies) {
      this.before = before;
      this.after = after;
      this.plan = plan;
      this.stop = stop;
      this.dies = dies;
    }

    void run() {
      Engine engine = catalog.engine().withInterceptor(this);
      assertThatThrownBy(() -> engine.sync(newer))
          .isInstanceOf(SyncFailedException.class)
          .hasMessageContaining("Stopped.");
      if (!dies) {
        excused.clear();
      }
      assertLawful("the failure");

      resumed = true;
      engine.sync(newer);
      TableRun next = engine.plan(newer).tableRuns().get(0);
      assertThat(next.hasChanges() || next.hasFailures())
          .as(() -> describe("the second sync"))
          .isFalse();
      Sight end = look(catalog);
      assertThat(end.table().columns())
          .as(() -> describe("the second sync"))
          .isEqualTo(after.table().columns());
      assertThat(end.rows()).as(() -> describe("the second sync")).isEqualTo(after.rows());
    }

    @Override
    public void write(List<CompiledStatement> statements, Runnable backend) {
      CompiledStatement statement = statements.get(0);
      int number = sent++;
      if (!resumed && (number == stop || (dies && number > stop))) {
        throw new StatementException(StatementException.Outcome.REJECTED, "Stopped.");
      }
      if (!(dies && resumed)) {
        excused.clear();
      }
      if (statement.action() instanceof UnsetColumnTags unset
          && dropsNext(statement, unset.column())) {
        assertThat(plan.warnings())
            .anyMatch(warning -> warning.contains("unmasked for that instant"));
        excused.put(
            unset.column(), look(catalog).table().column(unset.column()).orElseThrow().tags());
      }
      backend.run();
      // The statements before this one were checked by the tries that stopped at them.
      if (resumed || number >= stop - 1) {
        assertLawful(statement.sql());
      }
    }

    private boolean dropsNext(CompiledStatement statement, String column) {
      return statement.plan().actions().stream()
          .skip(statement.index() + 1L)
          .limit(1)
          .anyMatch(
              next ->
                  next instanceof DropColumns drop && drop.paths().contains(ColumnPath.of(column)));
    }

    private void assertLawful(String event) {
      assertThat(look(catalog).leaks(before, after, excused)).as(() -> describe(event)).isEmpty();
    }

    private String describe(String event) {
      return "seed "
          + seed
          + ", stopped at "
          + stop
          + ", after "
          + event
          + ", of the plan\n"
          + String.join("\n", plan.plannedSqlStatements());
    }
  }
}

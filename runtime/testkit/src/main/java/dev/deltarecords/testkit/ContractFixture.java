package dev.deltarecords.testkit;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.TableStatus;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;

/** What a backend supplies to the suite, and the steps that the suite's tests share. */
abstract class ContractFixture {
  private final List<TableName> named = new ArrayList<>();
  private @Nullable Engine engine;

  /** Whether {@link #find} declares a grant, without which a backend need not read any. */
  boolean readsGrants;

  /** Opens an engine on the backend. It is called once per test, and closed after it. */
  protected abstract Engine openEngine();

  /** Returns an existing schema for the suite to create tables in. Their names never repeat. */
  protected abstract SchemaName schema();

  /** Returns what the backend cannot do. */
  protected Set<Capability> lacks() {
    return Set.of();
  }

  /**
   * Returns the capabilities to test, whether the backend has them or {@link #lacks()} them. The
   * tests of all others are skipped. The default is those of the first release, so that a new one
   * never fails a backend that predates it.
   */
  protected Set<Capability> capabilitiesToTest() {
    return Capability.firstRelease();
  }

  /** Returns an unused location for an external table. */
  protected String location(TableName table) {
    return "/delta-records-contract/" + table.table();
  }

  /**
   * Whether the backend remembers where an external table is. One that does not finds the table by
   * its declared location alone.
   */
  protected boolean hasCatalog() {
    return true;
  }

  /** Removes a table that a test may have created. By default, tables are left behind. */
  protected void dropIfExists(TableName table) {}

  /**
   * Runs a {@code CREATE OR REPLACE FUNCTION} for a mask or a row filter. A backend that only
   * stores their names has nothing to do.
   */
  protected void createFunction(String sql) {}

  /** Whether masks, row filters and grants decide who sees what, and are not just stored. */
  protected boolean enforcesGovernance() {
    return false;
  }

  /** Returns a principal that the suite may grant privileges on its own tables to. */
  protected String principal() {
    return "account users";
  }

  /** Returns how many random tables the convergence test evolves. */
  protected int randomTables() {
    return 2;
  }

  /** Drops the test's tables and closes its engine. */
  @AfterEach
  public final void cleanUp() {
    try {
      for (int i = named.size() - 1; i >= 0; i--) {
        dropIfExists(named.get(i));
      }
    } finally {
      named.clear();
      if (engine != null) {
        engine.close();
        engine = null;
      }
    }
  }

  final Engine engine() {
    if (engine == null) {
      engine = openEngine();
    }
    return engine;
  }

  final TableName name(String stem) {
    TableName name = schema().table(stem + "_" + UUID.randomUUID().toString().substring(0, 8));
    named.add(name);
    return name;
  }

  static Column column(String name, String type) {
    return Column.of(name, DataType.parse(type));
  }

  /** Starts a table with a required {@code id}. */
  static DesiredTable.Builder table(TableName name, Column... more) {
    return DesiredTable.builder(name)
        .column(column("id", "BIGINT").notNull())
        .columns(List.of(more));
  }

  /** Starts a table with a required {@code id} that allows renames, drops and widening. */
  static DesiredTable.Builder evolving(TableName name, Column... more) {
    return table(name, more)
        .property(TableProperties.COLUMN_MAPPING_MODE, "name")
        .property(TableProperties.TYPE_WIDENING, "true");
  }

  static Tables tables(DesiredTable.Builder... tables) {
    return Tables.of(Arrays.stream(tables).map(DesiredTable.Builder::build).toList());
  }

  /** Syncs, and checks that something was applied and that the next plan is empty. */
  final SyncReport sync(DesiredTable.Builder... declared) {
    SyncReport report = engine().sync(tables(declared));
    assertThat(report.tableChangeStates().values())
        .as(report.render())
        .contains(ChangeState.APPLIED);
    assertSettled(tables(declared));
    return report;
  }

  final void assertSettled(Tables tables) {
    SyncReport next = engine().plan(tables);
    assertThat(next.hasChanges() || next.hasFailures())
        .as("the next plan is not empty:%n%s%n%s", next.renderDiff(), next.render())
        .isFalse();
  }

  /** Returns the capabilities that the backend is known to have. */
  final Set<Capability> claimed() {
    return capabilitiesToTest().stream()
        .filter(capability -> !lacks().contains(capability))
        .collect(toSet());
  }

  /** Whether the backend has a capability. Skips the test if it has not said. */
  final boolean has(Capability capability) {
    assumeTrue(
        capabilitiesToTest().contains(capability),
        capability + " is not among capabilitiesToTest()");
    return !lacks().contains(capability);
  }

  /** Returns the type in which the backend holds JSON. */
  final DataType semiStructured() {
    return lacks().contains(Capability.VARIANT) ? ScalarType.STRING : ScalarType.VARIANT;
  }

  /** Syncs and returns true, or checks the refusal of what the backend lacks and returns false. */
  final boolean syncIfAble(Capability needed, DesiredTable.Builder... declared) {
    if (!has(needed)) {
      assertRefused(ValidationFailure.NOT_SUPPORTED_BY_BACKEND, declared);
      return false;
    }
    sync(declared);
    return true;
  }

  /** Checks that a rule refuses the first table, in a plan and in a sync, and that none changes. */
  final void assertRefused(String rule, DesiredTable.Builder... declared) {
    Tables tables = tables(declared);
    TableName name = tables.toList().get(0).name();
    Optional<ObservedTable> before = find(name);
    SyncReport failed =
        catchThrowableOfType(SyncFailedException.class, () -> engine().sync(tables)).report();
    for (SyncReport report : List.of(engine().plan(tables), failed)) {
      TableRun run =
          report.tableRuns().stream()
              .filter(candidate -> candidate.name().equals(name))
              .findFirst()
              .orElseThrow();
      assertThat(run.failures())
          .as(report.render())
          .anyMatch(
              failure ->
                  failure instanceof ValidationFailure refusal && refusal.rule().equals(rule));
      assertThat(run.execution()).isEmpty();
    }
    assertThat(find(name)).isEqualTo(before);
  }

  final ObservedTable live(TableName name) {
    return find(name).orElseThrow();
  }

  final Column live(TableName name, String column) {
    return live(name).column(column).orElseThrow();
  }

  /** Reads a table through a rule, since a backend need not be able to list its schema. */
  final Optional<ObservedTable> find(TableName name) {
    List<ObservedTable> seen = new ArrayList<>();
    Rule spy =
        diff -> {
          diff.observed().ifPresent(seen::add);
          return List.of();
        };
    DesiredTable.Builder probe =
        DesiredTable.builder(name).column(column("probe", "INT")).revision(Integer.MAX_VALUE);
    if (readsGrants) {
      probe.grant(Grant.of("probe"));
    }
    assertThat(engine().withRule(spy).plan(tables(probe)).tableRuns().get(0).status())
        .isNotEqualTo(TableStatus.READ_FAILED);
    return seen.stream().findFirst();
  }
}

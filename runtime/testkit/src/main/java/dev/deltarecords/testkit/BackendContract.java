package dev.deltarecords.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.TableStatus;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.testkit.internal.RandomTables;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/**
 * The behaviour that every backend has. Extend it in a test class, and implement {@link
 * #openEngine()} and {@link #schema()}. The suite touches only tables that it creates.
 */
public abstract class BackendContract extends GovernanceContract {
  /** Creates the suite. */
  protected BackendContract() {}

  /** Fields are added, renamed, widened, commented and dropped in structs, arrays and maps. */
  @Test
  public void evolvesNestedFields() {
    TableName name = name("nested");
    StructType before = (StructType) DataType.parse("STRUCT<street: STRING, no: INT, fax: STRING>");
    StructField road = StructField.of("road", ScalarType.STRING).withComment(awkwardText());
    DataType wide = lacks().contains(Capability.TYPE_WIDENING) ? ScalarType.INT : ScalarType.BIGINT;
    StructField number = StructField.of("no", wide);
    StructField zip = StructField.of("zip", ScalarType.STRING).withComment(awkwardText());
    sync(evolving(name, uses(before, ScalarType.INT)));
    DesiredTable.Builder next =
        evolving(name, uses(StructType.of(road.withRenamedFrom("street"), number, zip), wide))
            .dropped("home.fax", "past.element.fax", "by_key.value.fax");
    if (syncIfAble(Capability.NESTED_CHANGES, next)) {
      assertThat(live(name).columns()).endsWith(uses(StructType.of(road, number, zip), wide));
    }
  }

  private static Column[] uses(StructType address, DataType number) {
    return new Column[] {
      Column.of("home", address),
      Column.of("past", new ArrayType(address)),
      Column.of("by_key", new MapType(number, address)),
      Column.of("counts", new ArrayType(number))
    };
  }

  /** A struct and a field inside it are renamed, commented and loosened in one sync. */
  @Test
  public void changesAStructAndItsFieldTogether() {
    TableName name = name("together");
    StructField inner = StructField.of("x", ScalarType.INT).withComment(awkwardText());
    sync(evolving(name, Column.of("z", StructType.of(inner.notNull())).notNull()));
    assertThat(live(name, "z").type()).isEqualTo(StructType.of(inner.notNull()));
    StructField renamed = StructField.of("y", ScalarType.INT).withComment("Inner.");
    if (syncIfAble(
        Capability.NESTED_CHANGES,
        evolving(
            name,
            Column.of("a", StructType.of(renamed.withRenamedFrom("x")))
                .withRenamedFrom("z")
                .withComment("Outer.")))) {
      assertThat(live(name, "a"))
          .isEqualTo(Column.of("a", StructType.of(renamed)).withComment("Outer."));
    }
  }

  /**
   * A CHECK settles however it is respelled, protects its column, and can be changed and removed.
   */
  @Test
  public void managesChecks() {
    TableName name = name("checks");
    Column status = column("status", "STRING");
    if (!syncIfAble(
        Capability.CHECKS, evolving(name, status).check("Known", "(status in ('a','b'))"))) {
      return;
    }
    assertSettled(tables(evolving(name, status).check("known", "`STATUS`  IN ( 'a' , 'b' )")));
    assertRefused(
        "ColumnUsedByExpression",
        evolving(name, column("state", "STRING").withRenamedFrom("status"))
            .check("known", "state in ('a','b')"));
    if (syncIfAble(
        Capability.CHECKS_ON_EXISTING_TABLES,
        evolving(name, status)
            .check("known", "status in ('A','b')")
            .check("positive", "id >= -1"))) {
      assertThat(live(name).checks()).containsOnlyKeys("known", "positive");
      assertThat(live(name).checks().get("known")).contains("'A'");
    }
    sync(evolving(name, status));
    assertThat(live(name).checks()).isEmpty();
  }

  /** Defaults are set at creation and later, changed and removed. */
  @Test
  public void managesDefaults() {
    TableName fresh = name("defaults");
    if (!syncIfAble(
        Capability.COLUMN_DEFAULTS,
        table(fresh, column("a", "STRING").withDefaultValue("'new'").withComment("State.")))) {
      return;
    }
    assertThat(live(fresh, "a").defaultValue()).isEqualTo("'new'");
    sync(table(fresh, column("a", "STRING").withDefaultValue("'NEW'").withComment("Its state.")));
    assertThat(live(fresh, "a").defaultValue()).isEqualTo("'NEW'");
    sync(table(fresh, column("a", "STRING").withComment("Its state.")));
    assertThat(live(fresh, "a").defaultValue()).isEmpty();

    TableName old = name("late_default");
    sync(table(old));
    assertThat(sync(table(old, column("n", "INT").withDefaultValue("7"))).renderDiff())
        .contains("allowColumnDefaults");
    assertThat(live(old, "n").defaultValue()).isEqualTo("7");
  }

  /** Generated and identity columns are made at creation, and left alone after it. */
  @Test
  public void createsComputedColumns() {
    TableName name = name("computed");
    Identity identity = new Identity(false, 10, 5);
    Column at = column("at", "TIMESTAMP");
    Column day = column("day", "DATE");
    Column serial = column("serial", "BIGINT");
    if (syncIfAble(
        Capability.COMPUTED_COLUMNS,
        evolving(
            name, at, day.withGeneratedAs("CAST(at AS DATE)"), serial.withIdentity(identity)))) {
      assertThat(live(name, "serial").identity()).contains(identity);
      assertSettled(tables(evolving(name, at, day, serial)));
      assertRefused(
          "GeneratedColumnChangeNotSupported",
          evolving(name, at, day, serial.withIdentity(new Identity(true, 10, 5))));
      assertRefused("ColumnUsedByExpression", evolving(name, day, serial).dropped("at"));
      sync(evolving(name, at, day.withComment("Day."), serial.withComment("Serial.")));
      assertThat(live(name, "day").generatedAs()).isNotEmpty();
      assertThat(live(name, "serial").identity()).contains(identity);
    }
  }

  /** An external table is created where it is declared, and never moved. */
  @Test
  public void createsExternalTables() {
    TableName name = name("external");
    if (syncIfAble(Capability.EXTERNAL_LOCATIONS, table(name).location(location(name)))) {
      if (!hasCatalog()) {
        assertThat(find(name)).isEmpty();
        sync(table(name, column("note", "STRING")).location(location(name)));
        sync(table(name));
      } else {
        assertThat(live(name).location()).contains(name.table());
      }
      assertRefused("LocationChangeNotSupported", table(name).location(location(name) + "_moved"));
    }
  }

  /** Automatic clustering is turned on and off. */
  @Test
  public void clustersAutomatically() {
    TableName name = name("auto");
    if (syncIfAble(Capability.CLUSTER_BY_AUTO, table(name).clusterByAuto())) {
      assertThat(live(name).clusterByAuto()).isTrue();
      assertSettled(tables(table(name)));
      sync(table(name).noClusterByAuto());
      assertThat(live(name).clusterByAuto()).isFalse();
    }
  }

  /** Two new tables can reference each other. */
  @Test
  public void createsKeyCycles() {
    TableName a = name("cycle_a");
    TableName b = name("cycle_b");
    BiFunction<TableName, TableName, DesiredTable.Builder> linked =
        (from, to) ->
            table(from, column("other", "BIGINT"))
                .primaryKey(PrimaryKey.of("id"))
                .foreignKey(ForeignKey.of("other", to, "id"));
    if (syncIfAble(Capability.KEYS, linked.apply(a, b), linked.apply(b, a))) {
      assertThat(live(a).foreignKeys()).extracting(ForeignKey::references).containsExactly(b);
      assertThat(live(b).foreignKeys()).extracting(ForeignKey::references).containsExactly(a);
      sync(table(a, column("other", "BIGINT")).primaryKey(PrimaryKey.of("id")), linked.apply(b, a));
    }
  }

  /** Two versions of an application sync in turn: both start, and the older undoes nothing. */
  @Test
  public void anOlderRevisionOnlyVerifies() {
    TableName name = name("revision");
    DesiredTable.Builder older = table(name).comment("Old.").revision(1);
    DesiredTable.Builder newer = table(name, column("added", "INT")).comment("New.").revision(2);
    sync(older);
    sync(newer);
    ObservedTable upgraded = live(name);
    assertThat(upgraded.revision()).isEqualTo(2);
    for (int turn = 0; turn < 2; turn++) {
      assertThat(engine().sync(tables(older)).tableRuns().get(0).warnings()).hasSize(1);
      assertThat(engine().sync(tables(newer)).hasChanges()).isFalse();
    }
    assertThat(live(name)).isEqualTo(upgraded);
  }

  /** Verifying and referencing write nothing, and fail on what would break the code. */
  @Test
  public void verifiesWithoutWriting() {
    TableName name = name("verify");
    assertRefused("TableMissing", table(name).scope(TableScope.REFERENCE));
    sync(table(name, column("extra", "INT")).comment("Theirs."));
    ObservedTable before = live(name);
    assertThat(engine().verify(tables(table(name))).hasChanges()).isFalse();
    assertThat(engine().sync(tables(table(name).scope(TableScope.REFERENCE))).hasChanges())
        .isFalse();
    assertThatThrownBy(() -> engine().verify(tables(table(name, column("absent", "INT")))))
        .isInstanceOf(SyncFailedException.class)
        .hasMessageContaining("ColumnMissing");
    assertThat(live(name)).isEqualTo(before);
  }

  /**
   * After any accepted sync the next plan is empty. A refusal has a cause, and leaves the table
   * untouched.
   */
  @Test
  public void randomEvolutionsConverge() {
    List<DesiredTable> parents =
        claimed().contains(Capability.KEYS)
            ? List.of(RandomTables.parent(name("parent")), RandomTables.parent(name("parent")))
            : List.of();
    engine().sync(Tables.of(parents));
    int applied = 0;
    for (int seed = 0; seed < randomTables(); seed++) {
      RandomTables random = new RandomTables(seed, parents);
      TableName name = name("random");
      DesiredTable accepted = null;
      for (int step = 0; step < 6; step++) {
        DesiredTable next = accepted == null ? random.table(name) : random.evolve(accepted);
        Optional<ObservedTable> before = find(name);
        try {
          applied += engine().sync(Tables.of(next)).hasChanges() ? 1 : 0;
          assertSettled(Tables.of(next));
          accepted = next;
        } catch (SyncFailedException e) {
          assertThat(e.report().tableRuns().get(0).status())
              .as("seed %d, step %d: %s", seed, step, e.getMessage())
              .isEqualTo(TableStatus.PLANNING_FAILED);
          TableDiff diff =
              before
                  .map(live -> TableDiff.between(next, live))
                  .orElseGet(() -> TableDiff.creating(next));
          assertThat(e.report().tableRuns().get(0).failures())
              .map(failure -> ((ValidationFailure) failure).rule())
              .as(
                  "seed %d, step %d: a refusal has no cause in %s%n%s",
                  seed, step, diff.records(), e.getMessage())
              // A test that predates this check may be of a backend with limits that lacks() cannot
              // name.
              .filteredOn(
                  rule ->
                      !rule.equals(ValidationFailure.NOT_SUPPORTED_BY_BACKEND)
                          || !capabilitiesToTest().equals(Capability.firstRelease()))
              .isSubsetOf(Hazards.of(diff, claimed()));
          assertThat(find(name)).as("seed %d, step %d", seed, step).isEqualTo(before);
        }
      }
    }
    assertThat(applied).as("syncs that changed something; raise randomTables()").isPositive();
  }
}

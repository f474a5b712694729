package dev.deltarecords.databricks;

import static dev.deltarecords.databricks.StandIns.SALES;
import static dev.deltarecords.databricks.StandIns.table;
import static dev.deltarecords.databricks.StandIns.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.databricks.standin.Fault;
import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.Interceptor;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import dev.deltarecords.testkit.internal.InterruptedGovernance;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class GovernanceTest extends OnStandIn {
  private static final TableName T = SALES.table("t");
  private static final Column EMAIL = Column.of("email", ScalarType.STRING);
  private static final AccessPolicy HIDE = AccessPolicy.of("sales.hide");

  private record Person(long id, String email) {}

  @BeforeEach
  void createFunctions() {
    warehouse.sql(
        "CREATE FUNCTION dev.sales.hide(v STRING) RETURNS STRING RETURN CASE WHEN is_account_group_member('admins') THEN v END");
    warehouse.sql("CREATE FUNCTION dev.sales.stars(v STRING) RETURNS STRING RETURN '***'");
    warehouse.sql("CREATE FUNCTION dev.sales.odd(k BIGINT) RETURNS BOOLEAN RETURN k % 2 = 1");
  }

  private static DesiredTable.Builder mapped(String name) {
    return table(name).property(TableProperties.COLUMN_MAPPING_MODE, "name");
  }

  private ObservedTable live() {
    return engine.inspectTables(List.of(T)).tables().get(0);
  }

  /** Runs another writer's SQL once, just before a statement. */
  private Engine before(String words, String sql) {
    AtomicBoolean done = new AtomicBoolean();
    return engine.withInterceptor(
        new Interceptor() {
          @Override
          public void write(List<CompiledStatement> statements, Runnable backend) {
            if (statements.get(0).sql().contains(words) && !done.getAndSet(true)) {
              warehouse.sql(sql);
            }
            backend.run();
          }
        });
  }

  @Test
  void inheritedGrantsAreNeitherRevokedNorTakenForDirectOnes() {
    warehouse.sql("GRANT SELECT ON SCHEMA dev.sales TO analysts");
    warehouse.sql("GRANT MODIFY ON CATALOG dev TO etl");
    engine.sync(tables(table("t")));
    warehouse.sql("GRANT SELECT ON TABLE dev.sales.t TO auditors");
    warehouse.takeStatements();

    Tables granted =
        tables(table("t").grant(Grant.of("analysts", "SELECT")).grant(Grant.of("etl")));
    engine.sync(granted);

    assertThat(takeDdl()).containsExactly("GRANT SELECT ON TABLE `dev`.`sales`.`t` TO `analysts`");
    assertSettled(granted);
    assertThat(warehouse.takeStatements())
        .as("one read more than without grants")
        .hasSize(7 + 1 + 1);
    assertThat(live().grants())
        .containsExactly(Grant.of("analysts", "SELECT"), Grant.of("auditors", "SELECT"));

    warehouse.denyListingGrants();
    assertSettled(tables(table("t")));
    assertThat(failureOf(table("t").grant(Grant.of("etl"))).message())
        .contains("A privilege is missing");
    assertThat(live().unmodelled(Unmodelled.Kind.UNREAD_GRANTS)).hasSize(1);
  }

  @Test
  void aFillIsRefusedUnlessItsMaskShowsTheSyncTheTruth() {
    engine.sync(tables(table("t")));
    warehouse.sql("INSERT INTO dev.sales.t VALUES (1)");
    Column filled = EMAIL.withBackfill("concat('u', id)");
    warehouse.takeStatements();

    for (String function : List.of("sales.hide", "sales.stars")) {
      assertThatThrownBy(
              () ->
                  engine.sync(
                      tables(table("t").column(filled.withMask(AccessPolicy.of(function))))))
          .hasMessageContaining("RowsAreHidden");
    }
    assertThat(takeDdl()).isEmpty();

    warehouse.setCallerGroups("admins");
    DesiredTable.Builder masked = table("t").column(filled.notNull().withMask(HIDE));
    engine.sync(tables(masked));
    assertThat(warehouse.storedRows("dev.sales.t"))
        .containsExactly(Map.of("id", "1", "email", "u1"));

    warehouse.setCallerGroups();
    Rows<Person> rows = engine.rows(RowType.of(Person.class, masked.build()));
    assertThatThrownBy(rows::toList).hasMessageContaining("The table masks email");
  }

  @Test
  void aRuntimeThatDescribesNoPoliciesHasThemReadFromTheViews() {
    warehouse.describeNoPolicies();
    AccessPolicy odd = AccessPolicy.of("sales.odd", "id");
    Tables governed = tables(mapped("t").column(EMAIL.withMask(HIDE)).rowFilter(odd));
    engine.sync(governed);
    assertSettled(governed);
    assertThat(live().rowFilter()).contains(odd.on(T));
    assertThat(failureOf(mapped("t").column(EMAIL).check("c", "id > 0")).message())
        .contains("takes no CHECK");

    engine.sync(
        tables(
            mapped("u")
                .renamedFrom("t")
                .column(EMAIL.withRemovedMask("sales.hide"))
                .removedRowFilter("sales.odd")));
    assertSettled(tables(mapped("u").column(EMAIL)));
    assertThat(engine.inspect(List.of(SALES)).tables().get(0).columns()).contains(EMAIL);
  }

  @Test
  void aRemovalDoesNotStripAMaskThatHasJustReplacedItsOwn() {
    engine.sync(tables(table("t").column(EMAIL.withMask(HIDE))));

    before("DROP MASK", "ALTER TABLE dev.sales.t ALTER COLUMN email SET MASK dev.sales.stars")
        .sync(tables(table("t").column(EMAIL.withRemovedMask("sales.hide")).tag("k", "v")));

    assertThat(live().column("email").orElseThrow().mask())
        .contains(AccessPolicy.of("dev.sales.stars"));
  }

  @Test
  void aMaskThatIsGoneAfterARenameIsReported() {
    engine.sync(tables(table("t").column(EMAIL.withMask(HIDE))));
    warehouse.setFaults(
        sql -> {
          if (sql.contains("RENAME TO")) {
            warehouse.sql("ALTER TABLE dev.sales.t ALTER COLUMN email DROP MASK");
          }
          return null;
        });

    assertThatThrownBy(() -> engine.sync(tables(table("u").renamedFrom("t").column(EMAIL))))
        .hasMessageContaining("no longer protected");
  }

  @Test
  void aGovernedTagIsBackAfterAFailedDrop() {
    warehouse.governTag("pii");
    engine.sync(tables(mapped("t").column(EMAIL.withTag("pii", "email"))));
    Tables dropping = tables(mapped("t").dropped("email"));

    warehouse.setFaults(sql -> sql.contains("DROP COLUMNS") ? Fault.DROPPED : null);
    assertThatThrownBy(() -> engine.sync(dropping)).hasMessageContaining("put back");
    assertThat(live().column("email").orElseThrow().tags()).containsEntry("pii", "email");

    warehouse.setFaults(sql -> null);
    engine.sync(dropping);
    assertSettled(dropping);
  }

  /** Otherwise the contract suite could pass with plans that Unity Catalog would refuse. */
  @Test
  void theStandInBlocksWhatUnityCatalogIsSaidTo() {
    warehouse.governTag("pii");
    Column twice = Column.of("twice", ScalarType.BIGINT).withGeneratedAs("id * 2");
    engine.sync(
        tables(
            mapped("t").column(EMAIL.withMask(HIDE)).column(twice.withTag("pii", "")),
            table("checked").check("c", "id > 0")));

    Map.of(
            "t ADD CONSTRAINT c CHECK (id > 0)", "COLUMN_MASKS_CHECK_CONSTRAINT_UNSUPPORTED",
            "checked ALTER COLUMN id SET MASK dev.sales.hide", "COLUMN_MASKS_FEATURE_NOT_SUPPORTED",
            "checked SET ROW FILTER dev.sales.odd ON (id)", "CHECK_CONSTRAINT_UNSUPPORTED",
            "t ALTER COLUMN id SET MASK dev.sales.hide", "GENERATED_COLUMN",
            "t ALTER COLUMN email SET MASK dev.sales.absent", "ROUTINE_NOT_FOUND",
            "t RENAME COLUMN email TO mail", "COLUMN_USED_BY_POLICY",
            "t DROP COLUMNS (email)", "COLUMN_USED_BY_POLICY",
            "t DROP COLUMNS (twice)", "CANNOT_DROP_TAGGED_COLUMN")
        .forEach(
            (clause, error) ->
                assertThatThrownBy(() -> warehouse.sql("ALTER TABLE dev.sales." + clause))
                    .hasMessageContaining(error));
  }

  /** The default seed revokes, converts, masks, fills, drops a tagged column and grants. */
  @Test
  void nobodySeesMoreWhereverASyncStops() {
    InterruptedGovernance.functions(T).forEach(warehouse::sql);
    warehouse.governTag("pii");
    warehouse.sql("GRANT SELECT ON SCHEMA dev.sales TO heir");
    InterruptedGovernance.Catalog catalog =
        new InterruptedGovernance.Catalog(engine, table -> warehouse.storedRows(T.toString()));

    assertThat(
            new InterruptedGovernance(
                    Integer.getInteger("random.governance.seed", 318), T, () -> catalog)
                .checkOnOneTable())
        .isGreaterThan(1);
  }
}

package dev.deltarecords.memory;

import static dev.deltarecords.memory.Fixtures.codes;
import static dev.deltarecords.memory.Fixtures.column;
import static dev.deltarecords.memory.Fixtures.evolving;
import static dev.deltarecords.memory.Fixtures.failing;
import static dev.deltarecords.memory.Fixtures.intercepting;
import static dev.deltarecords.memory.Fixtures.keyed;
import static dev.deltarecords.memory.Fixtures.name;
import static dev.deltarecords.memory.Fixtures.run;
import static dev.deltarecords.memory.Fixtures.table;
import static dev.deltarecords.memory.Fixtures.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.plan.UnsupportedActionException;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncListener;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.PlanExecutor;
import dev.deltarecords.engine.port.TableAbsent;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EngineTest {
  private final InMemoryCatalog catalog = new InMemoryCatalog();
  private final Engine engine = catalog.engine();

  private static PlanExecutor compiling(Function<ActionPlan, CompiledPlan> compile) {
    return new PlanExecutor() {
      @Override
      public CompiledPlan compile(ActionPlan plan) {
        return compile.apply(plan);
      }

      @Override
      public void execute(CompiledStatement statement) {}
    };
  }

  @Test
  void twoDeclarationsOfATableAbortBeforeAnyRead() {
    Engine unread =
        Engine.of(
            name -> {
              throw new AssertionError("read");
            },
            catalog);
    assertThatThrownBy(() -> unread.sync(tables(table("t"), table("T"))))
        .hasMessageContaining("dev.s.t is declared twice");
    assertThat(unread.sync(Tables.of()).render()).isEqualTo("Sync of 0 tables");
  }

  @Test
  void mappingCoversKeysAndDoesNotChain() {
    Engine prod =
        engine.withCatalog("DEV", "prod").withCatalog("prod", "dev").withSchema("s", "sales");
    prod.sync(tables(keyed("p"), keyed("c", "p")));
    assertThat(prod.nameOf(name("c"))).hasToString("prod.sales.c");
    assertThat(
            catalog.table(prod.nameOf(name("c"))).orElseThrow().foreignKeys().get(0).references())
        .hasToString("prod.sales.p");
    assertThat(engine.withSchema("dev.s", "qa.x").nameOf(name("c"))).hasToString("qa.x.c");
    assertThatThrownBy(() -> engine.withCatalog("dev", "../up"))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aMappedTableNeedsItsLocationMappedToo() {
    Tables external = tables(table("t").location("s3://dev/t"));
    Engine prod = engine.withCatalog("dev", "prod");
    assertThat(codes(prod.withLocation("s3://de", "s3://x").plan(external).tableRuns().get(0)))
        .containsExactly("LocationNotMapped");
    prod.withLocation("s3://dev/", "s3://prod").sync(external);
    assertThat(catalog.table(prod.nameOf(name("t"))).orElseThrow().location())
        .isEqualTo("s3://prod/t");
  }

  @Test
  void anAddedRuleSeesNewTables() {
    Rule owned =
        diff ->
            diff.desired().tags().containsKey("owner")
                ? List.of()
                : List.of(new ValidationFailure("NeedsOwner", "", "Tag it."));
    SyncReport report =
        failing(
            () -> engine.withRule(owned).sync(tables(table("a"), table("b").tag("owner", "x"))));
    assertThat(report.tableChangeStates().values())
        .containsExactly(ChangeState.NOT_PLANNED, ChangeState.APPLIED);
  }

  @Test
  void aParallelRunReportsAsASerialOneDoes() {
    Tables tables =
        Tables.of(
            IntStream.range(0, 60)
                .mapToObj(i -> (i < 6 ? keyed("t" + i) : keyed("t" + i, "t" + (i / 2))).build())
                .toList());
    List<Object> reports =
        Stream.of(1, 8)
            .map(
                threads ->
                    failing(
                            () ->
                                new InMemoryCatalog()
                                    .failStatements(name("t7"))
                                    .engine()
                                    .withParallelism(threads)
                                    .sync(tables))
                        .toMap()
                        .get("tables"))
            .toList();
    assertThat(reports.get(1)).isEqualTo(reports.get(0));
  }

  @Test
  void aParallelBackendIsReadSideBySideAndABasicOneFromTheCallersThread() {
    CountDownLatch together = new CountDownLatch(3);
    CatalogStateReader parallel =
        new CatalogStateReader() {
          @Override
          public CatalogState fetchState(TableName name) {
            together.countDown();
            assertThatCode(() -> assertThat(together.await(1, TimeUnit.MINUTES)).isTrue())
                .doesNotThrowAnyException();
            return new TableAbsent();
          }

          @Override
          public boolean supportsParallelReads() {
            return true;
          }
        };
    Tables three = tables(table("a"), table("b"), table("c"));
    assertThat(Engine.of(parallel, catalog).plan(three).hasChanges()).isTrue();

    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    intercepting(catalog, statement -> threads.add(Thread.currentThread())).sync(three);
    assertThat(threads).containsExactly(Thread.currentThread());
  }

  @Test
  void aListenerHearsEveryStepAndCannotBreakTheRun() {
    List<String> heard = new ArrayList<>();
    SyncListener listener =
        new SyncListener() {
          @Override
          public void tableRead(TableName name) {
            heard.add("read");
            throw new IllegalStateException();
          }

          @Override
          public void statementApplied(TableName name, String sql) {
            heard.add(sql.substring(0, 6));
          }

          @Override
          public void tableFinished(TableRun run) {
            heard.add(run.status().name());
          }
        };
    engine.withListener(listener).sync(tables(table("t")));
    assertThat(heard).containsExactly("read", "CREATE", "SUCCESS");
  }

  @Test
  void aBackendMayDeclineAnActionButNotSkipIt() {
    Engine declining =
        Engine.of(
            catalog,
            compiling(
                plan -> {
                  throw new UnsupportedActionException(plan.actions().get(0));
                }));
    assertThat(codes(declining.plan(tables(table("t"))).tableRuns().get(0)))
        .containsExactly("NotSupportedByBackend");
    for (List<String> sql : List.of(List.<String>of(), List.of("a", "b"), List.of(" "))) {
      assertThatThrownBy(
              () ->
                  Engine.of(catalog, compiling(plan -> new CompiledPlan(plan, sql)))
                      .sync(tables(table("t"))))
          .isInstanceOf(IllegalArgumentException.class);
    }
  }

  @Test
  void closingAViewClosesTheEngine() {
    engine.withCatalog("a", "b").close();
    assertThatThrownBy(() -> engine.plan(Tables.of())).hasMessageContaining("closed");
  }

  @Test
  void tablesAreNarrowedByNameAndNeverDiscoveredEmpty() {
    Tables both = tables(table("orders"), table("lines"));
    assertThat(both.only(name("lines"))).isEqualTo(tables(table("lines")));
    assertThatThrownBy(() -> both.only(name("order")))
        .hasMessageContaining("Did you mean \"dev.s.orders\"");
    assertThatThrownBy(() -> Tables.discover("com.acme"))
        .hasMessageContaining("annotationProcessorPaths");
  }

  @Test
  void verifyFailsOnlyOnWhatWouldBreakTheCode() {
    engine.sync(
        tables(
            table(
                    "t",
                    column("n", "INT"),
                    column("must", "INT").notNull(),
                    column("filled", "INT").notNull().withDefaultValue("0"),
                    column("spare", "INT"),
                    column("s", "STRUCT<a: INT, b: INT>"))
                .tag("k", "v")));
    assertThat(
            engine
                .verify(
                    tables(
                        table(
                            "t",
                            column("N", "INT"),
                            column("must", "INT"),
                            column("s", "STRUCT<a: INT>"))))
                .dryRun())
        .isTrue();
    SyncReport report =
        failing(
            () ->
                engine.verify(
                    tables(
                        table("t", column("n", "BIGINT"), column("s", "STRUCT<c: INT>")),
                        table("absent"))));
    assertThat(codes(run(report, "t")))
        .containsExactlyInAnyOrder(
            "ColumnMissing", "UndeclaredRequiredColumn", "ColumnTypeMismatch");
    assertThat(codes(run(report, "absent"))).containsExactly("TableMissing");
  }

  @Test
  void aRevisionIsStoredFirstAndOnlyWithAChange() {
    engine.sync(tables(table("t").revision(1)));
    assertThat(engine.plan(tables(table("t").revision(2))).hasChanges()).isFalse();
    TableRun run =
        run(engine.sync(tables(table("t", column("at", "TIMESTAMP_NTZ")).revision(2))), "t");
    assertThat(run.plannedSqlStatements().get(0)).endsWith("('deltarecords.revision' = '2')");
    assertThat(run.changes())
        .extracting(ChangeRecord::subject)
        .containsExactly("timestampNtz", "at");
    assertThat(engine.sync(tables(evolving("t").dropped("at"))).hasChanges())
        .as("no revision is the oldest")
        .isFalse();
    assertThat(
            engine
                .sync(
                    tables(
                        table("t", column("at", "TIMESTAMP_NTZ"))
                            .scope(TableScope.TAGS)
                            .tag("k", "v")))
                .hasChanges())
        .as("another team's tags")
        .isTrue();
  }
}

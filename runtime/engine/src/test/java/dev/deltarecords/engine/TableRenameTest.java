package dev.deltarecords.engine;

import static dev.deltarecords.domain.testing.Notation.name;
import static dev.deltarecords.domain.testing.Notation.observed;
import static dev.deltarecords.engine.testing.Fixtures.codes;
import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.run;
import static dev.deltarecords.engine.testing.Fixtures.states;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.plan.Risk;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class TableRenameTest {
  private static final DesiredTable OLD = table("old", "@key id");
  private static final DesiredTable NEW = table("new", "@key id; @was old");

  private final FakeCatalog catalog = new FakeCatalog().holding(OLD);

  private SyncReport plan(DesiredTable... tables) {
    return catalog.engine().plan(Tables.of(tables));
  }

  @Test
  void theHintIsSpentOnceTheTableIsRenamed() {
    assertThat(catalog.engine().undeclaredTables(Tables.of(NEW))).isEmpty();
    assertThat(codes(failing(() -> catalog.engine().verify(Tables.of(NEW))), "new"))
        .containsExactly("TableMissing");
    catalog.engine().sync(Tables.of(NEW));

    assertThat(codes(plan(OLD), "old")).containsExactly("TableWasRenamed");
    assertThat(states(catalog.engine().sync(Tables.of(NEW, OLD))))
        .containsExactly("new SUCCESS UNCHANGED", "old SUCCESS APPLIED");
    assertThat(plan(NEW, OLD).hasChanges()).isFalse();
    assertThat(states(catalog.failReads("old").engine().plan(Tables.of(NEW))))
        .containsExactly("new SUCCESS UNCHANGED");
  }

  @Test
  void aNewEnvironmentGetsBothTablesAndRemembersTheOldName() {
    FakeCatalog empty = new FakeCatalog();
    empty.engine().sync(Tables.of(NEW, OLD));
    assertThat(empty.find("new").orElseThrow().formerNames()).containsExactly(name("old"));
  }

  @Test
  void itIsRefusedWhereEitherNameCouldMeanAnotherTable() {
    SyncReport declared = plan(NEW, OLD);
    SyncReport twice = plan(NEW, table("other", "@was old"));
    catalog.holding(table("new"));

    assertThat(
            List.of(
                codes(declared, "new"),
                codes(declared, "old"),
                codes(twice, "new"),
                codes(twice, "other"),
                codes(plan(NEW), "new")))
        .containsOnly(List.of("AmbiguousTableRename"));
  }

  @Test
  void anUnreadableOldNameIsNotTakenForAbsent() {
    assertThat(codes(catalog.failReads("old").engine().plan(Tables.of(NEW)), "new"))
        .containsExactly("ReadFailure");
  }

  @Test
  void anOlderReleaseRenamesNothing() {
    catalog.holding(table("old", "@revision 5"));
    assertThat(codes(plan(table("new", "@was old; @revision 4")), "new"))
        .containsExactly("TableMissing");
  }

  @Test
  void anAtomicBackendGetsTheRenameAlone() {
    FakeCatalog.Atomic atomic = new FakeCatalog.Atomic();
    atomic
        .holding(OLD)
        .engine()
        .sync(Tables.of(table("new", "@key id; @was old; a INT; @comment c")));
    assertThat(atomic.commits).map(List::size).containsExactly(1, 1, 2);
  }

  @Test
  void aSyncThatIsOvertakenFindsTheTableUnderItsNewName() {
    catalog.before("new SetProperties", () -> catalog.clearHooks().engine().sync(Tables.of(NEW)));
    assertThat(states(catalog.engine().sync(Tables.of(NEW))))
        .containsExactly("new SUCCESS UNCHANGED");
  }

  @Test
  void oldCodeThatARenameOvertakesCreatesNoTwin() {
    catalog.before("old AddColumns", () -> catalog.clearHooks().engine().sync(Tables.of(NEW)));
    // Creating a table makes the run read the rest of the schema before the rename.
    Tables older = Tables.of(table("old", "@key id; a INT"), table("other", "b DATE"));

    assertThat(codes(failing(() -> catalog.engine().sync(older)), "old"))
        .containsExactly("TableWasRenamed");
    assertThat(catalog.find("old")).isEmpty();
  }

  @Test
  void aKeyIsRemadeOnlyWhereItDoesNotFollow() {
    DesiredTable child = table("child", "@foreign id -> new(id) as fk");
    FakeCatalog stored =
        new FakeCatalog() {
          @Override
          public boolean keysFollowRenames() {
            return false;
          }
        };
    for (FakeCatalog each : List.of(catalog, stored)) {
      each.put(observed("old", "id BIGINT / not null; @key id; @inbound child=fk"))
          .holding(table("child", "@foreign id -> old(id) as fk"));
    }

    assertThat(run(plan(NEW, child), "child").changes()).isEmpty();
    assertThat(plan(NEW).hasFailures()).isFalse();
    assertThat(run(stored.engine().plan(Tables.of(NEW, child)), "child").changes())
        .map(ChangeRecord::risk)
        .containsExactly(Risk.SAFE, Risk.SAFE);
    assertThat(codes(stored.engine().plan(Tables.of(NEW)), "new"))
        .containsExactly("RenameStrandsForeignKeys");
  }

  @Test
  void aTwinIsNoticedAndAKeyToItIsNotSafe() {
    catalog.holding(table("child", "@foreign id -> old(id)"), table("wider", "a INT"));

    SyncReport report =
        plan(
            table("new", "@key id"),
            table("child", "@foreign id -> new(id)"),
            table("unlike", "a DATE"));

    assertThat(run(report, "new").warnings())
        .singleElement()
        .asString()
        .contains("renamedFrom = \"old\"");
    assertThat(run(report, "unlike").warnings()).isEmpty();
    assertThat(run(report, "child").changes())
        .map(ChangeRecord::risk)
        .contains(Risk.BREAKS_READERS);
  }

  @Test
  void anUnreadableNeighbourLeavesTheQuestionOpen() {
    catalog.failReads("old");
    assertThat(run(plan(table("other")), "other").warnings())
        .singleElement()
        .asString()
        .contains("1 undeclared table of dev.s could not be read");
  }

  @Test
  void aNeighbourIsReadAgainOnlyOnceItMayHaveChanged() {
    List<String> reads = new ArrayList<>();
    Set<TableName> changed = new HashSet<>();
    FakeCatalog watched =
        new FakeCatalog() {
          @Override
          public CatalogState fetchState(TableName name) {
            reads.add(name.table());
            return super.fetchState(name);
          }

          @Override
          public Optional<BooleanSupplier> watch(TableName name) {
            return Optional.of(() -> !changed.contains(name));
          }

          @Override
          public Optional<BooleanSupplier> watchCreated(TableName name) {
            return watch(name);
          }
        };
    Engine engine = watched.holding(OLD).engine();
    engine.sync(Tables.of(table("made", "a DATE")));
    assertThat(reads).containsExactly("made", "old");

    reads.clear();
    assertThat(run(engine.plan(Tables.of(table("twin", "a DATE"))), "twin").warnings())
        .singleElement()
        .asString()
        .contains("renamedFrom = \"made\"");
    assertThat(reads).containsExactly("twin");

    reads.clear();
    changed.add(name("made"));
    engine.plan(Tables.of(table("twin", "a DATE")));
    assertThat(reads).containsExactly("twin", "made");
  }
}

package dev.deltarecords.engine;

import static dev.deltarecords.domain.testing.Notation.declaration;
import static dev.deltarecords.domain.testing.Notation.name;
import static dev.deltarecords.engine.testing.Fixtures.codes;
import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.keyed;
import static dev.deltarecords.engine.testing.Fixtures.run;
import static dev.deltarecords.engine.testing.Fixtures.states;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForeignKeysTest {
  private final FakeCatalog catalog = new FakeCatalog();
  private final Engine engine = catalog.engine();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      id BIGINT                          | REFERENCED_COLUMNS_NOT_A_KEY
      code BIGINT / not null; @key code  | REFERENCED_COLUMNS_NOT_A_KEY
      ID INT / not null; @key ID         | REFERENCED_COLUMN_TYPE_MISMATCH
      ID BIGINT / not null; @key ID      | REFERENCED_COLUMN_CASE_MISMATCH
      """)
  void aKeyThatDoesNotFitItsTargetSaysWhy(String parent, String reason) {
    assertThat(
            codes(engine.plan(Tables.of(declaration("p", parent).build(), keyed("c", "p"))), "c"))
        .containsExactly(reason);
  }

  @Test
  void anUnresolvedTableIsPlannedButNotExecuted() {
    SyncReport report = failing(() -> engine.sync(Tables.of(keyed("c", "p"))));
    assertThat(states(report)).containsExactly("c FOREIGN_KEY_FAILED NOT_APPLIED");
    assertThat(codes(report, "c")).containsExactly("UNRESOLVABLE_REFERENCE");
    assertThat(report.plannedSqlStatements().get(name("c"))).hasSize(2);
    assertThat(catalog.sent).isEmpty();
  }

  @Test
  void aTargetOutsideTheRunIsReadAndLeftAlone() {
    catalog.holding(keyed("p"));
    assertThat(states(engine.sync(Tables.of(keyed("c", "p")))))
        .containsExactly("c SUCCESS APPLIED");

    catalog.failReads("p");
    assertThat(codes(engine.plan(Tables.of(keyed("c", "p"))), "c"))
        .containsExactly("UNRESOLVABLE_REFERENCE");
  }

  @Test
  void aReferenceIsResolvedByItsLiveKey() {
    catalog.holding(table("p"));
    SyncReport report =
        engine.plan(Tables.of(table("p", "@key id; @scope REFERENCE"), keyed("c", "p")));
    assertThat(codes(report, "p")).isEmpty();
    assertThat(codes(report, "c")).containsExactly("REFERENCED_COLUMNS_NOT_A_KEY");
  }

  @Test
  void aScopeWithoutKeysNeedsNoTarget() {
    catalog.holding(table("c", "@foreign id -> p(id)"));
    assertThat(
            states(engine.sync(Tables.of(table("c", "@foreign id -> p(id); @scope TAGS; @tag k")))))
        .containsExactly("c SUCCESS APPLIED");
  }

  @Test
  void verifyReportsAnUnreadableTableAndNotItsKeys() {
    catalog.holding(keyed("p")).failReads("c");
    assertThat(codes(failing(() -> engine.verify(Tables.of(keyed("c", "p")))), "c"))
        .containsExactly("ReadFailure");
  }

  @Test
  void aDeferredParentBlocksEvenADeferredChild() {
    Tables tables =
        Tables.of(
            table("p", "@key id; @scope METADATA"),
            keyed("a", "p"),
            table("b", "@foreign id -> p(id); @scope METADATA"));
    SyncReport report = failing(() -> engine.sync(tables));
    assertThat(states(report))
        .containsExactly(
            "p DEFERRED DEFERRED",
            "a FOREIGN_KEY_FAILED NOT_APPLIED",
            "b FOREIGN_KEY_FAILED NOT_PLANNED");
    for (SyncReport each : List.of(report, engine.plan(tables))) {
      assertThat(codes(each, "a")).containsExactly("BLOCKED_BY_FAILED_DEPENDENCY");
    }
    assertThat(run(report, "p").warnings()).singleElement().asString().contains("does not exist");
  }

  @Test
  void aKeyToItsOwnTableIsNoCycle() {
    engine.sync(Tables.of(keyed("a", "a", "z"), keyed("z")));
    assertThat(catalog.sent)
        .containsExactly(
            "z CreateTable", "a CreateTable", "a SetForeignKey(to_a)", "a SetForeignKey(to_z)");
  }

  @Test
  void aLongChainNeedsNoDeepStack() throws InterruptedException {
    Tables chain =
        Tables.of(
            IntStream.range(0, 2_000)
                .mapToObj(i -> i == 1_999 ? keyed("t" + i) : keyed("t" + i, "t" + (i + 1)))
                .toList());
    Thread shallow = new Thread(null, () -> engine.sync(chain), "small stack", 160_000);
    shallow.start();
    shallow.join();
    assertThat(catalog.sent).hasSize(3_999).startsWith("t1999 CreateTable");
  }
}

package dev.deltarecords.lineage;

import static dev.deltarecords.lineage.Plans.attribute;
import static dev.deltarecords.lineage.Plans.node;
import static dev.deltarecords.lineage.Plans.project;
import static dev.deltarecords.lineage.Plans.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.lineage.result.ColumnLineage;
import dev.deltarecords.lineage.result.Gap;
import dev.deltarecords.lineage.result.Lineage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Shapes that the test session cannot produce. */
class UnusualPlansTest {
  @Test
  void anUnknownNodePassesItsChildThroughAndNeedsWhatItMentions() {
    Lineage lineage =
        Lineages.analyze(
            List.of(
                project(attribute(1, "a")),
                node("Teleport", 1, "key", attribute(2, "b")),
                table("t", attribute(1, "a"), attribute(2, "b"))));

    assertThat(lineage.columns().get(0).sources()).hasToString("[db.t.a]");
    assertThat(lineage.uses()).extracting(use -> use.column().fqn()).containsExactly("db.t.b");
    assertThat(lineage.gaps())
        .containsExactly(
            new Gap(Gap.Kind.UNKNOWN_NODE, "Unknown node Teleport; its input is passed through."));
  }

  @Test
  void anUnknownExpressionIsAFunctionOfItsChildren() {
    List<Object> alias =
        List.of(
            node("expressions.Alias", 1, "name", "x", "exprId", Map.of("id", 9)),
            node("expressions.MyHTTPCall", 1),
            attribute(1, "a").get(0));

    ColumnLineage column =
        Lineages.analyze(List.of(project(alias), table("t", attribute(1, "a")))).columns().get(0);

    assertThat(column.transformation()).isEqualTo("MY_HTTP_CALL(db.t.a)");
    assertThat(column.dataType()).isEmpty();
  }

  @Test
  void aColumnIsBoundByItsIdAndNeverByItsName() {
    Lineage lineage =
        Lineages.analyze(List.of(project(attribute(2, "a")), table("t", attribute(1, "a"))));

    assertThat(lineage.columns().get(0).sources()).isEmpty();
    assertThat(lineage.gaps()).extracting(Gap::kind).containsExactly(Gap.Kind.UNBOUND_ATTRIBUTE);
  }

  @Test
  void aHiveTableHasDataAndPartitionColumns() {
    Lineage lineage =
        Lineages.analyze(
            node(
                "HiveTableRelation",
                0,
                "tableMeta",
                Map.of("identifier", Map.of("database", "db", "table", "h")),
                "dataCols",
                List.of(attribute(1, "a")),
                "partitionCols",
                List.of(attribute(2, "p"))));

    assertThat(lineage.columns())
        .extracting(ColumnLineage::transformation)
        .containsExactly("db.h.a", "db.h.p");
  }

  @Test
  void sparksOwnUpdateLeavesOtherColumnsFeedingThemselves() {
    List<Object> assignment =
        List.of(node("Assignment", 2), attribute(1, "a").get(0), attribute(2, "b").get(0));

    Lineage lineage =
        Lineages.analyze(
            List.of(
                node("UpdateTable", 1, "table", 0, "assignments", List.of(assignment)),
                table("t", attribute(1, "a"), attribute(2, "b"))));

    assertThat(lineage.targetTable()).hasToString("db.t");
    assertThat(lineage.columns())
        .extracting(ColumnLineage::transformation)
        .containsExactly("db.t.b", "db.t.b");
  }

  @Test
  void aDeepPlanWorksOnASmallStack() {
    CompletableFuture<Lineage> result =
        CompletableFuture.supplyAsync(
            () -> Lineages.analyze(nested(9_000)),
            task -> new Thread(null, task, "small", 256 * 1024).start());

    assertThat(result.join().columns().get(0).sources()).hasToString("[db.t.a]");
  }

  @Test
  void aPlanBeyondTheDepthLimitIsRefused() {
    assertThatThrownBy(() -> Lineages.analyze(nested(10_001)))
        .isInstanceOf(LineageException.class)
        .hasMessageContaining("limit of 10000");
  }

  private static List<Object> nested(int depth) {
    List<Object> plan = new ArrayList<>(Collections.nCopies(depth, project(attribute(1, "a"))));
    plan.add(table("t", attribute(1, "a")));
    return plan;
  }

  @Test
  void aSavedResultIsReadBackWhateverItsTablesAreCalled() {
    for (String name :
        List.of("", ".", "a..b", "`", "`a`", "a.b/c.d", "half \ud800", "whole \ud83d\ude00")) {
      // No column comes from the table, so only its dotted name is stored.
      Lineage lineage = Lineages.analyze(List.of(project(), table(name, attribute(1, "a"))));

      assertThat(Lineages.analyze(lineage.toJson()).tablesRead()).hasToString("[db." + name + "]");
    }
  }
}

package dev.deltarecords.memory;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.Phase;
import dev.deltarecords.testkit.internal.InterruptedGovernance;
import dev.deltarecords.testkit.internal.WholeRows;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExposureTest {
  private static final int SEEDS = Integer.getInteger("random.governance", 100);

  private static InterruptedGovernance.Catalog catalog() {
    InMemoryCatalog catalog = new InMemoryCatalog();
    return new InterruptedGovernance.Catalog(
        catalog.engine().withParallelism(1),
        table ->
            catalog
                .read(new WholeRows(table.name(), table.columns()))
                .map(
                    row ->
                        Stream.of(row.split(", ", -1))
                            .map(cell -> cell.split("=", 2))
                            .collect(toMap(cell -> cell[0], cell -> cell[1])))
                .toList());
  }

  @Test
  void nobodySeesMoreWhereverASyncStops() {
    List<List<Action>> plans =
        IntStream.range(0, SEEDS)
            .mapToObj(
                seed ->
                    new InterruptedGovernance(seed, Fixtures.name("t"), ExposureTest::catalog)
                        .check())
            .filter(actions -> !actions.isEmpty())
            .toList();

    assertThat(plans).as("plans that were accepted").hasSizeGreaterThan(SEEDS / 3);
    assertThat(plans.stream().flatMap(List::stream).map(Action::phase).distinct())
        .contains(
            Phase.REVOKE,
            Phase.RENAME_COLUMN,
            Phase.ADD_MASK,
            Phase.ADD_ROW_FILTER,
            Phase.REPLACE_MASK,
            Phase.FILL_COLUMNS,
            Phase.UNSET_COLUMN_TAG,
            Phase.ADD_CHECK,
            Phase.DROP_COLUMN,
            Phase.FORGET_ASIDE_COLUMNS,
            Phase.REPLACE_ROW_FILTER,
            Phase.DROP_MASK,
            Phase.DROP_ROW_FILTER,
            Phase.GRANT);
  }
}

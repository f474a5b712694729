package dev.deltarecords.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.testkit.internal.RandomHistory;
import dev.deltarecords.testkit.internal.WholeRows;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class HistoriesTest {
  @Test
  void skippingReleasesGivesTheSameValuesOrARefusal() {
    int seeds = Integer.getInteger("random.histories", 300);
    int compared = 0;
    for (int seed = 0; seed < seeds; seed++) {
      InMemoryCatalog catalog = new InMemoryCatalog();
      compared +=
          new RandomHistory(seed)
                  .check(
                      catalog.engine(),
                      TableName.of("dev", "s", "seed" + seed),
                      table -> rows(catalog, table))
                  .isPresent()
              ? 1
              : 0;
    }

    assertThat(compared).isGreaterThan(seeds / 2);
  }

  /** Reads through the port, since no record has a random table's columns. */
  private static List<String> rows(InMemoryCatalog catalog, ObservedTable table) {
    List<Column> columns =
        table.columns().stream().sorted(Comparator.comparing(Column::name)).toList();
    return catalog.read(new WholeRows(table.name(), columns)).sorted().toList();
  }
}

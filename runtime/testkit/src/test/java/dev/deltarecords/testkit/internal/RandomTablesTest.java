package dev.deltarecords.testkit.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RandomTablesTest {
  private static final DesiredTable PARENT = RandomTables.parent(TableName.parse("dev.s.p"));

  private static List<DesiredTable> evolutions(DesiredTable start) {
    RandomTables random = new RandomTables(1, List.of(PARENT));
    return Stream.iterate(start, random::evolve).limit(100).toList();
  }

  private static DesiredTable.Builder start() {
    return new RandomTables(2).table(TableName.parse("dev.s.t")).toBuilder();
  }

  @Test
  void whatNoEditTouchesIsKept() {
    assertThat(evolutions(start().location("/t").revision(3).ignoredTags("x*").build()))
        .allMatch(
            table ->
                table.location().equals("/t") && table.revision() == 3 && table.ignoresTag("xy"));
  }

  @Test
  void aSeedRepeatsItsEvolutionsAndTheyHaveForeignKeys() {
    assertThat(evolutions(start().build()))
        .isEqualTo(evolutions(start().build()))
        .anyMatch(table -> !table.foreignKeys().isEmpty());
  }
}

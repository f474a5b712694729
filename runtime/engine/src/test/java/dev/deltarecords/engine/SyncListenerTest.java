package dev.deltarecords.engine;

import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.keyed;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SyncListenerTest {
  private final List<String> heard = new ArrayList<>();
  private final SyncListener recorder =
      new SyncListener() {
        @Override
        public void readingStarted(int tables) {
          heard.add("reading " + tables);
        }

        @Override
        public void tableRead(TableName name) {
          heard.add("read " + name.table());
        }

        @Override
        public void writingStarted(int tables) {
          heard.add("writing " + tables);
        }

        @Override
        public void statementApplied(TableName name, String sql) {
          heard.add(sql);
        }

        @Override
        public void tableFinished(TableRun run) {
          heard.add(run.name().table() + " " + run.status());
        }
      };
  private final Engine engine = new FakeCatalog().holding(table("same")).engine();

  @Test
  void aSyncTellsEveryStep() {
    failing(
        () ->
            engine
                .withListener(recorder)
                .sync(Tables.of(table("a"), table("b"), keyed("c", "p"), table("same"))));
    assertThat(heard)
        .containsExactly(
            "reading 5",
            "read a",
            "read b",
            "read c",
            "read same",
            "read p",
            "writing 2",
            "a CreateTable",
            "a SUCCESS",
            "b CreateTable",
            "b SUCCESS",
            "c FOREIGN_KEY_FAILED",
            "same SUCCESS");
  }

  @Test
  void theTablesOfACycleFinishAfterItsLastKey() {
    engine.withListener(recorder).sync(Tables.of(keyed("a", "b"), keyed("b", "a")));
    assertThat(heard).endsWith("a SetForeignKey(to_b)", "b SUCCESS", "a SUCCESS");
  }

  @Test
  void aListenerThatThrowsStopsNeitherTheRunNorOtherListeners() {
    SyncListener broken =
        new SyncListener() {
          @Override
          public void tableRead(TableName name) {
            throw new IllegalStateException();
          }
        };
    engine.withListener(broken).withListener(recorder).plan(Tables.of(table("a")));
    assertThat(heard).containsExactly("reading 1", "read a", "a SUCCESS");
  }
}

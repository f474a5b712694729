package dev.deltarecords.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncListener;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.Interceptor;
import dev.deltarecords.engine.report.TableRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An engine remembers the undeclared tables that it has compared a new one with. */
class NeighboursTest {
  @TempDir Path root;
  private final List<String> read = new CopyOnWriteArrayList<>();
  private Engine engine;
  private Engine other;

  private static DesiredTable.Builder table(String name, String... columns) {
    return DesiredTable.builder(TableName.of("dev", "s", name))
        .columns(Stream.of(columns).map(column -> Column.of(column, ScalarType.INT)).toList());
  }

  private String plan(DesiredTable.Builder table) {
    return engine.plan(Tables.of(table.build())).render().replaceAll("\\s+", " ");
  }

  @BeforeEach
  void meetTheNeighbour() {
    other = LocalDelta.engine(root);
    other.sync(Tables.of(table("old", "a").build()));
    engine =
        LocalDelta.engine(root)
            .withInterceptor(
                new Interceptor() {
                  @Override
                  public CatalogState read(TableName name, Supplier<CatalogState> next) {
                    read.add(name.table());
                    return next.get();
                  }
                });
    assertThat(plan(table("first", "a"))).contains("same columns as dev.s.old");
  }

  @Test
  void oneThatHasNotChangedIsNotReadAgain() {
    assertThat(plan(table("second", "a"))).contains("same columns as dev.s.old");
    assertThat(read).containsOnlyOnce("old");
  }

  @Test
  void norIsOneThatItHasMade() {
    engine.sync(Tables.of(table("made", "b").build()));
    read.clear();

    assertThat(plan(table("second", "b"))).contains("same columns as dev.s.made");
    assertThat(read).containsExactly("second");
  }

  @Test
  void anotherWritersCommitIsSeen() {
    other.sync(Tables.of(table("old", "a", "b").build()));

    assertThat(plan(table("second", "a"))).doesNotContain("same columns");
    assertThat(plan(table("second", "a", "b"))).contains("same columns as dev.s.old");
  }

  @Test
  void aCommitBeforeTheEndOfTheRunThatMadeItIsSeen() {
    engine
        .withListener(
            new SyncListener() {
              @Override
              public void tableFinished(TableRun run) {
                other.sync(Tables.of(table("made", "b", "c").build()));
              }
            })
        .sync(Tables.of(table("made", "b").build()));

    assertThat(plan(table("second", "b"))).doesNotContain("same columns");
    assertThat(plan(table("second", "b", "c"))).contains("same columns as dev.s.made");
  }

  @Test
  void aRenameIsSeen() {
    other.sync(Tables.of(table("moved", "a").renamedFrom("old").build()));

    assertThat(plan(table("old", "a"))).contains("[TableWasRenamed]");
    assertThat(plan(table("second", "a"))).contains("same columns as dev.s.moved");
  }

  @Test
  void anotherTableInItsFolderIsSeen() throws IOException {
    Files.move(root.resolve("dev/s/old"), root.resolve("away"));
    other.sync(Tables.of(table("old", "b").build()));

    assertThat(plan(table("second", "b"))).contains("same columns as dev.s.old");
  }
}

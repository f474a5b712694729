package dev.deltarecords.engine;

import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.keyed;
import static dev.deltarecords.engine.testing.Fixtures.states;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ThreadsTest {
  private static final Tables THREE = Tables.of(table("a"), table("b"), table("c"));

  private final FakeCatalog parallel = new FakeCatalog.Parallel();

  @AfterEach
  void clearInterrupt() {
    Thread.interrupted();
  }

  /** The limit only keeps a broken engine from hanging the build. */
  private static void meet(CyclicBarrier barrier) {
    assertThatCode(() -> barrier.await(1, TimeUnit.MINUTES)).doesNotThrowAnyException();
  }

  @Test
  void aParallelBackendIsReadAndWrittenSideBySide() {
    CyclicBarrier all = new CyclicBarrier(3);
    FakeCatalog meeting =
        new FakeCatalog.Parallel() {
          @Override
          public CatalogState fetchState(TableName name) {
            meet(all);
            return super.fetchState(name);
          }
        };
    meeting.before("", () -> meet(all)).engine().withParallelism(3).sync(THREE);
    assertThat(meeting.sent).hasSize(3);
  }

  @Test
  void aBackendWithOneBasicPortStaysOnTheCallersThread() {
    for (boolean basicReader : List.of(true, false)) {
      Set<Thread> threads = ConcurrentHashMap.newKeySet();
      FakeCatalog executor = basicReader ? new FakeCatalog.Parallel() : new FakeCatalog();
      executor.before("", () -> threads.add(Thread.currentThread()));
      Engine.of(basicReader ? new FakeCatalog() : parallel, executor).sync(THREE);
      assertThat(threads).containsExactly(Thread.currentThread());
    }
  }

  @Test
  void aParallelRunReportsAsASerialOneDoes() {
    Tables tables =
        Tables.of(
            IntStream.range(0, 30)
                .mapToObj(
                    i -> i < 4 ? keyed("t" + i) : keyed("t" + i, "t" + (i / 2), "t" + (i % 2)))
                .toList());
    Function<FakeCatalog, Object> report =
        catalog ->
            failing(() -> catalog.fail("t7 ", Outcome.REJECTED).engine().sync(tables))
                .toMap()
                .get("tables");
    assertThat(report.apply(parallel)).isEqualTo(report.apply(new FakeCatalog()));
  }

  @Test
  void aBackendsOwnBugPropagatesAndNoMoreTablesStart() {
    parallel.before("a ", () -> Objects.checkIndex(1, 0));
    assertThatThrownBy(() -> parallel.engine().withParallelism(1).sync(THREE))
        .isInstanceOf(IndexOutOfBoundsException.class);
    assertThat(parallel.sent).containsExactly("a CreateTable");
  }

  @Test
  void parallelismIsAtLeastOne() {
    assertThatIllegalArgumentException().isThrownBy(() -> parallel.engine().withParallelism(0));
  }

  @Test
  void anInterruptStopsBetweenStatementsAndIsReported() {
    FakeCatalog serial = new FakeCatalog().before("", Thread.currentThread()::interrupt);
    SyncReport report = failing(() -> serial.engine().sync(Tables.of(table("t", "@tag k"))));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(serial.sent).containsExactly("t CreateTable");
    assertThat(report.render()).contains("partially applied", "interrupted");
  }

  @Test
  void anInterruptedCallerReadsNothing() {
    Thread.currentThread().interrupt();
    assertThat(states(parallel.engine().withParallelism(1).plan(THREE)))
        .hasSize(3)
        .allMatch(state -> state.contains("READ_FAILED"));
  }

  @Test
  void anInterruptDoesNotReachTheWriteOfAParallelBackend() {
    List<Boolean> interrupted = new CopyOnWriteArrayList<>();
    parallel
        .before("", Thread.currentThread()::interrupt)
        .before("", () -> interrupted.add(Thread.currentThread().isInterrupted()));
    parallel.engine().sync(Tables.of(table("t")));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(interrupted).containsExactly(false);
  }
}

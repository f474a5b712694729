package dev.deltarecords.engine.port;

import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.run;
import static dev.deltarecords.engine.testing.Fixtures.states;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InterceptorTest {
  private static final Tables TAGGED = Tables.of(table("t", "@tag k"));

  private final FakeCatalog catalog = new FakeCatalog();
  private final List<String> calls = new ArrayList<>();

  private Interceptor logging(String label) {
    return new Interceptor() {
      @Override
      public CatalogState read(TableName name, Supplier<CatalogState> backend) {
        calls.add(label + " reads " + name.table());
        return backend.get();
      }

      @Override
      public void write(List<CompiledStatement> statements, Runnable backend) {
        calls.add(label + " writes " + statements.size());
        backend.run();
      }
    };
  }

  private Runnable syncThrough(Consumer<Runnable> write) {
    Interceptor interceptor =
        new Interceptor() {
          @Override
          public void write(List<CompiledStatement> statements, Runnable backend) {
            write.accept(backend);
          }
        };
    return () -> catalog.engine().withInterceptor(interceptor).sync(TAGGED);
  }

  private static void refuse() {
    throw new StatementException(Outcome.REJECTED, "Not now.");
  }

  @Test
  void aLaterInterceptorIsOutsideAndAnAtomicCommitStaysWhole() {
    FakeCatalog.Atomic atomic = new FakeCatalog.Atomic();
    atomic
        .engine()
        .withInterceptor(logging("inner"))
        .withInterceptor(new Interceptor() {})
        .withInterceptor(logging("outer"))
        .sync(TAGGED);
    assertThat(calls)
        .containsExactly("outer reads t", "inner reads t", "outer writes 2", "inner writes 2");
    assertThat(atomic.commits).hasSize(1);
  }

  @Test
  void aRefusedReadFailsItsTable() {
    Interceptor refusing =
        new Interceptor() {
          @Override
          public CatalogState read(TableName name, Supplier<CatalogState> backend) {
            throw new ReadException("Not yours.");
          }
        };
    assertThat(states(catalog.engine().withInterceptor(refusing).plan(TAGGED)))
        .containsExactly("t READ_FAILED NOT_PLANNED");
  }

  @Test
  void aRefusedWriteIsNotSent() {
    assertThat(failing(syncThrough(backend -> refuse())).render())
        .contains("not applied", "Not now.");
    assertThat(catalog.sent).isEmpty();
  }

  @Test
  void aRefusalAfterTheWriteIsAnUnknownOutcome() {
    assertThat(
            run(
                    failing(
                        syncThrough(
                            backend -> {
                              backend.run();
                              refuse();
                            })),
                    "t")
                .outcomeUnknown())
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theBackendsFailureStandsWhetherItIsSwallowedOrReplaced(boolean replaced) {
    catalog.fail("t ", Outcome.UNKNOWN);
    SyncReport report =
        failing(
            syncThrough(
                backend -> {
                  assertThatThrownBy(backend::run).isInstanceOf(StatementException.class);
                  if (replaced) {
                    refuse();
                  }
                }));
    assertThat(report.render()).contains("outcome unknown", "It was set to fail.");
  }

  @Test
  void aWriteCannotBeSkipped() {
    assertThatIllegalStateException()
        .isThrownBy(syncThrough(backend -> {})::run)
        .withMessageContaining("neither called the backend");
  }

  @Test
  void aWriteCannotBeSentTwice() {
    assertThatIllegalStateException()
        .isThrownBy(
            syncThrough(
                    backend -> {
                      backend.run();
                      backend.run();
                    })
                ::run)
        .withMessageContaining("twice for a write to dev.s.t");
    assertThat(catalog.sent).hasSize(1);
  }
}

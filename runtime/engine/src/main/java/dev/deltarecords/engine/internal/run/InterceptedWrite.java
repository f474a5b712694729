package dev.deltarecords.engine.internal.run;

import static java.util.Objects.requireNonNullElse;

import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.Interceptor;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One write through an interceptor. The backend, not the interceptor, says what became of it. */
final class InterceptedWrite implements Runnable {
  private final Interceptor interceptor;
  private final List<CompiledStatement> statements;
  private final Runnable backend;
  private boolean sent;
  private @Nullable RuntimeException failure;

  InterceptedWrite(Interceptor interceptor, List<CompiledStatement> statements, Runnable backend) {
    this.interceptor = interceptor;
    this.statements = statements;
    this.backend = backend;
  }

  @Override
  public void run() {
    try {
      interceptor.write(statements, this::send);
    } catch (StatementException e) {
      if (failure == null) {
        throw sent
            ? new StatementException(
                Outcome.UNKNOWN,
                String.valueOf(e.getMessage()),
                requireNonNullElse(e.getCause(), e))
            : e;
      }
    }
    if (failure != null) {
      throw failure;
    }
    if (!sent) {
      throw misuse("neither called the backend nor threw a StatementException");
    }
  }

  private void send() {
    if (sent) {
      throw misuse("called the backend twice");
    }
    sent = true;
    try {
      backend.run();
    } catch (RuntimeException e) {
      failure = e;
      throw e;
    }
  }

  private IllegalStateException misuse(String what) {
    return new IllegalStateException(
        "The interceptor "
            + interceptor.getClass().getName()
            + " "
            + what
            + " for a write to "
            + statements.get(0).target()
            + ".");
  }
}

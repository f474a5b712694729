package dev.deltarecords.lineage;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.lineage.internal.io.InputException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A plan that cannot be read, or a result that cannot be saved. The message names the file, where
 * there is one, and the cause, and is fit to show as it is.
 */
public final class LineageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  LineageException(@Nullable Path file, String problem, @Nullable Throwable cause) {
    super(file == null ? problem : file + ": " + problem, cause);
  }

  /** Runs a step that reads input, and reports its faults against the file. */
  static <T> T reading(@Nullable Path file, Supplier<T> step) {
    try {
      return step.get();
    } catch (InputException e) {
      throw new LineageException(file, requireNonNull(e.getMessage()), e);
    } catch (OutOfMemoryError e) {
      // All that the step allocated is garbage by now, so it is safe to go on with the next file.
      throw new LineageException(
          file, "The plan does not fit in memory. Give Java more with -Xmx.", e);
    }
  }
}

package dev.deltarecords.spark;

import dev.deltarecords.sql.internal.warehouse.LocalPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.apache.spark.sql.SparkSession;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Saves jobs in the folder that a session names. What it cannot record, it logs. */
final class Recorder {
  private static final Logger LOG = LoggerFactory.getLogger(LineageListener.class);

  private static final Duration PAUSE = Duration.ofHours(1);

  private final AtomicBoolean warned = new AtomicBoolean();

  /** The files written in the last {@link #PAUSE}: a loop or a stream repeats its queries. */
  private final Map<Path, Instant> recent = new ConcurrentHashMap<>();

  static boolean isSupported() {
    return !org.apache.spark.package$.MODULE$.SPARK_VERSION().startsWith("3.");
  }

  void record(Supplier<SparkSession> session, Callable<Optional<RecordedPlan>> job) {
    try {
      String folder = isSupported() ? session.get().conf().get(LineageListener.FOLDER, "") : "";
      if (!folder.isEmpty()) {
        Optional<RecordedPlan> plan = job.call();
        if (plan.isPresent()) {
          save(plan.get(), LocalPaths.parse(folder));
        }
      } else if (!warned.getAndSet(true)) {
        LOG.warn(
            "No plans are recorded, because {}.",
            isSupported() ? LineageListener.FOLDER + " is not set" : "that needs Spark 4");
      }
    } catch (Exception | VirtualMachineError | LinkageError | AssertionError e) {
      // A fatal error on the listener thread would stop the whole Spark context.
      LOG.warn(
          "A query's plan was not recorded, so impact checks will not know of it: {}",
          e.toString());
    }
  }

  private void save(RecordedPlan plan, Path folder) throws IOException {
    Instant now = Instant.now();
    recent.values().removeIf(written -> written.plus(PAUSE).isBefore(now));
    Path file = folder.resolve(plan.name());
    if (!recent.containsKey(file) || Files.notExists(file)) {
      plan.saveIn(folder);
      recent.put(file, now);
    }
  }
}

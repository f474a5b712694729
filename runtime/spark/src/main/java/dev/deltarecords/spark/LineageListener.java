package dev.deltarecords.spark;

import dev.deltarecords.sql.internal.warehouse.LocalPaths;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.util.QueryExecutionListener;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Records the plan of each distinct query, for {@code impact} and {@code --jobs}. Set {@code
 * spark.sql.queryExecutionListeners} to this class, and {@value #FOLDER} to a folder on the driver.
 *
 * <p>Spark calls it on its listener thread once a query has ended, so it never holds a job up. What
 * it cannot record, it logs.
 */
public final class LineageListener implements QueryExecutionListener {
  /** The setting that names the folder to write to. */
  public static final String FOLDER = "spark.deltarecords.lineage.dir";

  private static final Logger LOG = LoggerFactory.getLogger(LineageListener.class);

  private final AtomicBoolean warned = new AtomicBoolean();

  /** Called by Spark. */
  public LineageListener() {}

  @Override
  public void onSuccess(String action, QueryExecution execution, long durationNanos) {
    try {
      if (org.apache.spark.package$.MODULE$.SPARK_VERSION().startsWith("3.")) {
        if (!warned.getAndSet(true)) {
          LOG.warn("No plans are recorded, because that needs Spark 4.");
        }
        return;
      }
      String folder = execution.sparkSession().conf().get(FOLDER, "");
      if (!folder.isEmpty()) {
        Optional<RecordedPlan> plan = RecordedPlan.of(action, execution);
        if (plan.isPresent()) {
          plan.get().saveIn(LocalPaths.parse(folder));
        }
      } else if (!warned.getAndSet(true)) {
        LOG.warn("No plans are recorded, because {} is not set.", FOLDER);
      }
    } catch (Exception | StackOverflowError | LinkageError | AssertionError e) {
      // A fatal error on the listener thread would stop the whole Spark context.
      LOG.warn(
          "A query's plan was not recorded, so impact checks will not know of it: {}",
          e.toString());
    }
  }

  @Override
  public void onFailure(String action, QueryExecution execution, Exception failure) {
    // A query that does not run cannot be broken.
  }
}

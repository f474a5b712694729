package dev.deltarecords.spark;

import java.util.Optional;
import java.util.function.Consumer;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.util.QueryExecutionListener;

/**
 * Records the plan of each distinct query, for {@code impact} and {@code --jobs}. Set {@code
 * spark.sql.queryExecutionListeners} to this class, and {@value #FOLDER} to a folder on the driver.
 * Streams need {@link StreamLineageListener} too.
 *
 * <p>Spark calls it on its listener thread once a query has ended, so it never holds a job up. What
 * it cannot record, it logs.
 */
public final class LineageListener implements QueryExecutionListener {
  /** The setting that names the folder to write to. */
  public static final String FOLDER = "spark.deltarecords.lineage.dir";

  private final Recorder recorder = new Recorder();
  private final Optional<Executions> executions =
      Recorder.isSupported() ? Executions.watch() : Optional.empty();

  /** Called by Spark. */
  public LineageListener() {}

  @Override
  public void onSuccess(String action, QueryExecution execution, long durationNanos) {
    Consumer<Executions.Start> record =
        start ->
            recorder.record(
                () -> RecordedPlan.sessionOf(execution),
                () ->
                    start.inner()
                            || start.site().isSync()
                            || action.equals("deltaTransactionalWrite")
                        ? Optional.empty()
                        : RecordedPlan.ofQuery(execution, start.site()));
    executions.ifPresentOrElse(
        known -> known.whenKnown(execution, record),
        () -> record.accept(new Executions.Start(CallSite.UNKNOWN, false)));
  }

  @Override
  public void onFailure(String action, QueryExecution execution, Exception failure) {
    // A query that does not run cannot be broken.
  }
}

package dev.deltarecords.spark;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.streaming.StreamingQueryListener;

/**
 * Records the plan of each stream as it starts, as {@link LineageListener} does for other queries.
 * Set {@code spark.sql.streaming.streamingQueryListeners} to this class, and {@value
 * LineageListener#FOLDER} to a folder on the driver. What it cannot record, it logs.
 */
@SuppressWarnings(
    "serial") // Spark's base class is Serializable, but a listener stays on the driver.
public final class StreamLineageListener extends StreamingQueryListener {
  private final Recorder recorder = new Recorder();

  /** Called by Spark. */
  public StreamLineageListener() {}

  /** Spark calls this on the stream's own thread, which has its call site. */
  @Override
  public void onQueryStarted(QueryStartedEvent event) {
    recorder.record(
        () -> sessionOf(stream(event)),
        () -> {
          Object stream = stream(event);
          SparkSession spark = sessionOf(stream);
          return RecordedPlan.ofStream(
              spark,
              (LogicalPlan) Scala.call(stream, "analyzedPlan"),
              Scala.call(stream, "sink"),
              CallSite.of(
                  requireNonNullElse(spark.sparkContext().getLocalProperty("callSite.long"), "")));
        });
  }

  /** The stream may belong to any session. Its class has moved between versions of Spark. */
  private static Object stream(QueryStartedEvent event) {
    Map<?, ?> running =
        (Map<?, ?>) Scala.call(SparkSession.active().sharedState(), "activeStreamingQueries");
    return requireNonNull(running.get(event.id()));
  }

  private static SparkSession sessionOf(Object stream) {
    return (SparkSession) Scala.call(stream, "sparkSession");
  }

  @Override
  public void onQueryProgress(QueryProgressEvent event) {
    // The plan is the same for every batch.
  }

  @Override
  public void onQueryTerminated(QueryTerminatedEvent event) {
    // It was recorded when it started.
  }
}

package dev.deltarecords.spark;

import static java.util.Objects.requireNonNullElse;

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

  /** Spark calls this on the stream's own thread, which has its session and its call site. */
  @Override
  public void onQueryStarted(QueryStartedEvent event) {
    recorder.record(
        SparkSession::active,
        () -> {
          SparkSession spark = SparkSession.active();
          // By name, since the class has moved between versions of Spark.
          Object stream = Scala.call(spark.streams().get(event.id()), "streamingQuery");
          return RecordedPlan.ofStream(
              spark,
              (LogicalPlan) Scala.call(stream, "analyzedPlan"),
              Scala.call(stream, "sink"),
              CallSite.of(
                  requireNonNullElse(spark.sparkContext().getLocalProperty("callSite.long"), "")));
        });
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

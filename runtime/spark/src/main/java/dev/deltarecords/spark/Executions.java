package dev.deltarecords.spark;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkContext$;
import org.apache.spark.scheduler.LiveListenerBus;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerEvent;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.execution.ui.SparkListenerSQLExecutionEnd;
import org.apache.spark.sql.execution.ui.SparkListenerSQLExecutionStart;
import org.jspecify.annotations.Nullable;

/**
 * Learns from Spark's events what a {@code QueryExecutionListener} is not told: where a query was
 * started, and whether another query ran it. Both listeners are called on one thread, for the same
 * event, in an order that depends on which was added first.
 */
final class Executions extends SparkListener {
  /**
   * How a query was started.
   *
   * @param inner whether Spark or Delta ran it for another query
   */
  record Start(CallSite site, boolean inner) {}

  /** What is kept of a start event, which also holds the whole plan as text. */
  private record Running(CallSite site, Optional<Object> root, boolean isBatch) {}

  private static final Map<SparkContext, Executions> WATCHED = new WeakHashMap<>();

  private final Map<Long, Running> running = new HashMap<>();
  private final Map<QueryExecution, Start> ended = new WeakHashMap<>();
  private final Deque<Consumer<Start>> waiting = new ArrayDeque<>();

  private Executions() {}

  /** Starts to watch the running context, unless that is being done. */
  static synchronized Optional<Executions> watch() {
    return Scala.optional(SparkContext$.MODULE$.getActive())
        .map(
            context ->
                WATCHED.computeIfAbsent(
                    context,
                    unused -> {
                      Executions executions = new Executions();
                      context.addSparkListener(executions);
                      return executions;
                    }));
  }

  /** Calls back with the start of a query that has just ended. */
  void whenKnown(QueryExecution query, Consumer<Start> action) {
    if (!(Boolean) LiveListenerBus.withinListenerThread().value()) {
      action.accept(new Start(CallSite.UNKNOWN, false));
    } else if (ended.containsKey(query)) {
      action.accept(ended.get(query));
    } else {
      waiting.add(action);
    }
  }

  @Override
  public void onOtherEvent(SparkListenerEvent event) {
    if (event instanceof SparkListenerSQLExecutionStart start) {
      ended.clear();
      String description = String.valueOf(start.description());
      running.put(
          start.executionId(),
          new Running(
              CallSite.of(start.details(), description),
              Scala.optional(start.rootExecutionId()),
              description.contains("runId = ")));
    } else if (event instanceof SparkListenerSQLExecutionEnd end) {
      Start start = describe(running.remove(end.executionId()));
      ended.clear();
      if (waiting.isEmpty()) {
        ended.put(end.qe(), start);
      }
      while (!waiting.isEmpty()) {
        waiting.remove().accept(start);
      }
    }
  }

  private Start describe(@Nullable Running start) {
    if (start == null) {
      return new Start(CallSite.UNKNOWN, false);
    }
    // What runs within a stream's batch may be the user's, in foreachBatch.
    boolean inner = start.root().map(running::get).filter(root -> !root.isBatch()).isPresent();
    return new Start(start.site(), inner);
  }
}

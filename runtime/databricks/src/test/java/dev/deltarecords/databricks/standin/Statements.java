package dev.deltarecords.databricks.standin;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** The Statement Execution API. */
final class Statements {
  /** Small, so that ordinary answers come in several chunks. */
  private static final int CHUNK_ROWS = 40;

  final Queue<String> received = new ConcurrentLinkedQueue<>();
  final AtomicInteger cancelled = new AtomicInteger();
  final AtomicInteger mostAtOnce = new AtomicInteger();
  volatile Duration latency = Duration.ZERO;
  volatile Function<String, Fault> faults = sql -> null;

  private final Metastore metastore;
  private final AtomicInteger ids = new AtomicInteger();
  private final AtomicInteger running = new AtomicInteger();
  private final Map<String, Reply> polls = new ConcurrentHashMap<>();
  private final Map<String, List<List<String>>> results = new ConcurrentHashMap<>();

  Statements(Metastore metastore) {
    this.metastore = metastore;
  }

  Reply submit(String sql, String credentials) throws InterruptedException {
    received.add(sql);
    String id = "statement-" + ids.incrementAndGet();
    mostAtOnce.accumulateAndGet(running.incrementAndGet(), Math::max);
    try {
      Thread.sleep(latency.toMillis());
      Fault fault = faults.apply(sql);
      return fault == null ? run(id, sql, null) : misbehave(id, sql, fault, credentials);
    } finally {
      running.decrementAndGet();
    }
  }

  /** Answers a request about one statement; {@code path} starts at its id. */
  Reply about(String method, List<String> path) {
    String id = path.get(0);
    if (method.equals("GET")) {
      return path.size() == 1
          ? polls.get(id)
          : Reply.ok(chunk(results.get(id), Integer.parseInt(path.get(3))));
    }
    if (method.equals("POST")) {
      cancelled.incrementAndGet();
    }
    results.remove(id);
    return Reply.ok(Map.of());
  }

  private Reply misbehave(String id, String sql, Fault fault, String credentials) {
    if (fault.name().endsWith("_AFTER_RUNNING")) {
      Reply unused = run(id, sql, null);
    }
    Reply pending = Reply.ok(Map.of("statement_id", id, "status", Map.of("state", "RUNNING")));
    polls.put(
        id, fault == Fault.UNAUTHORIZED_AFTER_RUNNING ? Reply.unauthorized(credentials) : pending);
    return switch (fault) {
      case RATE_LIMITED -> Reply.error(429, "REQUEST_LIMIT_EXCEEDED", "Too many requests.");
      case UNAVAILABLE -> Reply.error(503, "TEMPORARILY_UNAVAILABLE", "Try again later.");
      case UNAUTHORIZED -> Reply.unauthorized(credentials);
      case DROPPED, DROPPED_AFTER_RUNNING -> Reply.NONE;
      case STALLED, STALLED_AFTER_RUNNING, UNAUTHORIZED_AFTER_RUNNING -> pending;
      case TRUNCATED, ROW_MISSING -> run(id, sql, fault);
    };
  }

  private Reply run(String id, String sql, Fault loss) {
    Answer answer;
    try {
      answer = metastore.run(sql);
    } catch (Exception e) {
      return failed(id, e);
    }
    List<List<String>> rows =
        loss == null
            ? answer.rows()
            : answer.rows().subList(0, Math.max(0, answer.rows().size() - 1));
    results.put(id, rows);
    List<Map<String, Object>> columns = new ArrayList<>();
    for (String name : answer.columns()) {
      String type =
          name.equals("properties")
              ? "MAP<STRING, STRING>"
              : name.contains("position") ? "INT" : "STRING";
      columns.add(
          Map.of(
              "name",
              name,
              "type_name",
              type.replaceFirst("<.*", ""),
              "type_text",
              type,
              "position",
              columns.size()));
    }
    return Reply.ok(
        Map.of(
            "statement_id",
            id,
            "status",
            Map.of("state", "SUCCEEDED"),
            "manifest",
            Map.of(
                "format",
                "JSON_ARRAY",
                "truncated",
                loss == Fault.TRUNCATED,
                "total_row_count",
                loss == Fault.ROW_MISSING ? answer.rows().size() : rows.size(),
                "total_chunk_count",
                (rows.size() + CHUNK_ROWS - 1) / CHUNK_ROWS,
                "schema",
                Map.of("column_count", columns.size(), "columns", columns)),
            "result",
            rows.isEmpty() ? Map.of() : chunk(rows, 0)));
  }

  private static Map<String, Object> chunk(List<List<String>> rows, int index) {
    int from = index * CHUNK_ROWS;
    List<List<String>> part = rows.subList(from, Math.min(rows.size(), from + CHUNK_ROWS));
    Map<String, Object> chunk =
        new HashMap<>(
            Map.of(
                "chunk_index",
                index,
                "row_offset",
                from,
                "row_count",
                part.size(),
                "data_array",
                part));
    if (from + part.size() < rows.size()) {
      chunk.put("next_chunk_index", index + 1);
    }
    return chunk;
  }

  private static Reply failed(String id, Exception error) {
    Map<String, Object> status =
        new HashMap<>(
            Map.of(
                "state",
                "FAILED",
                "error",
                Map.of("error_code", "BAD_REQUEST", "message", "\n" + error.getMessage())));
    // Recorded errors have no sql_state, so only those from Spark get one.
    if (error instanceof org.apache.spark.SparkThrowable spark && spark.getSqlState() != null) {
      status.put("sql_state", spark.getSqlState());
    }
    return Reply.ok(Map.of("statement_id", id, "status", status));
  }
}

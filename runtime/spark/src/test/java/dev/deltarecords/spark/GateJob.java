package dev.deltarecords.spark;

import static java.util.stream.Collectors.toSet;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;

/**
 * A job for the gate's tests: a query, or work that has an effect.
 *
 * @param resultMayChange whether a change that the job survives may give it another result, even
 *     with the same columns, so that to refuse is no false alarm
 */
record GateJob(
    String name, boolean resultMayChange, Optional<Callable<Dataset<?>>> query, Work work) {
  /** What a job does. */
  interface Work {
    void run() throws Exception;
  }

  static GateJob query(String name, Callable<Dataset<?>> query) {
    return new GateJob(name, false, Optional.of(query), () -> query.call().collectAsList());
  }

  static GateJob work(String name, Work work) {
    return new GateJob(name, false, Optional.empty(), work);
  }

  /** Runs statements in order. If the last is a query, the job is one. */
  static GateJob sql(String... statements) {
    Callable<Dataset<?>> all =
        () ->
            Stream.of(statements)
                .map(TestSpark.session()::sql)
                .reduce((first, last) -> last)
                .orElseThrow();
    String name = String.join("; ", statements);
    return statements[statements.length - 1].matches("(?s)(SELECT|WITH|FROM) .*")
        ? query(name, all)
        : work(name, all::call);
  }

  /**
   * Decided without the recording, which may have missed a table. Work in Java is on two tables.
   */
  Set<String> tables() throws Exception {
    String text =
        query.isPresent()
            ? query.get().call().queryExecution().analyzed().toString()
            : name.contains(" s.") ? name : "s.tgt";
    return GateTables.COLUMNS.keySet().stream()
        .filter(table -> table.equals("src") || text.contains("s." + table))
        .collect(toSet());
  }

  GateJob mayChangeItsResult() {
    return new GateJob(name, true, query, work);
  }

  /**
   * Returns the columns of the result; nothing if the job fails. Spark resolves a query's columns
   * before it runs it. Delta checks those of a write only as it writes.
   */
  Optional<String> outcome() {
    try {
      if (query.isPresent()) {
        return Optional.of(query.get().call().schema().catalogString());
      }
      work.run();
      return Optional.of("");
    } catch (Exception e) {
      return Optional.empty();
    }
  }
}

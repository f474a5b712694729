package dev.deltarecords.sql.internal.unity;

import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.sql.internal.text.RewrittenText;
import dev.deltarecords.sql.internal.text.RowSql;
import java.util.Optional;
import java.util.stream.Stream;

/** Rows on Databricks: one statement for each append, and one for each read. */
record UnityRows(UnitySession session) implements RowStore {
  /** A statement may take 16 MiB, and a character up to three bytes. */
  private static final int LONGEST_STATEMENT = 5_000_000;

  @Override
  public boolean append(Append append) {
    if (append.transaction().isPresent()) {
      throw new StatementException(
          StatementException.Outcome.REJECTED,
          "The Databricks backend has no appendOnce, since an INSERT cannot carry a transaction id. Use append, or a MERGE in SQL.");
    }
    Batch batch = append.given(new UnityReader(session).fetchState(append.table()));
    if (!batch.rows().hasNext()) {
      return true;
    }
    if (batch.columns().isEmpty()) {
      throw new StatementException(
          StatementException.Outcome.REJECTED,
          "The rows leave every column to the table, and an INSERT needs a value. Add a component that has one.");
    }
    String sql =
        RowSql.insert(append.table(), batch, LONGEST_STATEMENT)
            .orElseThrow(
                () ->
                    new StatementException(
                        StatementException.Outcome.REJECTED,
                        "The batch is too large for one INSERT, which may have "
                            + LONGEST_STATEMENT
                            + " characters. Append smaller batches, or use Spark."));
    UnityExecutor.send(session, sql);
    return true;
  }

  @Override
  public <R> Stream<R> read(Query<R> query) {
    Scan<R> scan = query.scan(new UnityReader(session).fetchState(query.table()));
    String sql = RowSql.select(query.table(), scan);
    Optional<String> fault = RewrittenText.fault(sql);
    if (fault.isPresent()) {
      throw new ReadException(fault.get());
    }
    try {
      return session.query(sql).stream()
          .map(row -> scan.toRecord(RowSql.parse(String.valueOf(row.get("json")), scan.columns())));
    } catch (SessionException e) {
      throw new ReadException(
          "The rows of " + query.table() + " could not be read. " + Errors.explain(e), e.origin());
    }
  }
}

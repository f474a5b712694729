package dev.deltarecords.databricks;

import com.databricks.jdbc.api.impl.DatabricksResultSetMetaData;
import com.databricks.jdbc.api.impl.DatabricksStatement;
import dev.deltarecords.sql.internal.unity.SessionException;
import dev.deltarecords.sql.internal.unity.UnitySession;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Runs SQL through the Databricks JDBC driver. */
final class JdbcSession implements UnitySession {
  /** How long a query and a statement may run before they are cancelled. */
  record Timeouts(Duration query, Duration statement) {
    /** A query may have to wait for the warehouse to start, and a new CHECK scans every row. */
    static final Timeouts DEFAULT = new Timeouts(Duration.ofMinutes(10), Duration.ofHours(1));
  }

  private interface Work<T> {
    T on(Statement statement) throws SQLException;
  }

  private final Timeouts timeouts;
  private final String host;
  private final DriverErrors errors;
  private final SharedConnection shared;
  private final StartUp startUp;

  JdbcSession(Connector connector, Timeouts timeouts) {
    this.timeouts = timeouts;
    this.host = connector.host();
    this.errors = new DriverErrors(connector.secrets());
    this.startUp = new StartUp(timeouts.query());
    this.shared = new SharedConnection(connector, errors, startUp);
  }

  @Override
  public List<Map<String, Object>> query(String sql) {
    return run(sql, timeouts.query(), statement -> rows(whenStarted(statement, sql)));
  }

  @Override
  public void execute(String sql) {
    boolean unused = run(sql, timeouts.statement(), statement -> statement.execute(sql));
  }

  @Override
  public String host() {
    return host;
  }

  @Override
  public void close() {
    shared.close();
  }

  private <T> T run(String sql, Duration timeout, Work<T> work) {
    try (SharedConnection.Lease lease = shared.lease()) {
      Statement statement = null;
      try {
        statement = lease.connection.createStatement();
        statement.setEscapeProcessing(false);
        statement.setQueryTimeout((int) timeout.toSeconds());
        return work.on(statement);
      } catch (SessionException e) {
        throw e;
      } catch (SQLException | RuntimeException e) {
        SessionException failure =
            statement == null
                ? errors.ofConnecting(e)
                : errors.ofStatement(e, sql, mayBeAccepted(statement));
        if (!failure.isFromServer()) {
          // The session may have expired, or gone with a restart of the warehouse.
          shared.retire(lease);
        }
        if (wasInterrupted(e)) {
          Thread.currentThread().interrupt();
        }
        throw failure;
      } finally {
        if (statement != null) {
          shared.closeQuietly(statement);
        }
      }
    }
  }

  /** A query can be sent again, as a statement cannot. Every sync starts with one. */
  private ResultSet whenStarted(Statement statement, String sql) throws SQLException {
    while (true) {
      try {
        ResultSet answer = statement.executeQuery(sql);
        startUp.answered();
        return answer;
      } catch (SQLException | RuntimeException e) {
        if (!DriverErrors.isStarting(e)) {
          throw e;
        } else if (!startUp.await()) {
          throw errors.ofWaiting(e, sql, startUp.limit());
        }
      }
    }
  }

  /** The driver reports an interrupt as a timeout, and clears the flag. */
  private static boolean wasInterrupted(Exception error) {
    return error instanceof SQLTimeoutException
        && String.valueOf(error.getMessage()).startsWith("Thread interrupted");
  }

  private static boolean mayBeAccepted(Statement statement) {
    try {
      return statement.unwrap(DatabricksStatement.class).getStatementId() != null;
    } catch (SQLException e) {
      return true;
    }
  }

  /** The result set is closed with its statement. */
  private static List<Map<String, Object>> rows(ResultSet answer) throws SQLException {
    ResultSetMetaData columns = answer.getMetaData();
    if (!columns.isWrapperFor(DatabricksResultSetMetaData.class)) {
      throw DriverErrors.refused(
          "The connection is not from the Databricks JDBC driver 3, so a truncated answer would go unnoticed. Use that driver.");
    }
    DatabricksResultSetMetaData manifest = columns.unwrap(DatabricksResultSetMetaData.class);
    if (manifest.getIsTruncated()) {
      throw DriverErrors.abandoned(
          "The warehouse truncated its answer. Read fewer rows, or sync fewer tables at a time: up to 50 are asked for by name.");
    }
    List<Map<String, Object>> rows = new ArrayList<>();
    while (answer.next()) {
      Map<String, Object> cells = new HashMap<>();
      for (int i = 1; i <= columns.getColumnCount(); i++) {
        String value = answer.getString(i);
        if (value != null) {
          cells.put(columns.getColumnLabel(i).toLowerCase(Locale.ROOT), value);
        }
      }
      rows.add(cells);
    }
    if (manifest.hasKnownTotalRows() && rows.size() < manifest.getTotalRows()) {
      throw DriverErrors.unanswered(
          "The warehouse sent "
              + rows.size()
              + " of "
              + manifest.getTotalRows()
              + " rows. Run again.");
    }
    return rows;
  }
}

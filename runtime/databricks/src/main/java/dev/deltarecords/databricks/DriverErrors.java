package dev.deltarecords.databricks;

import static java.util.Objects.requireNonNullElse;

import com.databricks.internal.sdk.core.DatabricksError;
import dev.deltarecords.databricks.internal.Secrets;
import dev.deltarecords.sql.internal.unity.SessionException;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out from the driver's exceptions how far a statement got, and strips them of secrets. */
record DriverErrors(Secrets secrets) {
  private static final Pattern SERVER_ERROR =
      Pattern.compile(
          "(?s)Statement execution failed \\S+ -> \nFAILED\\. Error Message: (.*?)(?:, Error code: \\w+)?");

  /** The same over Thrift, which a cluster's HTTP path always uses. */
  private static final Pattern THRIFT_ERROR =
      Pattern.compile("(?s)Operation failed with error: \\[(.*?)] for statement \\[.*");

  /** A 400 may as well be a mistyped id, so its words decide. */
  private static final Pattern STARTING =
      Pattern.compile("(?is).*(starting|stopped|not ready|not running|try again later).*");

  private static final Pattern STATED_SQL_STATE = Pattern.compile("SQLSTATE: (\\w{5})");
  private static final Pattern NOISE =
      Pattern.compile(
          "Error occurred during statement execution: \\. Error : |com\\.databricks\\.[\\w.]+: ");
  private static final String CHECK_CREDENTIALS =
      "Databricks did not accept the credentials. Check that they are current, and that they may use the warehouse. ";

  static SessionException refused(String message) {
    return new SessionException(SessionException.Kind.REFUSED, message, null);
  }

  static SessionException abandoned(String message) {
    return new SessionException(SessionException.Kind.ABANDONED, message, null);
  }

  static SessionException unanswered(String message) {
    return new SessionException(SessionException.Kind.UNANSWERED, message, null);
  }

  SessionException ofConnecting(Exception error) {
    String text = text(error, "");
    return isTurnedAway(error)
        ? failure(SessionException.Kind.REFUSED, CHECK_CREDENTIALS, text)
        : failure(
            // The driver spends seconds on its own retries, which are not worth repeating.
            text.contains("failed after")
                ? SessionException.Kind.REFUSED
                : SessionException.Kind.UNREACHABLE,
            "Could not connect to the SQL warehouse. Check the host, the warehouse's id and the network. ",
            text);
  }

  /**
   * Interprets the failure of a statement.
   *
   * @param accepted whether the server may have taken it on, so that a refusal concerns a later
   *     poll
   */
  SessionException ofStatement(Exception error, String sql, boolean accepted) {
    String text = text(error, sql);
    Matcher reported = SERVER_ERROR.matcher(withoutEcho(error, sql));
    if (!reported.matches()) {
      reported.usePattern(THRIFT_ERROR);
    }
    if (error instanceof SQLException failed && reported.matches()) {
      String reason =
          secrets
              .hide(reported.group(1))
              .replaceFirst("^org\\.apache\\.hive\\.[\\w.]+: Error running query: ", "");
      Matcher stated = STATED_SQL_STATE.matcher(reason);
      // The driver replaces the SQLSTATE when it sees this word, even in the SQL that it echoes.
      boolean trusted = failed.getSQLState() != null && !sql.contains("UC_CLIENT_EXCEPTION");
      String state = trusted ? failed.getSQLState() : stated.find() ? stated.group(1) : null;
      return SessionException.failed(reason, state, new SQLException(reason, state));
    }
    if (error instanceof SQLTimeoutException) {
      return failure(
          SessionException.Kind.ABANDONED,
          "The warehouse did not finish in time. Check that it is running and not overloaded. ",
          text);
    }
    if (isTurnedAway(error)) {
      return failure(
          accepted ? SessionException.Kind.UNANSWERED : SessionException.Kind.REFUSED,
          CHECK_CREDENTIALS,
          text);
    }
    return failure(
        SessionException.Kind.UNANSWERED,
        "The warehouse gave no answer. Check the network and the warehouse, then run again. ",
        text);
  }

  /** Whether the warehouse turned a request away as one does that is stopped or starting. */
  static boolean isStarting(Exception error) {
    return httpErrors(error)
        .anyMatch(
            http ->
                http.getStatusCode() == 503
                    || (http.getStatusCode() == 400
                        && STARTING.matcher(String.valueOf(http.getMessage())).matches()));
  }

  /** Reports a request that was never run, because the warehouse did not start. */
  SessionException ofWaiting(Exception error, String sql, String limit) {
    return failure(
        SessionException.Kind.REFUSED,
        "The SQL warehouse was not ready within "
            + limit
            + ". Start it in Databricks, or run again later. ",
        text(error, sql));
  }

  private static boolean isTurnedAway(Exception error) {
    return httpErrors(error)
        .anyMatch(http -> http.getStatusCode() == 401 || http.getStatusCode() == 403);
  }

  /** These are of the SDK that the driver shades, not of the one that signs in. */
  private static Stream<DatabricksError> httpErrors(Exception error) {
    return chain(error).filter(DatabricksError.class::isInstance).map(DatabricksError.class::cast);
  }

  /** The driver's own message often says only that something failed, and the root cause what. */
  private String text(Exception error, String sql) {
    String outer = withoutEcho(error, sql);
    String root = withoutEcho(chain(error).reduce(error, (first, second) -> second), sql);
    String both = outer.contains(root) ? outer : outer + " (" + root + ")";
    return secrets.hide(NOISE.matcher(both).replaceAll(""));
  }

  /** The driver repeats the SQL, in which a user's comment could pass for an error. */
  private static String withoutEcho(Throwable error, String sql) {
    String message = requireNonNullElse(error.getMessage(), error.getClass().getSimpleName());
    int echo = message.indexOf(sql);
    return echo < 0 ? message : message.substring(0, echo) + message.substring(echo + sql.length());
  }

  private static Stream<Throwable> chain(Throwable error) {
    return Stream.iterate(error, Objects::nonNull, Throwable::getCause).limit(20);
  }

  private static SessionException failure(SessionException.Kind kind, String advice, String text) {
    return new SessionException(kind, advice + text, new SQLException(text));
  }
}

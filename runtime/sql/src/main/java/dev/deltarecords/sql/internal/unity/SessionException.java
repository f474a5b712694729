package dev.deltarecords.sql.internal.unity;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** SQL did not certainly succeed. Neither the message nor the cause holds a secret. */
public final class SessionException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Anchored, since the rest of a message may quote the user's own text. */
  private static final Pattern ERROR_CLASS =
      Pattern.compile("\\s*(?:[a-z][\\w.$]*: )*(?:\\[([A-Z][A-Z0-9_.]+)]|([A-Z][A-Z_]+):)");

  /** Unity Catalog's own form, as in {@code [RequestId=1 ErrorClass=INVALID_PARAMETER_VALUE.X]}. */
  private static final Pattern CATALOG_ERROR_CLASS =
      Pattern.compile("\\s*(?:[a-z][\\w.$]*: )*\\[RequestId=\\S* ErrorClass=([A-Z][A-Z0-9_.]+)]");

  /** How far the SQL got. */
  public enum Kind {
    /** It never reached the server, and may on another try. */
    UNREACHABLE,
    /** It was not run, and would not be on another try. */
    REFUSED,
    /** The server ran it and reported an error. */
    FAILED,
    /** It was sent, but no whole answer came back. */
    UNANSWERED,
    /** It was given up on, or its answer was too large; another try would end the same way. */
    ABANDONED
  }

  private final Kind kind;
  private final String errorClass;
  private final String sqlState;

  private SessionException(
      Kind kind, String errorClass, String sqlState, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.kind = kind;
    this.errorClass = errorClass;
    this.sqlState = sqlState;
  }

  /** Describes a failure that did not come with an error from the server. */
  public SessionException(Kind kind, String message, @Nullable Throwable cause) {
    this(kind, "", "", message, cause);
  }

  /** Describes the server's own error, by its text and its SQLSTATE, if there is one. */
  public static SessionException failed(String text, @Nullable String sqlState, Throwable cause) {
    Matcher named = ERROR_CLASS.matcher(text);
    Matcher fromCatalog = CATALOG_ERROR_CLASS.matcher(text);
    String errorClass =
        named.lookingAt()
            ? requireNonNullElse(named.group(1), named.group(2))
            : fromCatalog.lookingAt() ? fromCatalog.group(1) : "";
    return new SessionException(
        Kind.FAILED, errorClass, requireNonNullElse(sqlState, ""), text.strip(), cause);
  }

  /** Whether the server itself reported the error, so that the connection is sound. */
  public boolean isFromServer() {
    return kind == Kind.FAILED;
  }

  Kind kind() {
    return kind;
  }

  String errorClass() {
    return errorClass;
  }

  String sqlState() {
    return sqlState;
  }

  /** Returns the exception whose class reports name. */
  Throwable origin() {
    return requireNonNullElse(getCause(), this);
  }
}

package dev.deltarecords.databricks.standin;

/** A statement's failure, as a warehouse words it. */
final class SqlError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  SqlError(String errorClass, String sqlState, String text) {
    super("[" + errorClass + "] " + text + " SQLSTATE: " + sqlState);
  }
}

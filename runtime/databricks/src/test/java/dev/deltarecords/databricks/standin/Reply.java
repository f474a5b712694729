package dev.deltarecords.databricks.standin;

import java.util.Map;

/** An HTTP response, with a value to be written as JSON. */
record Reply(int status, Object body) {
  /** Stands for closing the connection instead. */
  static final Reply NONE = new Reply(0, Map.of());

  static Reply ok(Object body) {
    return new Reply(200, body);
  }

  static Reply error(int status, String code, String message) {
    return new Reply(status, Map.of("error_code", code, "message", message));
  }

  /** Like a careless proxy, it quotes the credentials. */
  static Reply unauthorized(String credentials) {
    return error(401, "UNAUTHENTICATED", "Rejected " + credentials.replace("Bearer ", ""));
  }
}

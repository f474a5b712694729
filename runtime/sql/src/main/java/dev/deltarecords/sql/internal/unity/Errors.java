package dev.deltarecords.sql.internal.unity;

import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.sql.internal.race.RaceErrors;
import java.util.regex.Pattern;

/** What the errors of Databricks mean. Whatever is not recognised has an unknown outcome. */
final class Errors {
  /** The SQLSTATE classes of a statement that was judged and turned down. */
  private static final Pattern TURNED_DOWN = Pattern.compile("(0A|2[1238BD]|3[DF]|42|54|F0)...");

  /** Trouble inside the service, which can strike after a commit. */
  private static final Pattern SERVICE_FAULT =
      Pattern.compile(
          "UC_CLIENT_EXCEPTION.*|INTERNAL_ERROR.*|TEMPORARILY_UNAVAILABLE|DEADLINE_EXCEEDED");

  private static final Pattern NOT_FOUND =
      Pattern.compile("(TABLE_OR_VIEW|SCHEMA|CATALOG)_NOT_FOUND|NO_SUCH_CATALOG_EXCEPTION");
  private static final Pattern DENIED =
      Pattern.compile("(INSUFFICIENT_PERMISSIONS|PERMISSION_DENIED|UNAUTHORIZED_ACCESS).*");

  private Errors() {}

  static boolean isNotFound(SessionException error) {
    return NOT_FOUND.matcher(error.errorClass()).matches();
  }

  /** Whether another commit came first, even if it left the table's definition as it was. */
  static boolean isLostCommit(SessionException error) {
    return RaceErrors.isLostCommit(error.errorClass()) || error.sqlState().equals("2D521");
  }

  /** Whether a read is worth repeating. */
  static boolean isPassing(SessionException error) {
    return switch (error.kind()) {
      case UNREACHABLE, UNANSWERED -> true;
      case REFUSED, ABANDONED -> false;
      case FAILED ->
          SERVICE_FAULT.matcher(error.errorClass()).matches() || error.sqlState().startsWith("08");
    };
  }

  static Outcome outcome(SessionException error) {
    return switch (error.kind()) {
      case UNREACHABLE, REFUSED -> Outcome.REJECTED;
      case UNANSWERED, ABANDONED -> Outcome.UNKNOWN;
      case FAILED -> {
        if (isLostCommit(error) || RaceErrors.isRace(error.errorClass())) {
          yield Outcome.LOST_RACE;
        }
        boolean turnedDown =
            isDenied(error)
                || (error.sqlState().isEmpty()
                    ? !error.errorClass().isEmpty()
                    : TURNED_DOWN.matcher(error.sqlState()).matches());
        yield turnedDown && !isPassing(error) ? Outcome.REJECTED : Outcome.UNKNOWN;
      }
    };
  }

  /** Returns the message, after a remedy where the server's text gives none. */
  static String explain(SessionException error) {
    if (String.valueOf(error.getMessage()).contains("disposition=INLINE")) {
      return "The answer is over the 25 MiB that a warehouse sends inline. Read fewer rows, or sync fewer tables at a time: up to 50 are asked for by name. "
          + error.getMessage();
    }
    return (isDenied(error)
            ? "A privilege is missing. Have it granted, or sign in as the table's owner. "
            : "")
        + error.getMessage();
  }

  private static boolean isDenied(SessionException error) {
    return DENIED.matcher(error.errorClass()).matches() || error.sqlState().equals("42501");
  }
}

package dev.deltarecords.engine.report;

import java.util.List;

/**
 * A rule refused the table's diff.
 *
 * @param rule the rule's stable name
 * @param subject what it refused; empty for the diff as a whole
 * @param details the differences behind the failure, where the message does not give them
 */
public record ValidationFailure(String rule, String subject, String message, List<String> details)
    implements Failure {
  /** The rule under which a backend refuses what it cannot do. */
  public static final String NOT_SUPPORTED_BY_BACKEND = "NotSupportedByBackend";

  /** Copies the details. */
  public ValidationFailure {
    details = List.copyOf(details);
  }

  /** Creates a failure without details. */
  public ValidationFailure(String rule, String subject, String message) {
    this(rule, subject, message, List.of());
  }
}

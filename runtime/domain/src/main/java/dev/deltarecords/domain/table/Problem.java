package dev.deltarecords.domain.table;

/**
 * Something wrong with a declaration.
 *
 * @param code a stable name for the check, such as {@code NullableKey}
 * @param isError false for a warning
 * @param message the rule, what was found and the remedy
 */
public record Problem(String code, boolean isError, Site site, String message) {
  @Override
  public String toString() {
    return "[" + code + "] " + message;
  }
}

package dev.deltarecords.domain.internal;

import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;

/** What Unity Catalog allows in the name of a catalog, schema, table or key. */
public final class NameParts {
  private static final int MAX_LENGTH = 255;
  private static final Pattern FORBIDDEN = Pattern.compile("[. /\\x00-\\x1f\\x7f]|\\$\\{");

  private static final Pattern NOT_IN_PRINCIPAL = Pattern.compile("[`\\p{Cc}\\p{Cs}]|\\$\\{");

  private NameParts() {}

  /** Says in whole sentences what is wrong with a principal's name, or nothing if it is valid. */
  public static Optional<String> principalFault(String name) {
    return name.isEmpty() || !name.equals(name.strip()) || NOT_IN_PRINCIPAL.matcher(name).find()
        ? Optional.of(
            "A principal must not be blank, start or end with a space, or hold a backtick, a control character or \"${\", but this one is \""
                + name
                + "\". Write the name of a group or a user as it is.")
        : Optional.empty();
  }

  /** Says what is wrong with a name, as the end of a sentence, or nothing if it is valid. */
  public static Optional<String> fault(String name) {
    if (name.isBlank()) {
      return Optional.of("is blank");
    }
    if (name.codePointCount(0, name.length()) > MAX_LENGTH) {
      return Optional.of("is longer than " + MAX_LENGTH + " characters");
    }
    return FORBIDDEN.matcher(name).find()
        ? Optional.of("holds a dot, a space, a slash, a control character or \"${\"")
        : Optional.empty();
  }

  /**
   * Splits a dotted name of the given form, such as {@code catalog.schema}.
   *
   * @throws IllegalArgumentException if a part is missing, extra or invalid
   */
  public static String[] split(String dotted, String form) {
    String[] parts = dotted.split("\\.", -1);
    String problem = "\"" + dotted + "\" is not a name of the form " + form;
    if (parts.length != form.split("\\.", -1).length) {
      throw new IllegalArgumentException(problem + ".");
    }
    for (String part : parts) {
      Optional<String> fault = fault(part);
      if (fault.isPresent()) {
        throw new IllegalArgumentException(problem + ": \"" + part + "\" " + fault.get() + ".");
      }
    }
    return parts;
  }

  /** Makes a generated name valid. A name that had to change gets a hash, to keep it distinct. */
  public static String clean(String generated) {
    String name = Names.lower(generated);
    if (fault(name).isEmpty()) {
      return name;
    }
    String hash = "_" + HexFormat.of().toHexDigits(name.hashCode());
    String cleaned = FORBIDDEN.matcher(name).replaceAll("_");
    int keep = Math.min(cleaned.codePointCount(0, cleaned.length()), MAX_LENGTH - hash.length());
    return cleaned.substring(0, cleaned.offsetByCodePoints(0, keep)) + hash;
  }
}

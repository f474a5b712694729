package dev.deltarecords.sql.internal.text;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Text that would be rewritten on its way to the catalog. Quoted literals never hold any, but names
 * and expressions are sent as they are written.
 */
public final class RewrittenText {
  /** The JDBC driver deletes the first, wherever it stands; Spark substitutes the second. */
  private static final Pattern REWRITTEN = Pattern.compile("(?i)(?<=\\s)escape\\s+['\"]{2}|\\$\\{");

  private RewrittenText() {}

  /** Returns why this SQL must not be sent, if it must not. */
  public static Optional<String> fault(String sql) {
    Matcher found = REWRITTEN.matcher(sql);
    return found.find()
        ? Optional.of(
            "A name or expression holds "
                + found.group()
                + ", which would be rewritten on its way to Databricks. Choose another name; inside a string, put a backslash before the quote or brace.")
        : Optional.empty();
  }
}

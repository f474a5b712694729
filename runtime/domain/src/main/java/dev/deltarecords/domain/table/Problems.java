package dev.deltarecords.domain.table;

import dev.deltarecords.domain.internal.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Collects problems, and holds the checks that several parts of a declaration share. */
final class Problems {
  private static final int MAX_TAGS = 50;
  private static final int MAX_TAG_LENGTH = 256;
  private static final Pattern TAG_KEY_PUNCTUATION = Pattern.compile("[.,\\-=/:]");

  private final List<Problem> found = new ArrayList<>();

  private boolean hasFatal;

  /**
   * Reports an error that fails the compile, or else the table's plan. Every new check uses this,
   * and so does an old check for the cases that it newly catches.
   */
  void error(String code, Site site, String message) {
    error(false, code, site, message);
  }

  /** Reports an error, which is {@link #fatal} if the first release found it too. */
  void error(boolean fatal, String code, Site site, String message) {
    found.add(new Problem(code, true, site, message));
    hasFatal |= fatal;
  }

  /**
   * Reports an error that also makes {@code build()} throw. Only for what the first release
   * refused: anything more would stop a jar that users have shipped from loading its tables.
   */
  void fatal(String code, Site site, String message) {
    error(true, code, site, message);
  }

  boolean hasFatal() {
    return hasFatal;
  }

  void warning(String code, Site site, String message) {
    found.add(new Problem(code, false, site, message));
  }

  List<Problem> toList() {
    return List.copyOf(found);
  }

  static String quote(Object text) {
    return "\"" + text + "\"";
  }

  /** Reports entries that repeat or name no column, and passes the rest on with their position. */
  void eachColumn(
      List<Column> columns,
      List<String> entries,
      String what,
      Site site,
      BiConsumer<Column, Site> check) {
    eachColumn(columns, entries, entry -> ColumnLookup.find(columns, entry), what, site, check);
  }

  void eachColumn(
      List<Column> columns,
      List<String> entries,
      Function<String, Optional<Column>> lookup,
      String what,
      Site site,
      BiConsumer<Column, Site> check) {
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < entries.size(); i++) {
      String entry = entries.get(i);
      Optional<Column> column = lookup.apply(entry);
      if (column.isEmpty()) {
        fatal(
            "UnknownColumn",
            site.atEntry(i),
            what
                + " must name declared columns, but there is no "
                + quote(entry)
                + ". Declare it or correct the name."
                + Names.didYouMean(entry, ColumnLookup.names(columns)));
      } else if (!seen.add(Names.lower(entry))) {
        fatal(
            "RepeatedColumn",
            site.atEntry(i),
            what + " names " + quote(entry) + " twice. Remove one of them.");
      } else {
        check.accept(column.get(), site.atEntry(i));
      }
    }
  }

  void checkTags(Map<String, String> tags, Site site) {
    if (tags.size() > MAX_TAGS) {
      fatal(
          "TooManyTags",
          site,
          "A table or column takes at most "
              + MAX_TAGS
              + " tags, but this one has "
              + tags.size()
              + ". Remove some.");
    }
    tags.forEach((key, value) -> checkTag(key, value, site.atKey(key)));
  }

  private void checkTag(String key, String value, Site site) {
    int longest =
        Math.max(key.codePointCount(0, key.length()), value.codePointCount(0, value.length()));
    if (key.isBlank()) {
      fatal("InvalidTag", site, "A tag key must not be blank. Give the tag a key.");
    } else if (longest > MAX_TAG_LENGTH) {
      fatal(
          "InvalidTag",
          site,
          "A tag's key and value take at most "
              + MAX_TAG_LENGTH
              + " characters each, but one has "
              + longest
              + ". Shorten it.");
    } else if (TAG_KEY_PUNCTUATION.matcher(key).find()) {
      warning(
          "RiskyTag",
          site,
          "Databricks may refuse the tag key "
              + quote(key)
              + ", which holds one of . , - = / : Use underscores instead.");
    } else if (isPadded(key) || isPadded(value)) {
      warning(
          "RiskyTag",
          site,
          "Databricks may refuse the tag "
              + quote(key)
              + ", whose key or value starts or ends with a space. Remove the space.");
    }
  }

  private static boolean isPadded(String text) {
    return text.startsWith(" ") || text.endsWith(" ");
  }
}

package dev.deltarecords.processor.internal.check;

import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.Written;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Checks what can be wrong with any annotation's arguments, whatever they mean. */
final class Arguments {
  private static final int MAX_BYTES = 65535;

  private Arguments() {}

  static void check(List<Written> annotations, List<Position> via, List<Finding> findings) {
    for (Written annotation : annotations) {
      annotation.forEachValue(
          value ->
              value == Written.Missing.VALUE || (value instanceof String text && isTooLong(text)),
          (value, at) ->
              findings.add(
                  value instanceof String text
                      ? Code.TEXT_TOO_LONG.at(Finding.trail(at, via), bytes(text))
                      : Code.UNRESOLVED.at(
                          Finding.trail(at, via), "an argument of @" + annotation.type())));
    }
  }

  /** Returns tags or properties by key, in order, and reports each key that comes again. */
  static Map<String, Written> byKey(
      List<Written> entries, List<Position> via, List<Finding> findings) {
    Map<String, Written> byKey = new LinkedHashMap<>();
    for (Written entry : entries) {
      if (byKey.putIfAbsent(entry.text("key"), entry) != null) {
        findings.add(
            Code.DUPLICATE_ENTRY.at(
                Finding.trail(entry.at("key"), via),
                entry.type().toLowerCase(Locale.ROOT),
                entry.text("key")));
      }
    }
    return byKey;
  }

  private static boolean isTooLong(String text) {
    return text.length() > MAX_BYTES / 3 && bytes(text) >= MAX_BYTES;
  }

  /** Counts in the modified UTF-8 of class files. */
  private static int bytes(String text) {
    return text.chars().map(c -> c >= 0x800 ? 3 : c >= 0x80 || c == 0 ? 2 : 1).sum();
  }
}

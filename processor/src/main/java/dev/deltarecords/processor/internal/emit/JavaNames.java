package dev.deltarecords.processor.internal.emit;

import dev.deltarecords.processor.internal.check.Spelling;
import dev.deltarecords.processor.internal.source.Sources;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Names for generated classes and members, valid and free whatever the user's own names are. */
public final class JavaNames {
  private static final Set<String> NOT_FOR_CLASSES =
      Set.of("permits", "record", "sealed", "var", "yield");

  private JavaNames() {}

  /** Returns {@code OrderTable} for {@code Order}, and {@code Shop_OrderTable} for a nested one. */
  public static String descriptorOf(String record, Sources sources) {
    String packageName = sources.packageOf(record);
    String localName = Sources.localName(packageName, record);
    return free(localName.replace('.', '_') + "Table", packageName, sources);
  }

  /** Appends underscores while the user has a class of that name. */
  public static String free(String wanted, String packageName, Sources sources) {
    String name = wanted;
    while (sources.isTaken(packageName, name)) {
      name += "_";
    }
    return name;
  }

  public static boolean isClassName(String name) {
    return name.indexOf('.') < 0 && SourceVersion.isName(name) && !NOT_FOR_CLASSES.contains(name);
  }

  /** Returns a distinct constant for each column. {@code NAME} is the table's own. */
  static Map<String, String> constants(List<String> columns) {
    Map<String, String> constants = new LinkedHashMap<>();
    Set<String> used = new HashSet<>();
    for (String column : columns) {
      String name = String.join("_", words(column)).toUpperCase(Locale.ROOT);
      if (name.isEmpty() || !Character.isJavaIdentifierStart(name.codePointAt(0))) {
        name = name.isEmpty() ? "COLUMN" : "COLUMN_" + name;
      }
      String wanted = name.equals("NAME") ? "NAME_COLUMN" : name;
      constants.computeIfAbsent(column, key -> distinct(wanted, "_", used));
    }
    return constants;
  }

  /** Returns a method name such as {@code structOfShipTo}. */
  static String method(String verb, String subject, Set<String> used) {
    StringBuilder name = new StringBuilder(verb);
    for (String word : words(subject)) {
      int first = word.codePointAt(0);
      name.appendCodePoint(Character.toUpperCase(first))
          .append(word, Character.charCount(first), word.length());
    }
    return distinct(name.toString(), "", used);
  }

  private static String distinct(String wanted, String separator, Set<String> used) {
    String name = wanted;
    for (int count = 2; !used.add(name); count++) {
      name = wanted + separator + count;
    }
    return name;
  }

  private static List<String> words(String name) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    for (int point : (Spelling.snakeCase(name) + "_").codePoints().toArray()) {
      if (point != '_'
          && point != '$'
          && Character.isJavaIdentifierPart(point)
          && !Character.isIdentifierIgnorable(point)) {
        word.appendCodePoint(point);
      } else if (!word.isEmpty()) {
        words.add(word.toString());
        word.setLength(0);
      }
    }
    return words;
  }
}

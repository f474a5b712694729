package dev.deltarecords.commands.internal.importer;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/**
 * Hands out the Java names of one scope. No two differ only by case, as some file systems ignore
 * it.
 */
final class Identifiers {
  /**
   * Types that the sources use, that are generated beside them, or that Java or Windows reserve.
   */
  private static final Pattern RESERVED_TYPES =
      Pattern.compile(
          "Boolean|Byte|Short|Integer|Long|Float|Double|String|Object|Record|Class|Enum|Override|"
              + "SuppressWarnings|System|BigDecimal|Instant|LocalDate|LocalDateTime|List|Map|Nullable|NullMarked|"
              + "Check|Column|DeltaSchema|DeltaTable|Embedded|ForeignKey|Identity|PrimaryKey|Property|Scope|Tag|"
              + "Schema|Con|Prn|Aux|Nul|Com[0-9]|Lpt[0-9]");

  private static final Set<String> METHODS_OF_OBJECT =
      Set.of(
          "clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

  /** Names that the processor is sure to derive again from their camel case. */
  private static final Pattern PLAIN = Pattern.compile("[a-z][a-z0-9]*(_[a-z][a-z0-9]+)*(_[a-z])?");

  /** Nested types' names add up, and a file's name has 255 bytes. */
  private static final int LONGEST_TYPE = 80;

  private final Set<String> taken = new HashSet<>();

  Identifiers copy() {
    Identifiers copy = new Identifiers();
    copy.taken.addAll(taken);
    return copy;
  }

  /** Names a table's record, which stands for one row. */
  String table(String table) {
    return claim(typeName(singular(table), "Table", "Row"), typeName(table, "Table", "Row"));
  }

  /** Names a nested record. */
  String struct(String column) {
    String name = typeName(column, "Struct", "Struct");
    return claim(name, name + "Struct");
  }

  String component(String column) {
    String name = camelCase(column);
    if (name.isEmpty() || !Character.isLetter(name.codePointAt(0))) {
      name = "column" + name;
    } else if (SourceVersion.isKeyword(name) || METHODS_OF_OBJECT.contains(name)) {
      name += "Value";
    }
    return claim(name, name);
  }

  String subpackage(String schema) {
    String name = String.join("_", words(ascii(schema)));
    name = SourceVersion.isName(name) ? name : "schema_" + name;
    return claim(name, name);
  }

  /** Whether a component's column has this name without being told. */
  static boolean implies(String component, String column) {
    return PLAIN.matcher(column).matches() && component.equals(camelCase(column));
  }

  /** Undoes regular English plurals, and leaves doubtful words alone. */
  static String singular(String name) {
    if (name.length() < 4
        || name.matches("(?is).*(ss|us|is|as|os|ics|news|series|species|[^s]ses|ves|vies|kies)")) {
      return name;
    }
    return name.replaceFirst("(?<=ss|x|ch|sh)es$|(?<!ie)s$", "").replaceFirst("ies$", "y");
  }

  private String claim(String best, String second) {
    if (taken.add(best.toLowerCase(Locale.ROOT))) {
      return best;
    }
    String name = second;
    for (int n = 2; !taken.add(name.toLowerCase(Locale.ROOT)); n++) {
      name = second + n;
    }
    return name;
  }

  /** A type names a file, and javac cannot open other scripts' in every locale. */
  private static String typeName(String text, String prefix, String suffix) {
    String name = words(ascii(text)).stream().map(Identifiers::capitalised).collect(joining());
    name = name.substring(0, Math.min(name.length(), LONGEST_TYPE));
    if (name.isEmpty() || !Character.isLetter(name.charAt(0))) {
      return prefix + name;
    }
    return RESERVED_TYPES.matcher(name).matches() ? name + suffix : name;
  }

  private static String camelCase(String text) {
    List<String> words = words(text);
    return words.stream().limit(1).collect(joining())
        + words.stream().skip(1).map(Identifiers::capitalised).collect(joining());
  }

  private static List<String> words(String text) {
    return Stream.of(
            text.split(
                "[^\\p{L}\\p{Mn}\\p{Mc}\\p{Nd}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})",
                -1))
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }

  private static String ascii(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKD)
        .replace("ß", "ss")
        .replaceAll("\\p{M}", "")
        .replaceAll("\\P{ASCII}", " ");
  }

  private static String capitalised(String word) {
    int first = word.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + word.substring(Character.charCount(first));
  }
}

package dev.deltarecords.commands.internal.importer;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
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
              + "Grant|Mask|Privilege|RowFilter|"
              + "Schema|Con|Prn|Aux|Nul|Com[0-9]|Lpt[0-9]");

  private static final Set<String> METHODS_OF_OBJECT =
      Set.of(
          "clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

  /** Names that the processor is sure to derive again from their camel case. */
  private static final Pattern PLAIN = Pattern.compile("[a-z][a-z0-9]*(_[a-z][a-z0-9]+)*(_[a-z])?");

  private static final Pattern LAST_WORD = Pattern.compile("\\p{L}+$");

  /** Words that end in an "e" of their own, where others of their ending gain one or had a "y". */
  private static final Pattern ONLY_ADDS_S =
      Pattern.compile(
          "(?:.*cach|(?:head|back|ear|heart|tooth)?ach|.*(?:nich|tranch|avalanch|quich|clich|psych|stach|crech|brioch|fich)"
              + "|impass|mouss|poss|crevass|finess|(?:neck)?ti|pi|li|di|.*(?:movi|cooki|rooki|calori|zombi|selfi|hoodi|smoothi|browni|sorti|goali|newbi|freebi|prairi)"
              + "|.*sho|to|fo|cano|obo|alo)es");

  /**
   * Short words, initials, words that are no plurals, and plurals that could have two singulars.
   */
  private static final Pattern DOUBTFUL =
      Pattern.compile(
          ".{0,3}|[^aeiouy]+|axes|lens|means|mens|kudos"
              + "|.*(?:ss|us|is|as|os|ics|news|series|species|[^s]ses|ves|vies|kies|quizzes|(?:ind|matr|vert|append)ices|diabetes|kubernetes|headquarters)");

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

  /** Undoes English plurals, and leaves doubtful words alone. */
  static String singular(String name) {
    Matcher last = LAST_WORD.matcher(name);
    return last.find() ? name.substring(0, last.start()) + singularOfWord(last.group()) : name;
  }

  private static String singularOfWord(String word) {
    if (word.equals("ids") || ONLY_ADDS_S.matcher(word).matches()) {
      return word.substring(0, word.length() - 1);
    }
    if (DOUBTFUL.matcher(word).matches()) {
      return word;
    }
    return word.replaceFirst("(?<=ss|x|ch|sh|tz|zz|o)es$|(?<!ie)s$", "").replaceFirst("ies$", "y");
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

package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Formula.Failure;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** {@code LIKE} and regular expressions. A pattern must be constant, and is compiled once. */
final class Patterns {
  private Patterns() {}

  static Term like(Arguments call) {
    Term text = call.text(0);
    String written = call.get(1).constantText("a LIKE pattern");
    String escape = call.count() == 3 ? call.constantText(2) : "\\";
    // Spark's answer for a character beyond the basic plane depends on how it optimises the
    // pattern.
    if (escape.length() != 1 || "%_".contains(escape) || Text.length(written) != written.length()) {
      throw unsupported(written);
    }
    boolean anyCase = call.function().equals("ilike");
    Pattern pattern = translate(anyCase ? LetterCase.lower(written) : written, escape.charAt(0));
    return (anyCase ? text.map(Type.STRING, LetterCase::lower) : text)
        .map(Type.BOOLEAN, (String value) -> pattern.matcher(value).matches());
  }

  private static Pattern translate(String like, char escape) {
    StringBuilder regex = new StringBuilder();
    int at = 0;
    while (at < like.length()) {
      char c = like.charAt(at++);
      if (c == escape) {
        if (at == like.length() || ("%_" + escape).indexOf(like.charAt(at)) < 0) {
          throw unsupported(like);
        }
        regex.append(Pattern.quote(String.valueOf(like.charAt(at++))));
      } else {
        regex.append(c == '%' ? ".*" : c == '_' ? "." : Pattern.quote(String.valueOf(c)));
      }
    }
    return Pattern.compile(regex.toString(), Pattern.DOTALL);
  }

  static Term rlike(Arguments call) {
    Pattern pattern = regex(call);
    return call.text(0).map(Type.BOOLEAN, (String text) -> pattern.matcher(text).find());
  }

  static Term extract(Arguments call) {
    Pattern pattern = regex(call);
    int group = call.literalInteger(2, 1);
    if (group < 0 || group > pattern.matcher("").groupCount()) {
      throw call.unsupported("of a group that the pattern lacks");
    }
    return call.text(0)
        .map(
            Type.STRING,
            (String text) -> {
              Matcher match = pattern.matcher(text);
              return match.find() ? whole(Objects.requireNonNullElse(match.group(group), "")) : "";
            });
  }

  static Term replace(Arguments call) {
    Pattern pattern = regex(call);
    String replacement = call.constantText(2);
    return call.text(0)
        .map(
            Type.STRING,
            (String text) -> {
              try {
                return whole(pattern.matcher(text).replaceAll(replacement));
              } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                throw new Failure(Text.shown(replacement) + " is not a valid replacement");
              }
            });
  }

  static Term split(Arguments call) {
    Pattern pattern = regex(call);
    if (pattern.pattern().isEmpty()) {
      throw unsupported("");
    }
    return call.text(0)
        .map(
            Type.array(Type.STRING),
            (String text) -> Arrays.stream(pattern.split(text, -1)).map(Patterns::whole).toList());
  }

  /** An empty match may fall inside a surrogate pair. */
  private static String whole(String text) {
    if (!Text.isAscii(text)
        && text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
      throw new Unsupported("a match that splits a character");
    }
    return text;
  }

  private static Pattern regex(Arguments call) {
    String regex = call.get(1).constantText("a regular expression");
    try {
      return Pattern.compile(regex);
    } catch (PatternSyntaxException e) {
      throw unsupported(regex);
    }
  }

  private static Unsupported unsupported(String pattern) {
    return new Unsupported("the pattern " + Text.shown(pattern));
  }
}

package dev.deltarecords.processor.internal.emit;

import com.palantir.javapoet.CodeBlock;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps users' text intact in Java source, under any encoding. */
final class JavaText {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$[LST]");

  private JavaText() {}

  /**
   * Works as {@link CodeBlock#of}, but writes each {@code $S} itself. JavaPoet would turn a Unicode
   * line separator inside a string into a real line break.
   */
  static CodeBlock code(String format, Object... arguments) {
    Object[] quoted = arguments.clone();
    Matcher placeholders = PLACEHOLDER.matcher(format);
    for (int i = 0; placeholders.find(); i++) {
      if (placeholders.group().equals("$S")) {
        quoted[i] = literal((String) arguments[i]);
      }
    }
    return CodeBlock.of(format.replace("$S", "$L"), quoted);
  }

  /** Escapes all that is not ASCII. */
  static String ascii(String source) {
    StringBuilder ascii = new StringBuilder(source.length());
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (c < 0x7f) {
        ascii.append(c);
      } else {
        ascii.append("\\u").append(HexFormat.of().toHexDigits(c));
      }
    }
    return ascii.toString();
  }

  private static String literal(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '"' -> literal.append("\\\"");
        case '\n' -> literal.append("\\n");
        // javac 17 loses count of the backslashes that follow an escaped lone surrogate.
        case '\\' ->
            literal.append(
                i > 0 && Character.isHighSurrogate(text.charAt(i - 1)) ? "\\134" : "\\\\");
        default -> literal.append(c < ' ' ? String.format(Locale.ROOT, "\\%03o", (int) c) : c);
      }
    }
    return ascii(literal.append('"').toString());
  }
}

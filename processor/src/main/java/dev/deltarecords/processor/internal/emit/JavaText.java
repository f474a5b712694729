package dev.deltarecords.processor.internal.emit;

import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** Pieces of Java source. Users' text stays intact in them, under any encoding. */
final class JavaText {
  private JavaText() {}

  /** Returns a class. Its members are set apart by blank lines. */
  static String type(String javadoc, String declaration, List<String> members) {
    return javadoc(javadoc) + declaration + " {\n" + indent(String.join("\n\n", members)) + "\n}";
  }

  /** Returns a method or a constructor. A statement may have several lines. */
  static String method(String javadoc, String signature, List<String> statements) {
    StringBuilder method = new StringBuilder(javadoc(javadoc)).append(signature).append(" {\n");
    for (String statement : statements) {
      method.append("  ").append(statement.replace("\n", "\n      ")).append(";\n");
    }
    return method.append('}').toString();
  }

  static String call(String method, String... arguments) {
    return method + "(" + String.join(", ", arguments) + ")";
  }

  /** Returns arguments, one to a line. */
  static String lines(List<String> items) {
    return items.stream().map(item -> "\n" + item.replace("\n", "\n    ")).collect(joining(","));
  }

  static String literals(List<String> texts) {
    return texts.stream().map(JavaText::literal).collect(joining(", "));
  }

  private static String javadoc(String sentence) {
    return sentence.isEmpty() ? "" : "/** " + sentence + " */\n";
  }

  private static String indent(String code) {
    return "  " + code.replace("\n", "\n  ").replace("\n  \n", "\n\n");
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

  static String literal(String text) {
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
    return literal.append('"').toString();
  }
}

package dev.deltarecords.commands.internal.importer;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** An annotation being written. It takes one line if that fits, and else one for each argument. */
final class Annotation {
  static final int LINE_WIDTH = 100;

  /** An argument is one value, or an array of any other number. */
  private record Argument(String name, List<String> values) {
    String line() {
      return name
          + " = "
          + (values.size() == 1 ? values.get(0) : "{" + String.join(", ", values) + "}");
    }

    String render(String indent) {
      if (indent.length() + line().length() < LINE_WIDTH) {
        return indent + line();
      }
      return values.size() == 1
          ? indent + name + " =\n" + indent + "    " + values.get(0)
          : values.stream()
              .map(value -> indent + "  " + value)
              .collect(joining(",\n", indent + name + " = {\n", "\n" + indent + "}"));
    }
  }

  private final String type;
  private final List<Argument> arguments = new ArrayList<>();

  Annotation(String type) {
    this.type = type;
  }

  String type() {
    return type;
  }

  boolean hasArguments() {
    return !arguments.isEmpty();
  }

  /** Adds a string, unless it is empty. */
  Annotation text(String name, String value) {
    return value.isEmpty() ? this : code(name, literal(value));
  }

  Annotation texts(String name, List<String> values) {
    return array(name, values.stream().map(Annotation::literal).toList());
  }

  Annotation code(String name, Object source) {
    return array(name, List.of(source.toString()));
  }

  /** Adds an array of values in source form, unless it is empty. */
  Annotation array(String name, List<String> sources) {
    if (!sources.isEmpty()) {
      arguments.add(new Argument(name, sources));
    }
    return this;
  }

  String line() {
    if (arguments.size() == 1 && arguments.get(0).name().equals("value")) {
      return "@" + type + "(" + arguments.get(0).values().get(0) + ")";
    }
    return "@"
        + type
        + (hasArguments()
            ? arguments.stream().map(Argument::line).collect(joining(", ", "(", ")"))
            : "");
  }

  String render(String indent) {
    if (indent.length() + line().length() <= LINE_WIDTH) {
      return indent + line();
    }
    return arguments.stream()
        .map(argument -> argument.render(indent + "    "))
        .collect(joining(",\n", indent + "@" + type + "(\n", ")"));
  }

  /** Quotes text, and spells out what cannot be seen. */
  static String literal(String text) {
    StringBuilder literal = new StringBuilder("\"");
    boolean afterEscape = false;
    for (int c : text.codePoints().toArray()) {
      String escape = escape(c);
      // javac 17 loses count of the backslashes that follow an escaped lone surrogate.
      literal.append(c == '\\' && afterEscape ? "\\134" : escape);
      afterEscape = escape.startsWith("\\u");
    }
    return literal.append('"').toString();
  }

  private static String escape(int c) {
    return switch (c) {
      case '"' -> "\\\"";
      case '\\' -> "\\\\";
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default ->
          isInvisible(c)
              ? Character.toString(c)
                  .chars()
                  .mapToObj(unit -> "\\u" + HexFormat.of().toHexDigits((char) unit))
                  .collect(joining())
              : Character.toString(c);
    };
  }

  private static boolean isInvisible(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> false;
    };
  }
}

package dev.deltarecords.domain.internal.expression;

import dev.deltarecords.domain.internal.SqlText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Reads what stands between a function's brackets. Some functions take keywords there, which must
 * not be mistaken for columns.
 *
 * @param expression reads any expression
 * @param value reads one that stops at a keyword such as {@code IN}
 */
record CallArguments(
    Cursor in, Literals literals, Supplier<Node> expression, Supplier<Node> value) {
  /** With three arguments, these take a unit of time first. */
  private static final Set<String> WITH_UNIT =
      Set.of(
          "timestampadd",
          "dateadd",
          "date_add",
          "timestampdiff",
          "datediff",
          "date_diff",
          "timediff");

  Node read(String function) {
    if (function.equals("trim") && count("from") > 0) {
      return trim();
    }
    if (function.equals("struct") && count("as") > 0) {
      return struct();
    }
    List<Node> arguments = new ArrayList<>();
    if (function.equals("extract")
        || (WITH_UNIT.contains(function) && literals.atUnit() && count(",") == 2)) {
      arguments.add(new Node.Literal(SqlText.literal(in.name())));
    } else if (function.equals("position") && count("in") > 0) {
      arguments.add(value.get());
    } else if (!in.at(")")) {
      arguments.add(expression.get());
    }
    List<String> separators =
        switch (function) {
          case "extract" -> List.of("from");
          case "position" -> List.of(",", "in");
          case "substr", "substring" -> List.of(",", "from", "for");
          case "overlay" -> List.of(",", "placing", "from", "for");
          default -> List.of(",");
        };
    while (in.acceptAny(separators).isPresent()) {
      arguments.add(expression.get());
    }
    return new Node.Call(function, List.copyOf(arguments));
  }

  private Node struct() {
    List<Node> fields = new ArrayList<>();
    do {
      Node field = expression.get();
      fields.add(
          in.accept("as")
              ? new Node.Operation(
                  "as", List.of(field, new Node.Literal(SqlText.literal(in.name()))))
              : field);
    } while (in.accept(","));
    return new Node.Call("struct", List.copyOf(fields));
  }

  private Node trim() {
    String side = in.acceptAny(List.of("both", "leading", "trailing")).orElse("both");
    List<Node> arguments = new ArrayList<>();
    if (!in.accept("from")) {
      arguments.add(value.get());
      in.expect("from");
    }
    arguments.add(value.get());
    String function = side.equals("both") ? "trim" : side.equals("leading") ? "ltrim" : "rtrim";
    return new Node.Call(function, List.copyOf(arguments));
  }

  /** Counts a word or symbol among the arguments, outside further brackets. */
  private int count(String wordOrSymbol) {
    int count = 0;
    for (int i = in.next; !in.tokens.is(i, ")"); i = in.tokens.after(i)) {
      count += in.tokens.is(i, wordOrSymbol) ? 1 : 0;
    }
    return count;
  }
}

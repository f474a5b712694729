package dev.deltarecords.lineage.internal.analysis.value;

import java.util.List;

/**
 * The text of an expression, with how tightly it binds. Text is cut at a fixed length, because a
 * chain of CTEs can double it at every level.
 */
public record Sql(String text, Binding binding) {
  private static final int MAX_LENGTH = 2_000;

  /** From loosest to tightest. */
  public enum Binding {
    ALTERNATIVES,
    OR,
    AND,
    NOT,
    COMPARISON,
    BITWISE,
    SUM,
    PRODUCT,
    SIGN,
    ATOM
  }

  public Sql {
    if (text.length() > MAX_LENGTH) {
      int end = MAX_LENGTH - 1;
      text = text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + "…";
    }
  }

  public static Sql atom(String text) {
    return new Sql(text, Binding.ATOM);
  }

  public static Sql call(String function, List<Value> arguments) {
    return atom(function + "(" + list(arguments) + ")");
  }

  public static String list(List<Value> values) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < values.size() && text.length() <= MAX_LENGTH; i++) {
      text.append(i == 0 ? "" : ", ").append(values.get(i).text());
    }
    return text.toString();
  }

  /** Returns the text as an operand that must bind at least this tightly. */
  public String atLeast(Binding needed) {
    return binding.compareTo(needed) >= 0 ? text : "(" + text + ")";
  }

  /** Returns the text as an operand that must bind more tightly than this. */
  public String above(Binding outer) {
    return binding.compareTo(outer) > 0 ? text : "(" + text + ")";
  }
}

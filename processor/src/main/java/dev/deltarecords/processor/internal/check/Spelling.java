package dev.deltarecords.processor.internal.check;

import dev.deltarecords.annotations.Naming;

/** Turns Java names into catalog names. */
public final class Spelling {
  private Spelling() {}

  static String of(String javaName, Naming naming) {
    return naming == Naming.SNAKE_CASE ? snakeCase(javaName) : javaName;
  }

  /** Starts a word at a capital, but keeps an acronym whole: {@code rawHTTPBody} has three. */
  public static String snakeCase(String name) {
    int[] points = name.codePoints().toArray();
    StringBuilder snake = new StringBuilder();
    for (int i = 0; i < points.length; i++) {
      if (i > 0 && Character.isUpperCase(points[i]) && Character.isLetterOrDigit(points[i - 1])) {
        boolean endsAcronym = i + 1 < points.length && Character.isLowerCase(points[i + 1]);
        if (!Character.isUpperCase(points[i - 1]) || endsAcronym) {
          snake.append('_');
        }
      }
      snake.appendCodePoint(Character.toLowerCase(points[i]));
    }
    return snake.toString();
  }
}

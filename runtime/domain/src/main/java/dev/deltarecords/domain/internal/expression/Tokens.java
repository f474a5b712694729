package dev.deltarecords.domain.internal.expression;

import dev.deltarecords.domain.internal.SqlToken;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The tokens of an expression, with their brackets paired. Any position may be asked about. */
final class Tokens {
  private final List<SqlToken> tokens;
  private final int[] closers;
  private final boolean balanced;

  Tokens(List<SqlToken> tokens) {
    this.tokens = tokens;
    this.closers = new int[tokens.size()];
    Deque<Integer> open = new ArrayDeque<>();
    boolean stray = false;
    for (int i = 0; i < closers.length; i++) {
      closers[i] = i;
      if (is(i, "(") || is(i, "[")) {
        open.push(i);
      } else if (is(i, ")") || is(i, "]")) {
        if (!open.isEmpty() && is(open.element(), is(i, ")") ? "(" : "[")) {
          closers[open.pop()] = i;
        } else {
          stray = true;
        }
      }
    }
    this.balanced = !stray && open.isEmpty();
  }

  int size() {
    return tokens.size();
  }

  SqlToken get(int index) {
    return tokens.get(index);
  }

  boolean isBalanced() {
    return balanced;
  }

  /** Returns the position after a token, or after its partner if it opens a bracket. */
  int after(int index) {
    return closers[index] + 1;
  }

  boolean is(int index, String wordOrSymbol) {
    return has(index) && get(index).is(wordOrSymbol);
  }

  boolean is(int index, SqlToken.Kind kind) {
    return has(index) && get(index).kind() == kind;
  }

  boolean isName(int index) {
    return has(index) && get(index).isName();
  }

  boolean isString(int index) {
    return is(index, SqlToken.Kind.STRING);
  }

  private boolean has(int index) {
    return index >= 0 && index < tokens.size();
  }
}

package dev.deltarecords.domain.internal.expression;

import dev.deltarecords.domain.internal.SqlToken;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A parser's position in the tokens of one expression. */
final class Cursor {
  /** The text is not in a form that the parser knows. */
  static final class UnknownSyntax extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnknownSyntax() {
      super(null, null, false, false);
    }
  }

  final String text;
  final Tokens tokens;

  /** The index of the next token. */
  int next;

  Cursor(String text, Tokens tokens) {
    this.text = text;
    this.tokens = tokens;
  }

  /** Whether these words or symbols, separated by spaces, come next. */
  boolean at(String sequence) {
    String[] parts = sequence.split(" ", -1);
    return IntStream.range(0, parts.length).allMatch(i -> tokens.is(next + i, parts[i]));
  }

  boolean accept(String sequence) {
    boolean found = at(sequence);
    if (found) {
      next += sequence.split(" ", -1).length;
    }
    return found;
  }

  /** Takes the first of these sequences that comes next. */
  Optional<String> acceptAny(List<String> sequences) {
    for (String sequence : sequences) {
      if (accept(sequence)) {
        return Optional.of(sequence);
      }
    }
    return Optional.empty();
  }

  void expect(String sequence) {
    require(accept(sequence));
  }

  /** Takes a word or a quoted name. A name may start with a digit. */
  String name() {
    require(tokens.is(next, SqlToken.Kind.WORD) || tokens.is(next, SqlToken.Kind.QUOTED_NAME));
    return tokens.get(next++).text();
  }

  /** Moves past an opening bracket and its partner. */
  void skipBrackets() {
    require(tokens.after(next) > next + 1);
    next = tokens.after(next);
  }

  /** Returns where the next token starts in the text. */
  int offset() {
    return offset(next);
  }

  /** Returns the text from a token up to the next one. */
  String since(int start) {
    return text.substring(offset(start), offset()).strip();
  }

  private int offset(int index) {
    return index < tokens.size() ? tokens.get(index).offset() : text.length();
  }

  static void require(boolean known) {
    if (!known) {
      throw new UnknownSyntax();
    }
  }
}

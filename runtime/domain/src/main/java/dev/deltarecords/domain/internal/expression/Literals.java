package dev.deltarecords.domain.internal.expression;

import dev.deltarecords.domain.internal.SqlToken;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the parts of an expression that hold no other expression: constants and type names. */
record Literals(Cursor in) {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)(?:[0-9]++[lsy]|(?:[0-9]++(?:\\.[0-9]*+)?|\\.[0-9]++)(?:e[+-]?[0-9]++)?(?:bd|d|f)?)(?![\\p{L}\\p{N}_])");
  private static final Pattern UNIT =
      Pattern.compile(
          "(?i)(year|quarter|month|week|day|dayofyear|hour|minute|(milli|micro|nano)?second)s?");
  private static final List<String> WORDS = List.of("null", "true", "false");
  private static final List<String> PREFIXES =
      List.of("date", "time", "timestamp", "timestamp_ltz", "timestamp_ntz", "x");

  /** Reads a constant, if one comes next. */
  Optional<Node> constant() {
    int start = in.next;
    boolean found =
        number() || strings() || in.acceptAny(WORDS).isPresent() || typed() || interval();
    return found ? Optional.of(new Node.Literal(in.since(start))) : Optional.empty();
  }

  /** Reads a type name, as it is written. */
  String type() {
    int start = in.next;
    if (in.accept("interval")) {
      units();
    } else {
      boolean nested = in.at("array <") || in.at("map <") || in.at("struct <");
      String unused = in.name();
      if (nested) {
        skipAngleBrackets();
      } else if (in.at("(")) {
        in.skipBrackets();
      }
    }
    return in.since(start);
  }

  /** Whether a unit of time, such as {@code DAY}, comes next. */
  boolean atUnit() {
    return in.tokens.is(in.next, SqlToken.Kind.WORD)
        && UNIT.matcher(in.tokens.get(in.next).text()).matches();
  }

  /** A number such as {@code 1.5e-3} spans several tokens. */
  private boolean number() {
    Matcher number = NUMBER.matcher(in.text).region(in.offset(), in.text.length());
    if (!number.lookingAt()) {
      return false;
    }
    while (in.offset() < number.end()) {
      in.next++;
    }
    return true;
  }

  /** Strings that follow each other are one string. */
  private boolean strings() {
    int start = in.next;
    while (in.tokens.isString(in.next)) {
      in.next++;
    }
    return in.next > start;
  }

  private boolean typed() {
    return in.tokens.isString(in.next + 1) && in.acceptAny(PREFIXES).isPresent() && strings();
  }

  private boolean interval() {
    int start = in.next;
    if (!in.accept("interval")) {
      return false;
    }
    int parts = 0;
    while (amountOfTime()) {
      parts++;
    }
    if (parts > 0 || strings()) {
      return true;
    }
    // It is a column named "interval".
    in.next = start;
    return false;
  }

  private boolean amountOfTime() {
    int start = in.next;
    Optional<String> unused = in.acceptAny(List.of("+", "-"));
    if ((number() || strings()) && atUnit()) {
      units();
      return true;
    }
    in.next = start;
    return false;
  }

  private void units() {
    do {
      Cursor.require(atUnit());
      in.next++;
    } while (in.accept("to"));
  }

  private void skipAngleBrackets() {
    int depth = 0;
    do {
      Cursor.require(in.next < in.tokens.size());
      depth += in.at("<") ? 1 : in.at(">") ? -1 : 0;
      in.next++;
    } while (depth > 0);
  }
}

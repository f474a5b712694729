package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Functions of strings. */
final class TextFunctions {
  /** A longer result is more likely a mistake than a wish, and could exhaust the memory. */
  private static final int MAX_PADDED = 1 << 20;

  private TextFunctions() {}

  static Term length(Arguments call) {
    return call.get(0).is(Kind.BINARY)
        ? call.get(0).map(Type.INT, (byte[] bytes) -> bytes.length)
        : call.text(0).map(Type.INT, Text::length);
  }

  /** With two arguments, the first holds the characters to remove. With one, only spaces are. */
  static Term trim(Arguments call, Text.Side side) {
    if (call.count() == 1) {
      return call.text(0).map(Type.STRING, (String text) -> Text.trim(text, c -> c == ' ', side));
    }
    return Term.of(
        Type.STRING,
        call.text(1),
        call.text(0),
        (String text, String unwanted) -> Text.trim(text, c -> unwanted.indexOf(c) >= 0, side));
  }

  static Term substring(Arguments call) {
    Term count = call.count() == 3 ? call.integer(2) : Term.literal(Type.INT, Integer.MAX_VALUE);
    return Term.of(Type.STRING, call.textNotBytes(0), call.integer(1), count, Text::substring);
  }

  static Term left(Arguments call) {
    return Term.of(
        Type.STRING,
        call.textNotBytes(0),
        call.integer(1),
        (String text, Integer count) -> Text.substring(text, 1, count));
  }

  static Term right(Arguments call) {
    return Term.of(
        Type.STRING,
        call.text(0),
        call.integer(1),
        (String text, Integer count) -> count <= 0 ? "" : Text.substring(text, -count, count));
  }

  static Term substringIndex(Arguments call) {
    return Term.of(
        Type.STRING, call.text(0), call.text(1), call.integer(2), TextFunctions::upToDelimiter);
  }

  /** Delimiters may overlap. A negative count takes from the end. */
  private static String upToDelimiter(String text, String delimiter, int count) {
    if (count == Integer.MIN_VALUE) {
      throw new Unsupported("substring_index with a count of " + count);
    }
    if (delimiter.isEmpty() || count == 0) {
      return "";
    }
    int at = count > 0 ? -1 : text.length();
    for (int found = 0; found < Math.abs(count); found++) {
      at = count > 0 ? text.indexOf(delimiter, at + 1) : text.lastIndexOf(delimiter, at - 1);
      if (at < 0) {
        return text;
      }
    }
    return count > 0 ? text.substring(0, at) : text.substring(at + delimiter.length());
  }

  /** Spark computes every part, even after a null. */
  static Term concat(Arguments call) {
    if (call.terms().stream().anyMatch(term -> term.type().isNested())
        || (call.count() > 0 && call.terms().stream().allMatch(term -> term.is(Kind.BINARY)))) {
      throw call.unsupported("on arrays or bytes");
    }
    List<Term> parts = IntStream.range(0, call.count()).mapToObj(call::text).toList();
    return Term.of(
        Type.STRING,
        parts,
        row -> {
          StringBuilder out = new StringBuilder();
          boolean complete = true;
          for (Term part : parts) {
            Object value = part.on(row);
            complete &= value != null;
            out.append(value);
          }
          return complete ? out.toString() : null;
        });
  }

  /** {@code concat_ws}, which skips nulls and takes arrays apart. */
  static Term join(Arguments call) {
    Term separator = call.text(0);
    List<Term> parts = IntStream.range(1, call.count()).mapToObj(i -> joined(call, i)).toList();
    return Term.of(
        Type.STRING,
        Stream.concat(Stream.of(separator), parts.stream()).toList(),
        row -> {
          String between = (String) separator.on(row);
          StringJoiner out = new StringJoiner(between == null ? "" : between);
          for (Term part : parts) {
            Object value = part.on(row);
            if (value instanceof List<?> elements) {
              elements.stream()
                  .filter(Objects::nonNull)
                  .forEach(element -> out.add((String) element));
            } else if (value != null) {
              out.add((String) value);
            }
          }
          return between == null ? null : out.toString();
        });
  }

  private static Term joined(Arguments call, int index) {
    Term part = call.get(index);
    return part.is(Kind.ARRAY) ? Casts.cast(part, Type.array(Type.STRING)) : call.text(index);
  }

  static Term replace(Arguments call) {
    return Term.of(
        Type.STRING,
        call.text(0),
        call.text(1),
        call.text(2, ""),
        (String text, String old, String replacement) ->
            old.isEmpty() ? text : text.replace(old, replacement));
  }

  /** Text that is too long is cut at its end, whichever side would be padded. */
  static Term pad(Arguments call, Text.Side side) {
    return Term.of(
        Type.STRING,
        call.textNotBytes(0),
        call.integer(1),
        call.text(2, " "),
        (String text, Integer length, String filler) -> {
          if (Math.abs((long) length) > MAX_PADDED) {
            throw call.unsupported("to a length of " + length);
          }
          int missing = length - Text.length(text);
          if (missing <= 0 || filler.isEmpty()) {
            return Text.substring(text, 1, length);
          }
          String padding =
              Text.substring(filler.repeat(missing / Text.length(filler) + 1), 1, missing);
          return side == Text.Side.START ? padding + text : text + padding;
        });
  }

  static Term test(Arguments call, BiPredicate<String, String> test) {
    return Term.of(
        Type.BOOLEAN,
        call.textNotBytes(0),
        call.textNotBytes(1),
        (String text, String part) -> test.test(text, part));
  }
}

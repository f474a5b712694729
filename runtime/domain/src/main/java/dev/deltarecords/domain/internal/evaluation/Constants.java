package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.internal.evaluation.Formula.Failure;
import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.expression.Node;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Gives literals their types and values. */
final class Constants {
  private static final Pattern OCTAL_OR_LONG_ESCAPE =
      Pattern.compile("(?<!\\\\)(?:\\\\\\\\)*+\\\\(?:[0-7]{3}|U)");

  private Constants() {}

  static boolean isNumber(Node node) {
    return node instanceof Node.Literal literal && isNumber(literal.sql());
  }

  private static boolean isNumber(String sql) {
    return sql.charAt(0) == '.' || Character.isDigit(sql.charAt(0));
  }

  static Term read(String sql) {
    if (isNumber(sql)) {
      return number(sql);
    }
    List<SqlToken> tokens = SqlToken.split(sql);
    if (tokens.get(0).kind() == SqlToken.Kind.STRING) {
      return Term.literal(Type.STRING, text(tokens));
    }
    String word = Names.lower(tokens.get(0).text());
    return switch (word) {
      case "null" -> Term.literal(Type.VOID, null);
      case "true", "false" -> Term.literal(Type.BOOLEAN, word.equals("true"));
      case "date" -> typed(Type.DATE, sql, tokens, DateText::date);
      case "timestamp", "timestamp_ltz" -> typed(Type.TIMESTAMP, sql, tokens, DateText::timestamp);
      case "timestamp_ntz" -> typed(Type.TIMESTAMP_NTZ, sql, tokens, DateText::localLiteral);
      case "x" -> typed(Type.BINARY, sql, tokens, Constants::bytes);
      default -> throw new Unsupported(sql + " in this place");
    };
  }

  private static Term typed(
      Type type, String sql, List<SqlToken> tokens, Function<String, Object> reader) {
    if (tokens.size() != 2) {
      throw new Unsupported("the literal " + sql);
    }
    try {
      return Term.literal(type, reader.apply(text(tokens.subList(1, 2))));
    } catch (Failure e) {
      throw new Invalid(sql + " is not a valid " + type);
    }
  }

  private static byte[] bytes(String hex) {
    if (!hex.chars().allMatch(HexFormat::isHexDigit)) {
      throw Casts.malformed(hex, Type.BINARY);
    }
    return HexFormat.of().parseHex(hex.length() % 2 == 0 ? hex : "0" + hex);
  }

  /** Strings that follow each other are joined, and a doubled quote stands for one. */
  private static String text(List<SqlToken> pieces) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < pieces.size(); i++) {
      String piece = pieces.get(i).text();
      boolean raw = Character.isLetter(piece.charAt(0));
      if (raw ? pieces.size() > 1 : OCTAL_OR_LONG_ESCAPE.matcher(piece).find()) {
        throw new Unsupported("the string " + piece);
      }
      if (i > 0 && doublesAQuote(pieces.get(i - 1), pieces.get(i))) {
        out.append(piece.charAt(0));
      }
      out.append(raw ? piece.substring(2, piece.length() - 1) : SqlText.unquote(piece));
    }
    if (out.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
      throw new Unsupported("a string with half of a surrogate pair");
    }
    return out.toString();
  }

  private static boolean doublesAQuote(SqlToken before, SqlToken after) {
    return before.offset() + before.text().length() == after.offset()
        && before.text().charAt(0) == after.text().charAt(0);
  }

  /** Reads a number, which may have a minus before it and a suffix such as {@code L} after it. */
  static Term number(String sql) {
    String lower = Names.lower(sql);
    String digits = lower.replaceFirst("[a-z]+$", "");
    if (digits.matches(".*e[+-]?[0-9]{4,}")) {
      throw new Unsupported("the number " + sql);
    }
    BigDecimal value = new BigDecimal(digits);
    return switch (lower.substring(digits.length())) {
      case "y" -> whole(Type.TINYINT, value);
      case "s" -> whole(Type.SMALLINT, value);
      case "l" -> whole(Type.BIGINT, value);
      case "f" -> floating(Type.FLOAT, value, Float.MAX_VALUE, Float.valueOf(digits));
      case "d" -> floating(Type.DOUBLE, value, Double.MAX_VALUE, Double.valueOf(digits));
      case "bd" -> decimal(value);
      default -> {
        if (digits.contains("e")) {
          yield number(digits + "d");
        }
        int bits = value.toBigInteger().bitLength();
        yield digits.contains(".") || bits >= Long.SIZE
            ? decimal(value)
            : whole(bits < Integer.SIZE ? Type.INT : Type.BIGINT, value);
      }
    };
  }

  private static Term whole(Type type, BigDecimal value) {
    try {
      return Term.literal(type, Numbers.narrowing(type).apply(Numbers.whole(value)));
    } catch (Failure e) {
      throw new Invalid("The literal " + value + " does not fit " + type);
    }
  }

  private static Term floating(Type type, BigDecimal exact, double max, Object value) {
    if (exact.abs().compareTo(BigDecimal.valueOf(max)) > 0) {
      throw new Invalid("The literal " + exact + " does not fit " + type);
    }
    return Term.literal(type, value);
  }

  private static Term decimal(BigDecimal written) {
    BigDecimal value = written.setScale(Math.max(written.scale(), 0), RoundingMode.UNNECESSARY);
    if (written.signum() == 0 && written.scale() < 0) {
      throw new Unsupported("the number " + written);
    }
    return Term.literal(
        Type.decimal(Math.max(value.precision(), value.scale()), value.scale()), value);
  }
}

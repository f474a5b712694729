package dev.deltarecords.domain.internal.rows;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes values as SQL. Text is escaped, so no value can end its literal. */
public final class Literals {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSSSSS", Locale.ROOT);

  private Literals() {}

  /** Writes a plain value so that it has exactly this type, but for limits on text. */
  public static String of(@Nullable Object value, DataType type) {
    return "CAST(" + untyped(value, type) + " AS " + type.castDdl() + ")";
  }

  private static String untyped(@Nullable Object value, DataType type) {
    if (value == null) {
      return "NULL";
    } else if (type instanceof StructType struct) {
      return IntStream.range(0, struct.fields().size())
          .mapToObj(
              i ->
                  SqlText.literal(struct.fields().get(i).name())
                      + ", "
                      + of(((Object[]) value)[i], struct.fields().get(i).type()))
          .collect(joining(", ", "named_struct(", ")"));
    } else if (type instanceof ArrayType array) {
      return ((List<?>) value)
          .stream().map(item -> of(item, array.element())).collect(joining(", ", "array(", ")"));
    } else if (type instanceof MapType map) {
      return ((Map<?, ?>) value)
          .entrySet().stream()
              .map(
                  entry -> of(entry.getKey(), map.key()) + ", " + of(entry.getValue(), map.value()))
              .collect(joining(", ", "map(", ")"));
    }
    return type == ScalarType.VARIANT ? "parse_json(" + argument(value) + ")" : argument(value);
  }

  /** Puts the arguments in the places of the question marks. */
  static String bind(String sql, List<@Nullable Object> arguments) {
    List<SqlToken> tokens = SqlToken.split(sql);
    int depth = 0;
    for (SqlToken token : tokens) {
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      if (depth < 0 || token.is(";") || token.kind() == SqlToken.Kind.UNTERMINATED) {
        depth = -1;
        break;
      }
    }
    if (depth != 0 || tokens.isEmpty()) {
      throw new IllegalArgumentException(
          "It must be one condition, with every bracket, quote and comment closed.");
    }
    if (tokens.get(0).is("where")
        || IntStream.range(1, tokens.size())
            .anyMatch(i -> tokens.get(i - 1).is("order") && tokens.get(i).is("by"))) {
      throw new IllegalArgumentException(
          "It must be only a condition. Leave out WHERE and ORDER BY, and sort the stream instead.");
    }
    List<SqlToken> marks = tokens.stream().filter(token -> token.is("?")).toList();
    if (marks.size() != arguments.size()) {
      throw new IllegalArgumentException(
          "It needs one argument for each ?, which is "
              + marks.size()
              + ", and has "
              + arguments.size()
              + ".");
    }
    StringBuilder bound = new StringBuilder(sql);
    for (int i = marks.size() - 1; i >= 0; i--) {
      Object argument = arguments.get(i);
      if (argument instanceof Collection<?> items && items.isEmpty()) {
        throw new IllegalArgumentException(
            "Argument " + (i + 1) + " is an empty collection, and IN needs at least one value.");
      }
      Collection<?> values =
          argument instanceof Collection<?> items ? items : Collections.singleton(argument);
      int at = marks.get(i).offset();
      bound.replace(
          at,
          at + 1,
          values.stream()
              .map(value -> "(" + argument(value) + ")")
              .collect(joining(", ", " ", " ")));
    }
    return Expression.declarable(bound.toString());
  }

  private static String argument(@Nullable Object value) {
    if (value == null || value instanceof Boolean || value instanceof Integer) {
      return String.valueOf(value);
    } else if (value instanceof Long || value instanceof Short || value instanceof Byte) {
      return value + (value instanceof Long ? "L" : value instanceof Short ? "S" : "Y");
    } else if (value instanceof Double || value instanceof Float) {
      return "CAST('" + value + "' AS " + (value instanceof Double ? "DOUBLE)" : "FLOAT)");
    } else if (value instanceof BigDecimal number) {
      return number + "BD";
    } else if (value instanceof String || value instanceof UUID) {
      return SqlText.literal(ScalarCodecs.wellFormed(value.toString(), "?"));
    } else if (value instanceof Enum<?> constant) {
      return SqlText.literal(constant.name());
    } else if (value instanceof byte[] bytes) {
      return "X'" + HexFormat.of().formatHex(bytes) + "'";
    } else if (value instanceof LocalDate) {
      return "DATE '" + value + "'";
    } else if (value instanceof LocalDateTime time) {
      return "TIMESTAMP_NTZ '" + TIME.format(time) + "'";
    } else if (value instanceof Instant time) {
      return "TIMESTAMP '"
          + TIME.format(ScalarCodecs.micros(time, "?").atOffset(ZoneOffset.UTC))
          + "Z'";
    } else if (value instanceof OffsetDateTime time) {
      return argument(time.toInstant());
    } else if (value instanceof ZonedDateTime time) {
      return argument(time.toInstant());
    } else if (value instanceof Optional<?> optional) {
      return argument(optional.orElse(null));
    } else if (value instanceof OptionalInt optional) {
      return argument(optional.isEmpty() ? null : optional.getAsInt());
    } else if (value instanceof OptionalLong optional) {
      return argument(optional.isEmpty() ? null : optional.getAsLong());
    } else if (value instanceof OptionalDouble optional) {
      return argument(optional.isEmpty() ? null : optional.getAsDouble());
    }
    throw new IllegalArgumentException(
        "A "
            + value.getClass().getTypeName()
            + " cannot be an argument. Pass one value of a component's type, or a Collection of them for IN.");
  }
}

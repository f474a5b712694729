package dev.deltarecords.domain.internal.rows;

import static dev.deltarecords.domain.internal.rows.Codec.AS_IS;

import dev.deltarecords.domain.internal.JavaScalars;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.ScalarType;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The codecs of the Java types that have nothing inside them. */
final class ScalarCodecs {

  private static final Instant LATEST = Instant.ofEpochSecond(Long.MAX_VALUE / 1_000_000 - 1);
  private static final Instant EARLIEST = Instant.ofEpochSecond(Long.MIN_VALUE / 1_000_000 + 1);

  private ScalarCodecs() {}

  /** Returns nothing if the Java type cannot hold the column's values. */
  static Optional<Codec> of(Class<?> java, DataType type, String path, Consumer<String> jsonCheck) {
    if (type instanceof DecimalType decimal) {
      return java == BigDecimal.class
          ? Optional.of(Codec.of(number -> Values.fit((BigDecimal) number, decimal, path), AS_IS))
          : Optional.empty();
    } else if (type instanceof CharType || type == ScalarType.STRING) {
      return text(java, type, path);
    } else if (type == ScalarType.VARIANT) {
      return variant(java, path, jsonCheck);
    }
    if (!JavaScalars.columnType(java.getTypeName()).equals(Optional.of(type))) {
      return Optional.empty();
    }
    return Optional.of(
        switch ((ScalarType) type) {
          case BINARY ->
              Codec.of(bytes -> ((byte[]) bytes).clone(), bytes -> ((byte[]) bytes).clone());
          case DATE ->
              Codec.of(date -> inRange(date, ((LocalDate) date).toEpochDay(), path), AS_IS);
          case TIMESTAMP ->
              java == Instant.class
                  ? Codec.of(time -> micros((Instant) time, path), AS_IS)
                  : Codec.of(
                      time -> micros(((OffsetDateTime) time).toInstant(), path),
                      value -> ((Instant) value).atOffset(ZoneOffset.UTC));
          case TIMESTAMP_NTZ ->
              Codec.of(
                  time ->
                      LocalDateTime.ofInstant(
                          micros(((LocalDateTime) time).toInstant(ZoneOffset.UTC), path),
                          ZoneOffset.UTC),
                  AS_IS);
          default -> Codec.of(AS_IS, AS_IS);
        });
  }

  private static Object inRange(Object date, long day, String path) {
    if (day != (int) day) {
      throw Values.misfit(path, "is " + date + ", which is beyond the dates that Delta can hold.");
    }
    return date;
  }

  static Instant micros(Instant time, String path) {
    if (time.isAfter(LATEST) || time.isBefore(EARLIEST)) {
      throw Values.misfit(path, "is " + time + ", which is beyond the times that Delta can hold.");
    }
    return time.truncatedTo(ChronoUnit.MICROS);
  }

  private static Optional<Codec> text(Class<?> java, DataType type, String path) {
    UnaryOperator<String> fit =
        type instanceof CharType limit ? text -> Values.fit(text, limit, path) : text -> text;
    boolean padded = type instanceof CharType limit && !limit.varying();
    Function<Object, String> bare =
        value -> padded ? ((String) value).stripTrailing() : (String) value;
    if (java == String.class) {
      return Optional.of(
          Codec.of(
              type instanceof CharType
                  ? text -> fit.apply(wellFormed((String) text, path))
                  : text -> wellFormed((String) text, path),
              AS_IS));
    } else if (java == UUID.class) {
      return Optional.of(
          Codec.of(id -> fit.apply(id.toString()), value -> uuid(bare.apply(value), path)));
    } else if (!java.isEnum()) {
      return Optional.empty();
    }
    Map<String, Object> constants = new HashMap<>();
    Stream.of(java.getEnumConstants())
        .forEach(each -> constants.put(((Enum<?>) each).name(), each));
    return Optional.of(
        Codec.of(
            constant -> fit.apply(((Enum<?>) constant).name()),
            value -> {
              Object constant = constants.get(bare.apply(value));
              if (constant == null) {
                requireUnpadded((String) value, constants.keySet(), path);
                throw Values.misfit(
                    path,
                    "is \""
                        + value
                        + "\", which is no constant of "
                        + java.getSimpleName()
                        + ". Add the constant, or declare a String.");
              }
              return constant;
            }));
  }

  /** A record that does not know of a live {@code CHAR} gets its padding. */
  private static void requireUnpadded(String text, Set<String> constants, String path) {
    if (constants.contains(text.stripTrailing())) {
      throw Values.misfit(
          path,
          "is \""
              + text
              + "\", with padding. If the column is a CHAR, declare it: @Column(type = \"CHAR("
              + text.length()
              + ")\").");
    }
  }

  /** Half a surrogate pair would be stored as a question mark. */
  static String wellFormed(String text, String path) {
    for (int at = 0; at < text.length(); at++) {
      if (Character.isSurrogate(text.charAt(at)) && !isPaired(text, at)) {
        throw Values.misfit(
            path, "has half a surrogate pair at index " + at + ", which UTF-8 cannot hold.");
      }
    }
    return text;
  }

  private static boolean isPaired(String text, int at) {
    return Character.isSupplementaryCodePoint(text.codePointAt(at))
        || Character.isSupplementaryCodePoint(text.codePointBefore(at + 1));
  }

  /** Java's own parser also takes shortened forms, such as {@code 1-2-3-4-5}. */
  private static UUID uuid(String text, String path) {
    try {
      UUID id = UUID.fromString(text);
      if (id.toString().equalsIgnoreCase(text)) {
        return id;
      }
    } catch (IllegalArgumentException malformed) {
      // Reported below.
    }
    throw Values.misfit(path, "is \"" + text + "\", which is not a UUID.");
  }

  private static Optional<Codec> variant(Class<?> java, String path, Consumer<String> jsonCheck) {
    UnaryOperator<Object> encode =
        json -> {
          String text = wellFormed(json.toString(), path);
          try {
            jsonCheck.accept(text);
          } catch (IllegalArgumentException malformed) {
            throw Values.misfit(
                path, "is a VARIANT, so it must hold JSON. " + malformed.getMessage());
          }
          return text;
        };
    if (java == String.class) {
      return Optional.of(Codec.of(encode, AS_IS));
    }
    return JavaScalars.columnType(java.getName())
        .filter(ScalarType.VARIANT::equals)
        .map(node -> Codec.of(encode, jsonReader(java, path)));
  }

  /** By reflection, since the record may use either generation of Jackson. */
  private static UnaryOperator<Object> jsonReader(Class<?> node, String path) {
    try {
      Class<?> mapperClass =
          Class.forName(node.getPackageName() + ".ObjectMapper", true, node.getClassLoader());
      Object mapper = mapperClass.getConstructor().newInstance();
      Method readTree = mapperClass.getMethod("readTree", String.class);
      return json -> {
        try {
          return readTree.invoke(mapper, json);
        } catch (ReflectiveOperationException e) {
          throw Values.misfit(path, "holds JSON that Jackson cannot read: " + e.getCause());
        }
      };
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("Jackson's ObjectMapper cannot be loaded: " + e, e);
    }
  }
}

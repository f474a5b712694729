package dev.deltarecords.local.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.ScalarType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Values as the log spells them, in partition values and in statistics. */
final class LogValues {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSSSSS", Locale.ROOT);

  private LogValues() {}

  static @Nullable String format(@Nullable Object value) {
    if (value instanceof Instant time) {
      return TIME.format(time.atOffset(ZoneOffset.UTC)).replace(' ', 'T') + "Z";
    } else if (value instanceof LocalDateTime time) {
      return TIME.format(time);
    } else if (value instanceof BigDecimal number) {
      return number.toPlainString();
    } else if (value instanceof byte[] bytes) {
      return new String(bytes, UTF_8);
    }
    return value == null ? null : value.toString();
  }

  /**
   * The text may be of a narrower type, from before a widening. A time with no zone is taken for
   * UTC.
   */
  static @Nullable Object parse(@Nullable String text, DataType type) {
    if (text == null || text.isEmpty()) {
      return null;
    } else if (type instanceof DecimalType decimal) {
      return new BigDecimal(text).setScale(decimal.scale(), RoundingMode.UNNECESSARY);
    }
    if (!(type instanceof ScalarType scalar)) {
      return PlainValues.padded(text, type);
    }
    return switch (scalar) {
      case BOOLEAN -> Boolean.valueOf(text);
      case TINYINT -> Byte.valueOf(text);
      case SMALLINT -> Short.valueOf(text);
      case INT -> Integer.valueOf(text);
      case BIGINT -> Long.valueOf(text);
      case FLOAT -> Float.valueOf(text);
      case DOUBLE -> Double.valueOf(text);
      case STRING, VARIANT -> text;
      case BINARY -> text.getBytes(UTF_8);
      case DATE -> LocalDate.parse(text);
      case TIMESTAMP -> time(text).toInstant();
      case TIMESTAMP_NTZ -> time(text).toLocalDateTime();
    };
  }

  private static OffsetDateTime time(String text) {
    String iso = text.replace(' ', 'T');
    String whole = iso.contains("T") ? iso : iso + "T00:00:00";
    return OffsetDateTime.parse(whole.matches(".*T.*[Z+-].*") ? whole : whole + "Z");
  }
}

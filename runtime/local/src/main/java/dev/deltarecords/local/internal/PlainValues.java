package dev.deltarecords.local.internal;

import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** Conversions between a row's values and the forms that files and the log keep them in. */
final class PlainValues {
  private static final long MICROS = 1_000_000;

  private PlainValues() {}

  static Instant instant(long micros) {
    return Instant.ofEpochSecond(
        Math.floorDiv(micros, MICROS), Math.floorMod(micros, MICROS) * 1000);
  }

  static LocalDateTime localTime(long micros) {
    return LocalDateTime.ofInstant(instant(micros), ZoneOffset.UTC);
  }

  static long micros(Instant time) {
    return time.getEpochSecond() * MICROS + time.getNano() / 1000;
  }

  /** Spark pads a {@code CHAR} when it reads one too, in case its writer did not. */
  static String padded(String text, DataType type) {
    return type instanceof CharType limit && !limit.varying()
        ? text + " ".repeat(Math.max(0, limit.length() - text.codePointCount(0, text.length())))
        : text;
  }
}

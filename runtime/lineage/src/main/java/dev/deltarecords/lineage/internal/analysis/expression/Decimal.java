package dev.deltarecords.lineage.internal.analysis.expression;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A decimal type, and the types of arithmetic on it under Spark's default settings. */
record Decimal(int precision, int scale) {
  private static final int MAX_PRECISION = 38;
  private static final int MIN_KEPT_SCALE = 6;
  private static final Pattern NAME = Pattern.compile("decimal\\((\\d{1,2}),(\\d{1,2})\\)");

  static @Nullable Decimal of(JsonNode type) {
    if (!type.asText().startsWith("decimal")) {
      return null;
    }
    Matcher name = NAME.matcher(type.asText());
    return name.matches()
        ? new Decimal(Integer.parseInt(name.group(1)), Integer.parseInt(name.group(2)))
        : null;
  }

  JsonNode plus(Decimal other) {
    return fitted(Math.max(digits(), other.digits()) + 1, Math.max(scale, other.scale));
  }

  JsonNode times(Decimal other) {
    return fitted(digits() + other.digits() + 1, scale + other.scale);
  }

  JsonNode dividedBy(Decimal other) {
    return fitted(digits() + other.scale, Math.max(MIN_KEPT_SCALE, scale + other.precision + 1));
  }

  JsonNode remainder(Decimal other) {
    return fitted(Math.min(digits(), other.digits()), Math.max(scale, other.scale));
  }

  JsonNode sum() {
    return bounded(precision + 10, scale);
  }

  JsonNode average() {
    return bounded(precision + 4, scale + 4);
  }

  JsonNode whole() {
    return bounded(scale == 0 ? precision : digits() + 1, 0);
  }

  JsonNode rounded(int places) {
    int kept = Math.min(scale, places);
    return places < 0
        ? bounded(Math.max(digits() + 1, 1 - places), 0)
        : bounded(digits() + 1 + kept, kept);
  }

  private int digits() {
    return precision - scale;
  }

  /** A result that is too wide gives up decimal places, but not the first six. */
  private static JsonNode fitted(int digits, int scale) {
    return bounded(
        digits + scale,
        digits + scale <= MAX_PRECISION
            ? scale
            : Math.max(MAX_PRECISION - digits, Math.min(scale, MIN_KEPT_SCALE)));
  }

  private static JsonNode bounded(int precision, int scale) {
    return Types.named(
        "decimal("
            + Math.min(precision, MAX_PRECISION)
            + ","
            + Math.min(scale, MAX_PRECISION)
            + ")");
  }
}

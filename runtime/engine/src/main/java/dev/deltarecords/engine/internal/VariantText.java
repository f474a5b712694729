package dev.deltarecords.engine.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;

/** Tells whether a {@code VARIANT} can hold some JSON without changing it. */
public final class VariantText {
  private static final JsonFactory JSON =
      JsonFactory.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  /** A number with more digits, or with an exponent, is stored as a double. */
  private static final int DECIMAL_DIGITS = 38;

  private VariantText() {}

  /** Throws an {@code IllegalArgumentException} that says why it cannot. */
  public static void check(String text) {
    try (JsonParser parser = JSON.createParser(text)) {
      if (parser.nextToken() == null) {
        throw new IllegalArgumentException("It is empty.");
      }
      checkToken(parser);
      while (!parser.getParsingContext().inRoot()) {
        parser.nextToken();
        checkToken(parser);
      }
      if (parser.nextToken() != null) {
        throw new IllegalArgumentException("It has more than one value.");
      }
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(
          "It is not valid JSON: " + e.getOriginalMessage().lines().findFirst().orElse(""), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void checkToken(JsonParser parser) throws IOException {
    JsonToken token = parser.currentToken();
    if (token.isNumeric() && !survives(parser.getText())) {
      throw new IllegalArgumentException(
          "Its number "
              + parser.getText()
              + " would be rounded to a double. Round it first, or write it as a string.");
    } else if (token == JsonToken.VALUE_STRING || token == JsonToken.FIELD_NAME) {
      String text = parser.getText();
      if (!new String(text.getBytes(UTF_8), UTF_8).equals(text)) {
        throw new IllegalArgumentException(
            "It escapes half a surrogate pair, which UTF-8 cannot hold.");
      }
    }
  }

  private static boolean survives(String text) {
    BigDecimal number = new BigDecimal(text);
    if (text.indexOf('e') < 0
        && text.indexOf('E') < 0
        && Math.max(number.precision(), number.scale()) <= DECIMAL_DIGITS) {
      return true;
    }
    double stored = Double.parseDouble(text);
    // Programs print a double with the fewest digits that tell it apart, or with a fixed number.
    MathContext digits = new MathContext(number.stripTrailingZeros().precision());
    return Double.isFinite(stored)
        && (BigDecimal.valueOf(stored).compareTo(number) == 0
            || new BigDecimal(stored, digits).compareTo(number) == 0);
  }
}

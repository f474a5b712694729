package dev.deltarecords.local.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.UUID;
import org.apache.parquet.variant.Variant;
import org.apache.parquet.variant.VariantArrayBuilder;
import org.apache.parquet.variant.VariantBuilder;
import org.apache.parquet.variant.VariantObjectBuilder;

/**
 * Converts between JSON text and the binary form of a {@code VARIANT}, as Spark's {@code
 * parse_json} and {@code to_json} do.
 */
final class Variants {
  private static final JsonFactory JSON = new JsonFactory();
  private static final int MOST_DIGITS = 38;
  private static final DateTimeFormatter TIME =
      new java.time.format.DateTimeFormatterBuilder()
          .append(DateTimeFormatter.ISO_LOCAL_DATE)
          .appendLiteral(' ')
          .append(DateTimeFormatter.ISO_LOCAL_TIME)
          .toFormatter(Locale.ROOT);

  private Variants() {}

  /** Returns the value and the metadata. */
  static Object[] encode(String json) {
    try (JsonParser parser = JSON.createParser(json)) {
      VariantBuilder builder = new VariantBuilder();
      parser.nextToken();
      append(parser, builder);
      Variant variant = builder.build();
      return new Object[] {bytes(variant.getValueBuffer()), bytes(variant.getMetadataBuffer())};
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] bytes(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.duplicate().get(bytes);
    return bytes;
  }

  private static void append(JsonParser parser, VariantBuilder builder) throws IOException {
    switch (parser.currentToken()) {
      case START_OBJECT -> {
        VariantObjectBuilder object = builder.startObject();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
          object.appendKey(parser.currentName());
          parser.nextToken();
          append(parser, object);
        }
        builder.endObject();
      }
      case START_ARRAY -> {
        VariantArrayBuilder array = builder.startArray();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          append(parser, array);
        }
        builder.endArray();
      }
      case VALUE_STRING -> builder.appendString(parser.getText());
      case VALUE_TRUE, VALUE_FALSE -> builder.appendBoolean(parser.getBooleanValue());
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> appendNumber(parser, builder);
      default -> builder.appendNull();
    }
  }

  private static void appendNumber(JsonParser parser, VariantBuilder builder) throws IOException {
    BigDecimal number = parser.getText().matches("[-0-9.]+") ? parser.getDecimalValue() : null;
    if (number == null || Math.max(number.precision(), number.scale()) > MOST_DIGITS) {
      builder.appendDouble(parser.getDoubleValue());
    } else if (number.scale() == 0 && number.toBigInteger().bitLength() < Long.SIZE) {
      builder.appendLong(number.longValue());
    } else {
      builder.appendDecimal(number);
    }
  }

  static String decode(ByteBuffer value, ByteBuffer metadata) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      write(new Variant(bytes(value), bytes(metadata)), json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(Variant variant, JsonGenerator json) throws IOException {
    switch (variant.getType()) {
      case OBJECT -> {
        json.writeStartObject();
        for (int i = 0; i < variant.numObjectElements(); i++) {
          Variant.ObjectField field = variant.getFieldAtIndex(i);
          json.writeFieldName(field.key);
          write(field.value, json);
        }
        json.writeEndObject();
      }
      case ARRAY -> {
        json.writeStartArray();
        for (int i = 0; i < variant.numArrayElements(); i++) {
          write(variant.getElementAtIndex(i), json);
        }
        json.writeEndArray();
      }
      case NULL -> json.writeNull();
      case BOOLEAN -> json.writeBoolean(variant.getBoolean());
      case BYTE, SHORT, INT, LONG -> json.writeNumber(variant.getLong());
      case FLOAT -> json.writeNumber(variant.getFloat());
      case DOUBLE -> json.writeNumber(variant.getDouble());
      case DECIMAL4, DECIMAL8, DECIMAL16 ->
          json.writeNumber(variant.getDecimal().stripTrailingZeros().toPlainString());
      case STRING -> json.writeString(variant.getString());
      case BINARY -> json.writeBinary(bytes(variant.getBinary()));
      case UUID -> json.writeString(variant.getUUID().toString());
      case DATE -> json.writeString(LocalDate.ofEpochDay(variant.getInt()).toString());
      case TIMESTAMP_TZ ->
          json.writeString(TIME.format(PlainValues.localTime(variant.getLong())) + "+00:00");
      case TIMESTAMP_NTZ -> json.writeString(TIME.format(PlainValues.localTime(variant.getLong())));
      default ->
          throw new IOException(
              "A VARIANT holds a " + variant.getType() + ", which JSON has no form for.");
    }
  }
}

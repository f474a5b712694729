package dev.deltarecords.lineage.internal.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads JSON with errors meant for people, and writes it the same way on every platform. */
public final class Json {
  /** How deep arrays and objects may nest. A subquery costs about four levels. */
  public static final int MAX_NESTING = 1_000;

  private static final ObjectMapper MAPPER =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder()
                      .maxNestingDepth(MAX_NESTING)
                      .maxStringLength(Integer.MAX_VALUE)
                      .build())
              .build());

  private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

  private Json() {}

  /**
   * Parses exactly one JSON value. Jackson detects the encoding, and skips a byte-order mark.
   *
   * @throws InputException if the content is anything else
   */
  public static JsonNode read(byte[] content) {
    try (JsonParser parser = MAPPER.createParser(content)) {
      if (parser.nextToken() == null) {
        throw new InputException("The input is empty.");
      }
      JsonNode value = MAPPER.readTree(parser);
      if (parser.nextToken() != null) {
        throw new InputException(
            "More follows the first JSON value"
                + at(parser.currentTokenLocation())
                + ". Keep one to a file.");
      }
      return value;
    } catch (StreamConstraintsException e) {
      throw new InputException(
          e.getOriginalMessage().contains("nesting")
              ? "The JSON nests deeper than the limit of " + MAX_NESTING + " levels."
              : "The JSON holds a key or number of unreasonable length.",
          e);
    } catch (JsonProcessingException e) {
      JsonLocation location = e.getLocation();
      throw new InputException(
          e.getOriginalMessage().contains("end-of-input")
              ? "The JSON is truncated: it ends" + at(location) + " with a value still open."
              : "The input is not valid JSON" + at(location) + ": " + e.getOriginalMessage() + ".",
          e);
    } catch (IOException e) {
      throw new InputException("The input is not text in UTF-8 or UTF-16.", e);
    }
  }

  /** Returns decoded JSON, made of maps and lists, as a tree. */
  public static JsonNode tree(Object decoded) {
    try {
      return decoded instanceof JsonNode tree ? tree : MAPPER.valueToTree(decoded);
    } catch (IllegalArgumentException e) {
      throw new InputException("The input holds values that are not JSON.", e);
    }
  }

  /** Returns an object node as maps and lists. */
  public static Map<?, ?> map(JsonNode object) {
    return MAPPER.convertValue(object, Map.class);
  }

  /** Writes maps, lists or a tree with so many spaces per level; 0 gives a single line. */
  public static String write(Object value, int indent) {
    if (indent < 0) {
      throw new IllegalArgumentException("The indent must not be negative, but is " + indent + ".");
    }
    try {
      String json =
          (indent == 0 ? MAPPER.writer() : MAPPER.writer(printer(indent)))
              .writeValueAsString(value);
      // Unescaped, half a surrogate pair would turn into "?" on its way to a file.
      return LONE_SURROGATE
          .matcher(json)
          .replaceAll(
              half -> String.format(Locale.ROOT, "\\\\u%04x", (int) half.group().charAt(0)));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static DefaultPrettyPrinter printer(int indent) {
    DefaultIndenter indenter = new DefaultIndenter(" ".repeat(indent), "\n");
    return new DefaultPrettyPrinter(
            Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("")
                .withObjectEmptySeparator(""))
        .withArrayIndenter(indenter)
        .withObjectIndenter(indenter);
  }

  private static String at(@Nullable JsonLocation location) {
    return location == null
        ? ""
        : " at line " + location.getLineNr() + ", column " + location.getColumnNr();
  }
}

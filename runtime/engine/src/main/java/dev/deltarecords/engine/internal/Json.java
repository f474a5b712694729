package dev.deltarecords.engine.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.deltarecords.domain.internal.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A JSON value and where it stands in its document. Reading is strict: whatever is not as expected
 * throws an {@link IllegalArgumentException} that names the place. An absent or null value reads as
 * an empty list or map.
 */
public final class Json {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

  private final JsonNode node;
  private final String document;
  private final String path;

  private Json(JsonNode node, String document, String path) {
    this.node = node;
    this.document = document;
    this.path = path;
  }

  /** Writes maps, lists and scalars, indented, with the same line ends on every system. */
  public static String write(Object value) {
    DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
    return written(
        MAPPER.writer(
            new DefaultPrettyPrinter().withObjectIndenter(indenter).withArrayIndenter(indenter)),
        value);
  }

  /** Writes maps, lists and scalars on one line. */
  public static String writeCompact(Object value) {
    return written(MAPPER.writer(), value);
  }

  private static String written(ObjectWriter writer, Object value) {
    try {
      return encodable(writer.writeValueAsString(value));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Escapes half a surrogate pair, which would turn into "?" on its way to a file. */
  private static String encodable(String json) {
    return LONE_SURROGATE
        .matcher(json)
        .replaceAll(half -> "\\\\u" + HexFormat.of().toHexDigits(half.group().charAt(0)));
  }

  /** Parses text. {@code document} names it in errors, such as "The snapshot". */
  public static Json parse(String text, String document) {
    return parse(text.getBytes(UTF_8), document);
  }

  /** Parses UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. */
  public static Json parse(byte[] bytes, String document) {
    try {
      JsonNode root = MAPPER.readTree(bytes);
      if (root.isMissingNode()) {
        throw new IllegalArgumentException(document + " is empty.");
      }
      return new Json(root, document, "");
    } catch (StreamConstraintsException e) {
      throw new IllegalArgumentException(
          document
              + " is beyond a limit: "
              + String.valueOf(e.getOriginalMessage()).replaceFirst(", from `.*`", "")
              + ". Check that it is the right file.",
          e);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String place =
          at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
      String reason = String.valueOf(e.getOriginalMessage());
      boolean truncated =
          e instanceof JsonEOFException || reason.startsWith("Unexpected end-of-input");
      throw new IllegalArgumentException(
          document
              + (truncated
                  ? " is cut short" + place + "."
                  : " is not valid JSON" + place + ": " + reason.lines().findFirst().orElse("")),
          e);
    } catch (IOException e) {
      throw new IllegalArgumentException(document + " is not text in UTF-8 or UTF-16.", e);
    }
  }

  /** Refuses a document whose {@code format_version} this release does not know. */
  public void requireFormat(int newest) {
    long version = get("format_version").number();
    if (version > newest) {
      throw new IllegalArgumentException(
          document
              + " has format version "
              + version
              + ", but this release reads only up to "
              + newest
              + ". Upgrade Delta Records.");
    }
    if (version < 1) {
      throw get("format_version").invalid("must be at least 1");
    }
  }

  /** Refuses an object with any other field, since a misspelled one would read as absent. */
  public void allowOnly(String... fields) {
    List<String> known = List.of(fields);
    for (String field : fields().keySet()) {
      if (!known.contains(field)) {
        String hint = Names.didYouMean(field, known);
        throw new IllegalArgumentException(
            get(field).invalid("is not a known field").getMessage()
                + (hint.isEmpty()
                    ? " The known ones are " + String.join(", ", known) + "."
                    : hint));
      }
    }
  }

  /** Whether there is a value other than null. */
  public boolean isPresent() {
    return !node.isMissingNode() && !node.isNull();
  }

  /** Whether this is a string. */
  public boolean isText() {
    return node.isTextual();
  }

  /** Returns a field of this object, present or not. */
  public Json get(String field) {
    expect(node.isObject(), "an object");
    return new Json(node.path(field), document, path.isEmpty() ? field : path + "." + field);
  }

  /** Returns this string. */
  public String text() {
    expect(node.isTextual(), "a string");
    return node.textValue();
  }

  /** Returns this string, or the fallback if there is no value. */
  public String textOr(String fallback) {
    return isPresent() ? text() : fallback;
  }

  /** Converts this string. The place is added to the converter's complaint. */
  public <T> T as(Function<String, T> converter) {
    String text = text();
    try {
      return converter.apply(text);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          document + " is invalid at " + path + ". " + e.getMessage(), e);
    }
  }

  /** Returns the constant that this string names. */
  public <E extends Enum<E>> E constant(Class<E> type) {
    List<E> constants = List.of(type.getEnumConstants());
    String name = text();
    return constants.stream()
        .filter(constant -> constant.name().equals(name))
        .findFirst()
        .orElseThrow(() -> invalid("must be one of " + constants));
  }

  /** Returns this boolean, or the fallback if there is no value. */
  public boolean flagOr(boolean fallback) {
    expect(!isPresent() || node.isBoolean(), "true or false");
    return isPresent() ? node.booleanValue() : fallback;
  }

  /** Returns this whole number. */
  public long number() {
    expect(node.isIntegralNumber() && node.canConvertToLong(), "a whole number");
    return node.longValue();
  }

  /** Returns this value, which must be present. */
  public Json required() {
    expect(isPresent(), "present");
    return this;
  }

  /** Returns the items of this list. */
  public List<Json> items() {
    expect(!isPresent() || node.isArray(), "a list");
    return IntStream.range(0, node.size())
        .mapToObj(i -> new Json(node.get(i), document, path + "[" + i + "]"))
        .toList();
  }

  /** Returns this list of strings. */
  public List<String> texts() {
    return items().stream().map(Json::text).toList();
  }

  /** Returns the fields of this object, in order. */
  public Map<String, Json> fields() {
    expect(!isPresent() || node.isObject(), "an object");
    Map<String, Json> fields = new LinkedHashMap<>();
    node.fieldNames().forEachRemaining(field -> fields.put(field, get(field)));
    return fields;
  }

  /** Returns this object of strings. */
  public Map<String, String> textMap() {
    Map<String, String> texts = new LinkedHashMap<>();
    fields().forEach((field, value) -> texts.put(field, value.text()));
    return texts;
  }

  /** Returns an error about this value. */
  public IllegalArgumentException invalid(String complaint) {
    return new IllegalArgumentException(
        document
            + " is invalid: "
            + (path.isEmpty() ? "its content" : path)
            + " "
            + complaint
            + ".");
  }

  private void expect(boolean holds, String what) {
    if (!holds) {
      throw invalid(isPresent() ? "must be " + what : "is missing");
    }
  }
}

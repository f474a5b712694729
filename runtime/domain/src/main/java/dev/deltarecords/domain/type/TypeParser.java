package dev.deltarecords.domain.type;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.internal.SqlToken.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Reads Spark DDL types by recursive descent. */
final class TypeParser {

  private static final Map<String, ScalarType> SCALARS = scalars();

  private final String text;
  private final boolean observed;
  private final List<SqlToken> tokens;
  private int next;

  private TypeParser(String text, boolean observed) {
    this.text = text;
    this.observed = observed;
    this.tokens = SqlToken.split(text);
  }

  static DataType declared(String text) {
    return parse(text, false);
  }

  static DataType observed(String text) {
    return parse(text, true);
  }

  private static DataType parse(String text, boolean observed) {
    ScalarType scalar = SCALARS.get(Names.lower(text));
    if (scalar != null) {
      return scalar;
    }
    TypeParser parser = new TypeParser(text, observed);
    DataType type = parser.type(0);
    if (parser.next < parser.tokens.size()) {
      throw parser.expected("the end");
    }
    return type;
  }

  private DataType type(int depth) {
    if (depth > Nesting.MAX_DEPTH) {
      throw invalid("it is nested more than " + Nesting.MAX_DEPTH + " levels deep.");
    }
    String word = take("a type", token -> token.kind() == Kind.WORD).text();
    return switch (Names.lower(word)) {
      case "decimal", "dec", "numeric" -> decimal();
      case "array" -> array(depth + 1);
      case "map" -> map(depth + 1);
      case "struct" -> struct(depth + 1);
      case "char", "character", "varchar" -> boundedString(word);
      case "string" -> collation();
      case "opaque" -> opaque();
      case "void" -> new OpaqueType("void");
      default -> scalar(word);
    };
  }

  private DataType scalar(String word) {
    ScalarType scalar = SCALARS.get(Names.lower(word));
    if (scalar == null) {
      List<String> known =
          new ArrayList<>(List.of("DECIMAL", "VARCHAR", "CHAR", "ARRAY", "MAP", "STRUCT"));
      Arrays.stream(ScalarType.values()).map(ScalarType::ddl).forEach(known::add);
      throw invalid(word + " is not a supported type." + Names.didYouMean(word, known));
    }
    return scalar;
  }

  private DataType decimal() {
    if (!accept("(")) {
      return new DecimalType(10, 0);
    }
    DecimalType type = new DecimalType(number(), accept(",") ? number() : 0);
    expect(")");
    return type;
  }

  private DataType array(int depth) {
    expect("<");
    ArrayType type = new ArrayType(type(depth));
    expect(">");
    return type;
  }

  private DataType map(int depth) {
    expect("<");
    DataType key = type(depth);
    expect(",");
    MapType type = new MapType(key, type(depth));
    expect(">");
    return type;
  }

  private DataType struct(int depth) {
    expect("<");
    List<StructField> fields = new ArrayList<>();
    while (!accept(">")) {
      if (!fields.isEmpty() && !accept(",")) {
        throw expected("\",\" or \">\"");
      }
      fields.add(field(depth));
    }
    return new StructType(fields);
  }

  private StructField field(int depth) {
    String name = take("a field name", token -> token.kind() == Kind.WORD || token.isName()).text();
    accept(":");
    StructField field = StructField.of(name, type(depth));
    if (accept("not")) {
      expect("null");
      field = field.notNull();
    }
    if (accept("comment")) {
      field = field.withComment(text("a quoted comment"));
    }
    return field;
  }

  private DataType boundedString(String word) {
    expect("(");
    CharType bounded = new CharType(number(), Names.same(word, "varchar"));
    expect(")");
    DataType plain = collation();
    return observed ? plain : bounded;
  }

  private DataType opaque() {
    expect("(");
    OpaqueType type = new OpaqueType(text("a quoted name"));
    expect(")");
    return type;
  }

  private String text(String what) {
    return SqlText.unquote(
        take(
                what,
                token -> token.kind() == Kind.STRING && !Character.isLetter(token.text().charAt(0)))
            .text());
  }

  private DataType collation() {
    if (accept("collate") && !accept("utf8_binary")) {
      throw invalid("the only supported collation is UTF8_BINARY.");
    }
    return ScalarType.STRING;
  }

  private int number() {
    return Integer.parseInt(
        take("a number", token -> token.kind() == Kind.WORD && token.text().matches("[0-9]{1,9}"))
            .text());
  }

  private boolean accept(String wordOrSymbol) {
    boolean found = next < tokens.size() && tokens.get(next).is(wordOrSymbol);
    next += found ? 1 : 0;
    return found;
  }

  private void expect(String wordOrSymbol) {
    if (!accept(wordOrSymbol)) {
      throw expected("\"" + wordOrSymbol + "\"");
    }
  }

  private SqlToken take(String what, Predicate<SqlToken> wanted) {
    if (next == tokens.size() || !wanted.test(tokens.get(next))) {
      throw expected(what);
    }
    return tokens.get(next++);
  }

  private IllegalArgumentException expected(String what) {
    return invalid(
        next == tokens.size()
            ? "it ends where " + what + " should follow."
            : "expected " + what + " at character " + (tokens.get(next).offset() + 1) + ".");
  }

  private IllegalArgumentException invalid(String reason) {
    String shown = text.length() > 120 ? text.substring(0, 120) + "…" : text;
    return new IllegalArgumentException("Cannot read the type \"" + shown + "\": " + reason);
  }

  private static Map<String, ScalarType> scalars() {
    Map<String, ScalarType> scalars =
        new HashMap<>(
            Map.of(
                "byte", ScalarType.TINYINT,
                "short", ScalarType.SMALLINT,
                "integer", ScalarType.INT,
                "long", ScalarType.BIGINT,
                "real", ScalarType.FLOAT,
                "timestamp_ltz", ScalarType.TIMESTAMP));
    for (ScalarType type : ScalarType.values()) {
      scalars.put(Names.lower(type.ddl()), type);
    }
    return Map.copyOf(scalars);
  }
}

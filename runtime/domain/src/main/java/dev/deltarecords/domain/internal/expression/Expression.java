package dev.deltarecords.domain.internal.expression;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A SQL expression, parsed once, with its names resolved against a table's columns. */
public final class Expression {
  private static final Pattern NEEDS_NO_QUOTES =
      Pattern.compile("(?!(?i:null|true|false)$)[\\p{L}_][\\p{L}\\p{N}_]*");

  private static final List<String> HAVE_LENIENT_TWINS =
      List.of("cast", "to_timestamp", "to_number", "parse_json");

  private final String text;
  private final Tokens tokens;
  private final NameScan scan;
  private final Node tree;
  private final BitSet caseSensitive;
  private final List<Node.Reference> references;
  private final int[] starts;

  private Expression(String text, Function<String, Optional<DataType>> columnTypes) {
    this.text = text;
    this.tokens = new Tokens(SqlToken.withoutComments(text));
    this.scan = new NameScan(tokens);
    Parser parser = new Parser(new Cursor(text, tokens), scan, new Scope(columnTypes, Set.of()));
    this.tree = parser.parse();
    this.caseSensitive = parser.caseSensitive();
    List<Node.Reference> found = new ArrayList<>();
    collect(tree, found);
    this.references = List.copyOf(found);
    this.starts = found.stream().mapToInt(parser::startOf).toArray();
  }

  /** Reads any text. {@code columnTypes} finds a column's type by its name, in any case. */
  public static Expression parse(String text, Function<String, Optional<DataType>> columnTypes) {
    return new Expression(text, columnTypes);
  }

  /** Reads any text as an expression over a table's columns. */
  public static Expression parse(String text, Table table) {
    return parse(text, name -> table.column(name).map(Column::type));
  }

  /** Reads any text as an expression that has no columns to name. */
  public static Expression constant(String text) {
    return parse(text, name -> Optional.empty());
  }

  private static void collect(Node node, List<Node.Reference> found) {
    if (node instanceof Node.Reference reference) {
      found.add(reference);
    }
    node.children().forEach(child -> collect(child, found));
  }

  /** Returns the root of the tree. */
  public Node tree() {
    return tree;
  }

  /** Returns the columns and fields that it reads, or may read, in the order of the text. */
  public List<Node.Reference> references() {
    return references;
  }

  /**
   * Returns the text with other names.
   *
   * @param renaming gives what is to stand for the first parts of a reference's path
   */
  public String withNames(Function<Node.Reference, List<String>> renaming) {
    Map<Integer, String> replacements = new HashMap<>();
    for (int i = 0; i < starts.length; i++) {
      List<String> parts = renaming.apply(references.get(i));
      for (int step = 0; step < parts.size(); step++) {
        int token = starts[i] + 2 * step;
        if (!parts.get(step).equals(tokens.get(token).text())) {
          replacements.put(token, SqlText.identifier(parts.get(step)));
        }
      }
    }
    return replacing(replacements);
  }

  /** Returns the text with casts and parsers that give null for a bad value, and do not fail. */
  public String lenient() {
    Map<Integer, String> replacements = new HashMap<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.is(i + 1, "(")
          && !tokens.is(i - 1, ".")
          && HAVE_LENIENT_TWINS.stream().anyMatch(tokens.get(i)::is)) {
        replacements.put(i, "try_" + tokens.get(i).text());
      }
    }
    return replacing(replacements);
  }

  private String replacing(Map<Integer, String> replacements) {
    StringBuilder result = new StringBuilder(text);
    for (int i = tokens.size() - 1; i >= 0; i--) {
      String replacement = replacements.get(i);
      if (replacement != null) {
        SqlToken token = tokens.get(i);
        String written =
            token.kind() == SqlToken.Kind.QUOTED_NAME
                ? SqlText.identifier(token.text())
                : token.text();
        result.replace(token.offset(), token.offset() + written.length(), replacement);
      }
    }
    return result.toString();
  }

  /** Returns what its tokens alone tell of its names. */
  public NameScan scan() {
    return scan;
  }

  /**
   * Whether changing the column or field at {@code path} could break this expression. Reading
   * anything in an array or a map counts as reading all of it.
   */
  public boolean uses(ColumnPath path) {
    return references.stream()
        .anyMatch(used -> used.path().startsWith(path) || path.startsWith(used.path()));
  }

  /**
   * Whether two expressions differ only in what catalogs respell: spacing, the case of keywords and
   * names, needless backticks, outer brackets and how a string's value is written.
   */
  public static boolean same(String left, String right) {
    return left.equals(right) || constant(left).normalized().equals(constant(right).normalized());
  }

  /** Returns one spelling for all those that are {@link #same}. */
  public static String normalized(String text) {
    return text.isEmpty() ? "" : String.join(" ", constant(text).normalized());
  }

  /**
   * Returns a catalog's expression as a record may write it: with no comments, and with no "${" for
   * Spark to substitute.
   */
  public static String declarable(String text) {
    StringBuilder rest = new StringBuilder(text);
    List<SqlToken> tokens = SqlToken.split(text);
    for (int i = tokens.size() - 1; i >= 0; i--) {
      SqlToken token = tokens.get(i);
      int end = token.offset() + token.text().length();
      if (token.kind() == SqlToken.Kind.COMMENT) {
        rest.replace(token.offset(), end, " ");
      } else if (token.kind() == SqlToken.Kind.STRING) {
        rest.replace(token.offset(), end, token.text().replace("${", "$\\{"));
      }
    }
    return rest.toString().strip();
  }

  private List<String> normalized() {
    int from = 0;
    int to = tokens.size();
    while (from + 1 < to && tokens.is(from, "(") && tokens.after(from) == to) {
      from++;
      to--;
    }
    return IntStream.range(from, to).mapToObj(this::normalized).toList();
  }

  private String normalized(int index) {
    SqlToken token = tokens.get(index);
    if (token.kind() == SqlToken.Kind.STRING) {
      boolean raw = Character.isLetter(token.text().charAt(0));
      return raw ? token.text() : "'" + SqlText.unquote(token.text());
    }
    String name = caseSensitive.get(index) ? token.text() : Names.lower(token.text());
    boolean quotesMatter =
        token.kind() == SqlToken.Kind.QUOTED_NAME && !NEEDS_NO_QUOTES.matcher(name).matches();
    return quotesMatter ? SqlText.identifier(name) : name;
  }

  /** Says why the text could break out of the statement around it, with the remedy. */
  public Optional<String> fault() {
    if (tokens.size() == 0) {
      return Optional.of("is blank. Write an expression");
    }
    if (tokens.is(tokens.size() - 1, SqlToken.Kind.UNTERMINATED)) {
      return Optional.of("leaves a quote open. Close it");
    }
    if (SqlToken.split(text).stream()
        .anyMatch(token -> token.kind() == SqlToken.Kind.COMMENT || token.is(";"))) {
      return Optional.of("holds a comment or a semicolon. Remove it");
    }
    if (text.contains("${")) {
      return Optional.of(
          "holds \"${\", which Spark would substitute. Inside a string, put a backslash before the brace");
    }
    if (!tokens.isBalanced()) {
      return Optional.of("has a bracket without a partner. Balance the brackets");
    }
    for (int i = 0; i < tokens.size(); i = tokens.after(i)) {
      if (tokens.is(i, ",")) {
        return Optional.of("is a list. Join its parts with AND or OR");
      }
    }
    return Optional.empty();
  }
}

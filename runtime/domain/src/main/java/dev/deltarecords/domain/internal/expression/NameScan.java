package dev.deltarecords.domain.internal.expression;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds names from tokens alone, with no grammar. It serves text that the parser does not know.
 *
 * <p>The first release judged all expressions this way, so this also marks out what {@code build()}
 * may refuse. It must never become surer of a name than it is.
 */
public final class NameScan {
  /** Words that may stand in an expression without being a column or a function call. */
  private static final Set<String> KEYWORDS =
      Set.of(
          """
          all and any as between both by case collate current_catalog current_database \
          current_date current_schema current_time current_timestamp current_user distinct div \
          else end escape false for from ilike in interval is leading like not null or placing \
          regexp rlike session_user some then to trailing true unknown user when year years \
          quarter month months week weeks day days dayofyear dayofweek hour hours minute minutes \
          second seconds millisecond milliseconds microsecond microseconds"""
              .split(" ", -1));

  private final Tokens tokens;
  private final Set<String> lambdaParameters = new HashSet<>();
  private final BitSet inType = new BitSet();

  /** Takes tokens without comments. */
  public NameScan(List<SqlToken> tokens) {
    this(new Tokens(tokens));
  }

  NameScan(Tokens tokens) {
    this.tokens = tokens;
    for (int i = 1; i < tokens.size(); i++) {
      if (tokens.is(i, "-") && tokens.is(i + 1, ">")) {
        int j = i - 1;
        do {
          lambdaParameters.add(Names.lower(tokens.get(j--).text()));
        } while (tokens.is(i - 1, ")") && j >= 0 && !tokens.is(j, "("));
      }
    }
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.is(i, "as") && !inType.get(i)) {
        int end = i;
        while (end < tokens.size() && !tokens.is(end, ")")) {
          end = tokens.after(end);
        }
        inType.set(i, end);
      }
    }
  }

  /** Returns every dotted name that could be a column or field. Keywords may be among them. */
  public List<ColumnPath> paths() {
    return starts(0, tokens.size()).mapToObj(this::pathAt).toList();
  }

  /** Whether this name stands where nothing but a column can. */
  public boolean isSureOf(String name) {
    return starts(0, tokens.size()).anyMatch(i -> isSure(i) && tokens.get(i).text().equals(name));
  }

  /** Whether there is a lambda, such as {@code x -> x > 0}. */
  public boolean hasLambda() {
    return !lambdaParameters.isEmpty();
  }

  /** Returns where the dotted names between two positions start. */
  IntStream starts(int from, int to) {
    return IntStream.range(from, to)
        .filter(
            i ->
                tokens.isName(i)
                    && !tokens.is(i - 1, ".")
                    && !tokens.is(i + 1, "(")
                    && !tokens.isString(i + 1));
  }

  ColumnPath pathAt(int start) {
    List<String> parts = new ArrayList<>(List.of(tokens.get(start).text()));
    for (int i = start + 2; tokens.is(i - 1, ".") && tokens.isName(i); i += 2) {
      parts.add(tokens.get(i).text());
    }
    return new ColumnPath(parts);
  }

  /** Whether the name that starts here can only be a column. */
  boolean isSure(int start) {
    SqlToken token = tokens.get(start);
    String lower = Names.lower(token.text());
    boolean keyword = token.kind() == SqlToken.Kind.WORD && KEYWORDS.contains(lower);
    // A collation, a date part, a step of a JSON path or the type after "::".
    boolean syntax =
        tokens.is(start - 1, "collate")
            || tokens.is(start - 2, "extract")
            || tokens.is(start - 1, ":");
    return !keyword && !syntax && !inType.get(start) && !lambdaParameters.contains(lower);
  }
}

package dev.deltarecords.sql.internal.limit;

import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.plan.AddCheck;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the parser of open-source Delta for Spark gets wrong. */
public final class SparkLimits {
  public static final List<Rule> ALL =
      Limits.with(
          DeltaLimits.OPEN_SOURCE,
          SparkLimits::emojiInClusteredTable,
          Limits.each(AddCheck.class, (diff, check) -> splitToken(check)));

  private static final Set<String> SPLIT_OPERATORS = Set.of("->", "::", "<<", ">>");

  private SparkLimits() {}

  /** The parser misplaces {@code CLUSTER BY} after such a character, and names have no escapes. */
  private static List<ValidationFailure> emojiInClusteredTable(TableDiff diff) {
    DesiredTable table = diff.desired();
    if (diff.observed().isPresent() || table.clusteredBy().isEmpty()) {
      return List.of();
    }
    return Stream.concat(
            Stream.of(table.name().toString()),
            table.columns().stream().map(column -> column.name() + " " + column.type()))
        .filter(name -> name.chars().anyMatch(c -> Character.isSurrogate((char) c)))
        .map(
            name ->
                Limits.refusal(
                    "clustering",
                    "Spark cannot create a clustered table with an emoji or a like character in a name, as in "
                        + name
                        + ". Sync once without \"clusteredBy\", then add it."))
        .toList();
  }

  /**
   * The parser puts spaces between the tokens of a CHECK, by a grammar of its own that lacks some
   * of Spark's tokens. Those fall apart, and the statement fails.
   */
  private static Optional<String> splitToken(AddCheck check) {
    String sql = check.expression();
    for (SqlToken token : SqlToken.split(sql)) {
      String start = sql.substring(token.offset(), Math.min(token.offset() + 2, sql.length()));
      boolean rawString =
          token.kind() == SqlToken.Kind.STRING && Character.isLetter(start.charAt(0));
      if (rawString || SPLIT_OPERATORS.contains(start)) {
        return Optional.of(
            "Open-source Delta cannot add CHECK "
                + check.name()
                + ", because its parser splits "
                + start
                + " in two. Write the @Check without lambdas, ::, shifts and raw strings: with CAST, shiftleft or array_min, for instance.");
      }
    }
    return Optional.empty();
  }
}

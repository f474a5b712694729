package dev.deltarecords.sql.internal;

import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.plan.AddCheck;
import dev.deltarecords.engine.internal.rule.Refusals;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.Optional;
import java.util.Set;

/**
 * Open-source Delta puts spaces between the tokens of a CHECK that it adds, by a grammar of its own
 * that lacks some of Spark's. Those fall apart, and the statement fails.
 */
final class RespacedChecks {
  static final Rule RULE =
      Refusals.each(
          ValidationFailure.NOT_SUPPORTED_BY_BACKEND,
          AddCheck.class,
          (diff, check) -> torn(check).isPresent(),
          (diff, check) ->
              "Open-source Delta cannot add CHECK "
                  + check.name()
                  + ", because its parser splits "
                  + torn(check).orElseThrow()
                  + " in two. Write the @Check without lambdas, ::, shifts and raw strings: with CAST, shiftleft or array_min, for instance.");

  private static final Set<String> OPERATORS = Set.of("->", "::", "<<", ">>");

  private RespacedChecks() {}

  private static Optional<String> torn(AddCheck check) {
    String sql = check.expression();
    for (SqlToken token : SqlToken.split(sql)) {
      String start = sql.substring(token.offset(), Math.min(token.offset() + 2, sql.length()));
      boolean rawString =
          token.kind() == SqlToken.Kind.STRING && Character.isLetter(start.charAt(0));
      if (rawString || OPERATORS.contains(start)) {
        return Optional.of(start);
      }
    }
    return Optional.empty();
  }
}

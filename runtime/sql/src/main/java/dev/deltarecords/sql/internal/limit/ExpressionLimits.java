package dev.deltarecords.sql.internal.limit;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.internal.evaluation.Verdicts;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.AddCheck;
import dev.deltarecords.domain.plan.Drift;
import dev.deltarecords.domain.plan.FillColumn;
import dev.deltarecords.domain.plan.FillColumns;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.plan.SetColumnDefault;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What Spark and Delta would make of the expressions that a plan stores. */
public final class ExpressionLimits {
  private static final Set<String> SPLIT_OPERATORS = Set.of("->", "<<", ">>");

  private ExpressionLimits() {}

  /**
   * @param what the expression and its place, as the subject of a sentence
   */
  private record Judged(String subject, String what, Verdicts.Verdict verdict) {}

  /**
   * Refuses what Spark would. Nothing else stands between these and a table that it cannot write.
   */
  static List<ValidationFailure> refusals(TableDiff diff) {
    List<ValidationFailure> refusals = new ArrayList<>();
    for (Judged judged : judge(diff)) {
      if (judged.verdict() instanceof Verdicts.Refused refused) {
        refusals.add(
            Limits.refusal(
                judged.subject(),
                "Spark would refuse "
                    + judged.what()
                    + ". "
                    + refused.cause()
                    + " "
                    + refused.remedy()));
      }
    }
    return refusals;
  }

  /** Refuses a CHECK that rows may already break, and that only Spark can test. */
  static List<ValidationFailure> untestableChecks(TableDiff diff) {
    List<ValidationFailure> refusals = new ArrayList<>();
    for (AddCheck check : diff.differences(AddCheck.class)) {
      if (diff.observed().isPresent()
          && Verdicts.storedCheck(diff.desired(), check.expression())
              instanceof Verdicts.Unknown unknown) {
        refusals.add(
            Limits.refusal(
                check.name(),
                "The local and S3 backends cannot test CHECK "
                    + check.name()
                    + " against existing rows. "
                    + unknown.reason()
                    + " Sync this change on Spark, which can open the same folder, or undo the @Check."));
      }
    }
    return refusals;
  }

  /** Refuses a fill or a conversion that is invalid, or that only Spark can compute. */
  static List<ValidationFailure> unevaluableFills(TableDiff diff) {
    List<FillColumn> fills = diff.differences(FillColumn.class);
    if (fills.isEmpty()
        || !diff.differences(Drift.class).isEmpty()
        || !diff.desired().errors().isEmpty()
        || fills.stream().anyMatch(fill -> !fill.missingSources().isEmpty())) {
      return List.of();
    }
    Rehearsal rehearsal = Rehearsal.of(ActionPlan.of(diff)).orElseThrow();
    List<ValidationFailure> refusals = new ArrayList<>();
    for (FillColumns.Fill fill : rehearsal.fills()) {
      Verdicts.Verdict verdict = Verdicts.fill(rehearsal.shape(), fill.value());
      String what =
          "the expression for \"" + fill.column() + "\" of " + diff.desired().name() + ". ";
      if (verdict instanceof Verdicts.Unknown unknown) {
        refusals.add(
            Limits.refusal(
                fill.column(),
                "This backend cannot compute "
                    + what
                    + unknown.reason()
                    + " Sync this change on Spark or Databricks."));
      } else if (verdict instanceof Verdicts.Refused refused) {
        refusals.add(
            Limits.refusal(
                fill.column(),
                "Spark would refuse " + what + refused.cause() + " " + refused.remedy()));
      }
    }
    return refusals;
  }

  /**
   * Delta's parser puts spaces between the tokens of a CHECK, by a grammar of its own that lacks
   * some of Spark's tokens. Those fall apart, and the statement fails.
   */
  static Optional<String> splitToken(AddCheck check) {
    String sql = check.expression();
    return SqlToken.split(sql).stream()
        .flatMap(
            token ->
                SPLIT_OPERATORS.stream()
                    .filter(operator -> sql.startsWith(operator, token.offset())))
        .map(operator -> "the operator " + operator)
        .findFirst()
        .or(() -> Verdicts.brokenByDelta(sql))
        .map(
            part ->
                "Open-source Delta cannot add CHECK "
                    + check.name()
                    + ", because its parser splits "
                    + part
                    + " in two. Write the @Check without lambdas, ::, shifts, raw strings and literals such as 1.5F: with CAST, shiftleft or array_min, for instance.");
  }

  /** Returns a warning for each expression that is stored without anyone having judged it. */
  public static List<String> unjudged(TableDiff diff) {
    List<String> warnings = new ArrayList<>();
    for (Judged judged : judge(diff)) {
      if (judged.verdict() instanceof Verdicts.Unknown unknown) {
        warnings.add(
            "The local and S3 backends cannot judge "
                + judged.what()
                + ". "
                + unknown.reason()
                + " Try the record on Spark before you rely on it.");
      }
    }
    return warnings;
  }

  /**
   * Returns the refusals as warnings, for a session that has the last word and may not be in ANSI
   * mode.
   */
  public static List<String> likelyFailures(TableDiff diff) {
    return refusals(diff).stream().map(refusal -> "In ANSI mode, " + refusal.message()).toList();
  }

  private static List<Judged> judge(TableDiff diff) {
    DesiredTable table = diff.desired();
    List<Judged> all = new ArrayList<>();
    boolean created = diff.observed().isEmpty();
    Set<String> newDefaults =
        diff.differences(SetColumnDefault.class).stream()
            .map(SetColumnDefault::column)
            .collect(toSet());
    for (Column column : table.columns()) {
      if (created && !column.generatedAs().isEmpty()) {
        all.add(
            new Judged(
                column.name(),
                "the generated column \"" + column.name() + "\" of " + table.name(),
                Verdicts.generated(table, column)));
      }
      if (!column.defaultValue().isEmpty() && (created || newDefaults.contains(column.name()))) {
        all.add(
            new Judged(
                column.name(),
                "the default of \"" + column.name() + "\" in " + table.name(),
                Verdicts.defaultValue(column)));
      }
    }
    for (AddCheck check : diff.differences(AddCheck.class)) {
      all.add(
          new Judged(
              check.name(),
              "CHECK " + check.name() + " of " + table.name(),
              Verdicts.storedCheck(table, check.expression())));
    }
    return all;
  }
}

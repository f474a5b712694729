package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.internal.expression.Node;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.ScalarType;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Says what open-source Spark 4.1 and Delta do with a declaration's expressions when a table is
 * created or altered. It never refuses what they accept, nor accepts what they refuse; where it
 * cannot tell, it says so.
 */
public final class Verdicts {
  /** What Spark and Delta do with one expression. */
  public sealed interface Verdict {}

  /** They accept it. */
  public record Accepted() implements Verdict {}

  /**
   * They refuse it. The cause and the remedy are sentences, which do not name the column or the
   * CHECK.
   */
  public record Refused(String cause, String remedy) implements Verdict {}

  /** It cannot be judged. The reason is a sentence that names what is outside the subset. */
  public record Unknown(String reason) implements Verdict {}

  private Verdicts() {}

  /** Judges a column's {@code GENERATED ALWAYS AS}. A column without one is accepted. */
  public static Verdict generated(Table table, Column column) {
    if (column.generatedAs().isEmpty()) {
      return new Accepted();
    }
    if (column.type() instanceof CharType || column.type() == ScalarType.VARIANT) {
      return new Refused(
          "A generated column cannot be " + column.type().ddl() + ".",
          column.type() == ScalarType.VARIANT
              ? "Supply the value when the row is written."
              : "Declare it STRING.");
    }
    return judge(
        column.generatedAs(), table.columns(), analyzer -> generated(table, column, analyzer));
  }

  private static Verdict generated(Table table, Column column, Analyzer analyzer) {
    Optional<String> forbidden = DeltaRules.notInGeneratedColumns(analyzer.expression());
    if (forbidden.isPresent()) {
      return new Refused(
          "Delta does not allow " + forbidden.get() + " in a generated column.",
          DeltaRules.remedy(forbidden.get()));
    }
    Type type = analyzer.analyze().type();
    if (DeltaRules.addsAnInterval(analyzer.expression())) {
      return new Refused(
          "Delta does not allow adding an interval in a generated column.",
          "Use date_add, add_months or timestampadd.");
    }
    if (analyzer.subscriptsAMap()) {
      return new Refused(
          "Delta does not allow a subscript of a map in a generated column.",
          "Use element_at(map, key).");
    }
    for (Node.Reference used : analyzer.expression().references()) {
      if (table
          .column(used.path().column())
          .filter(source -> !source.generatedAs().isEmpty())
          .isPresent()) {
        return new Refused(
            "A generated column cannot use the generated column \"" + used.path().column() + "\".",
            "Use ordinary columns only.");
      }
    }
    if (!type.equals(Type.of(column.type()))) {
      return new Refused(
          "The expression is "
              + type
              + ", but the column is "
              + Type.of(column.type())
              + ", and Delta needs the same type.",
          "Write CAST("
              + column.generatedAs()
              + " AS "
              + column.type().ddl()
              + "), or change the column's type.");
    }
    return unlessConstrained(column);
  }

  /** Judges a column's {@code DEFAULT}. A column without one is accepted. */
  public static Verdict defaultValue(Column column) {
    if (column.defaultValue().isEmpty()) {
      return new Accepted();
    }
    return judge(column.defaultValue(), List.of(), analyzer -> defaultValue(column, analyzer));
  }

  private static Verdict defaultValue(Column column, Analyzer analyzer) {
    Optional<String> forbidden =
        DeltaRules.aggregate(analyzer.expression())
            .or(() -> DeltaRules.nondeterministic(analyzer.expression()));
    if (forbidden.isPresent()) {
      return new Refused(
          "A default must be a constant, so it cannot use " + forbidden.get() + ".",
          "Supply the value when the row is written.");
    }
    Term value = analyzer.analyze();
    if (DeltaRules.reachesInside(analyzer.expression())) {
      return new Refused(
          "A default cannot have a field or a subscript.", "Write the value itself.");
    }
    if (value.hasFailingConstant()) {
      return failingConstant();
    }
    if (Assignment.constrainsItsParts(column.type())) {
      return unlessConstrained(column);
    }
    if (column.type() == ScalarType.BINARY && value.value() == null) {
      return new Refused(
          "Spark fails on a null as the default of a BINARY column.", "Remove the default.");
    }
    if (DefaultValues.needsNoConversion(value.type(), column.type())) {
      return new Accepted();
    }
    Optional<String> misfit = DefaultValues.misfit(value, column.type());
    if (misfit.isPresent()) {
      return new Refused(
          misfit.get(), "Write a default of the type " + column.type().ddl() + ", or none.");
    }
    return DeltaRules.isComputedEarly(analyzer.expression())
        ? new Accepted()
        : new Unknown(
            "Spark may not convert this default from "
                + value.type()
                + " to "
                + column.type().ddl()
                + ".");
  }

  /** Judges {@code ADD CONSTRAINT} with this CHECK, on a table with no rows. */
  public static Verdict check(Table table, String sql) {
    return judge(sql, table.columns(), analyzer -> check(analyzer, true));
  }

  /** Names a cast or a literal in a CHECK that Delta's own parser breaks apart. */
  public static Optional<String> brokenByDelta(String sql) {
    return new Spelling(sql).brokenByDelta();
  }

  /** Judges a CHECK that is written straight to the log, and so never meets Delta's own parser. */
  public static Verdict storedCheck(Table table, String sql) {
    return judge(sql, table.columns(), analyzer -> check(analyzer, false));
  }

  private static Verdict check(Analyzer analyzer, boolean parsedByDelta) {
    Optional<String> aggregate = DeltaRules.aggregate(analyzer.expression());
    if (aggregate.isPresent()) {
      return new Refused(
          "A CHECK sees one row at a time, so it cannot use " + aggregate.get() + ".",
          "Test it with a query instead.");
    }
    Term condition = analyzer.analyze();
    if (!condition.is(Kind.BOOLEAN)) {
      return new Refused(
          "A CHECK must be BOOLEAN, but this one is " + condition.type() + ".",
          "Write a condition, such as a comparison.");
    }
    Optional<String> broken = analyzer.spelling().brokenByDelta();
    if (parsedByDelta && broken.isPresent()) {
      return new Refused(
          "Delta cannot read " + broken.get() + " in a CHECK.", "Use CAST, and plain literals.");
    }
    return condition.hasFailingConstant() ? failingConstant() : new Accepted();
  }

  private static Verdict judge(
      String sql, List<Column> columns, Function<Analyzer, Verdict> rules) {
    try {
      // Any time will do, so long as its text is as long as a timestamp's can be.
      return rules.apply(new Analyzer(sql, columns, Instant.parse("2030-12-28T12:34:56.789123Z")));
    } catch (Invalid e) {
      return new Refused(String.valueOf(e.getMessage()), "Correct the expression.");
    } catch (Unsupported e) {
      return new Unknown(String.valueOf(e.getMessage()));
    }
  }

  /** Spark fails on such a part only if its optimiser computes it before it drops it. */
  private static Verdict failingConstant() {
    return new Unknown("A constant part of the expression fails, so Spark is likely to refuse it.");
  }

  /**
   * Spark would need to know that the expression's fields cannot be null, which is not tracked
   * here.
   */
  private static Verdict unlessConstrained(Column column) {
    return Assignment.constrainsItsParts(column.type())
        ? new Unknown(
            "Only Spark can tell whether the expression fits " + column.type().ddl() + ".")
        : new Accepted();
  }

  /** Judges the value of a fill, which is cast to its column's type. */
  public static Verdict fill(Table table, String sql) {
    return judge(
        sql,
        table.columns(),
        analyzer -> {
          Term unused = analyzer.analyze();
          return new Accepted();
        });
  }

  /**
   * Names a function in an expression that reads other rows or is random, which no UPDATE takes.
   */
  public static Optional<String> notInFills(Expression expression) {
    return DeltaRules.aggregate(expression).or(() -> DeltaRules.nondeterministic(expression));
  }
}

package dev.deltarecords.domain.internal.rows;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.evaluation.Formula;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.ScalarType;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Prepares a live table's expressions, or says why they are Spark's to evaluate. */
record Formulas(ObservedTable table, Clock clock) {
  private static final String USE_SPARK = " Use the Spark or Databricks backend for this.";

  /**
   * @param what the expression's name in a message, such as "CHECK positive"
   */
  Function<@Nullable Object[], @Nullable Object> prepare(
      String what, String sql, List<Column> columns, UnaryOperator<Formula> finish) {
    for (Unmodelled collation : table.unmodelled(Unmodelled.Kind.COLLATION)) {
      if (Expression.parse(sql, table).uses(new ColumnPath(collation.subject()))) {
        throw new IllegalArgumentException(
            what
                + " uses \""
                + collation.name()
                + "\", which has the collation "
                + collation.detail()
                + "."
                + USE_SPARK);
      }
    }
    Formula formula;
    try {
      formula = finish.apply(Formula.of(sql, columns, clock));
    } catch (Formula.Unsupported e) {
      throw unsupported(what, e);
    } catch (Formula.Invalid e) {
      throw new IllegalArgumentException(what + " is not valid. " + e.getMessage() + hint(sql), e);
    }
    return row -> {
      try {
        return formula.evaluate(row);
      } catch (Formula.Unsupported e) {
        throw unsupported(what, e);
      } catch (Formula.Failure e) {
        throw new IllegalArgumentException(what + " cannot be computed. " + e.getMessage(), e);
      }
    };
  }

  /** A filter that uses a component's name, such as {@code placedOn}, is told the column's. */
  private String hint(String sql) {
    List<String> names = table.columns().stream().map(Column::name).toList();
    return Expression.parse(sql, table).references().stream()
        .map(used -> used.path().column())
        .filter(used -> names.stream().noneMatch(name -> Names.same(name, used)))
        .findFirst()
        .map(used -> Names.didYouMean(used, names))
        .orElse("");
  }

  /** Null counts as false, in a filter and in Delta's constraints alike. */
  Predicate<@Nullable Object[]> condition(String what, String sql, List<Column> columns) {
    Function<@Nullable Object[], @Nullable Object> value =
        prepare(
            what,
            sql,
            columns,
            formula -> {
              if (formula.type() != ScalarType.BOOLEAN) {
                throw new IllegalArgumentException(
                    what + " must be a condition, but it is " + formula.type().ddl() + ".");
              }
              return formula;
            });
    return row -> Boolean.TRUE.equals(value.apply(row));
  }

  private static IllegalArgumentException unsupported(String what, Formula.Unsupported error) {
    return new IllegalArgumentException(
        what + " is beyond the local, S3 and memory backends. " + error.getMessage() + USE_SPARK,
        error);
  }
}

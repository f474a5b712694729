package dev.deltarecords.domain.plan;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.internal.expression.Node;
import dev.deltarecords.domain.type.DataType;
import java.util.List;

/**
 * Replaces the nulls of some columns. It is one statement, so every expression sees the row as it
 * was; and it touches only nulls, so running it twice does no harm.
 */
public record FillColumns(Phase phase, List<Fill> fills) implements Action {
  /**
   * One column's value.
   *
   * @param expression over the columns as the statement finds them
   */
  public record Fill(String column, DataType type, String expression) {
    /** Returns the expression, cast to the column's type. */
    public String value() {
      String plain = type.castDdl();
      return Expression.constant(expression).tree() instanceof Node.Cast cast
              && Names.same(cast.type(), plain)
          ? expression
          : "CAST(" + expression + " AS " + plain + ")";
    }
  }

  /** Copies the fills. */
  public FillColumns {
    fills = List.copyOf(fills);
  }

  @Override
  public String subject() {
    return fills.stream().map(Fill::column).collect(joining(", "));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.fillColumns(this);
  }
}

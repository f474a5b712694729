package dev.deltarecords.domain.internal.rows;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Does to a row what Spark does before it writes one: fills in what is left to the table, and tests
 * its constraints.
 */
final class Completion implements UnaryOperator<@Nullable Object[]> {
  private final int width;
  private final int[] places;
  private final List<Consumer<@Nullable Object[]>> steps = new ArrayList<>();

  /**
   * @param given those of the columns that a row comes with
   * @param marks the last value assigned to each identity column, which this moves on
   */
  Completion(Formulas formulas, List<Column> columns, List<Column> given, Map<String, Long> marks) {
    this.width = columns.size();
    this.places = given.stream().mapToInt(columns::indexOf).toArray();
    for (int i = 0; i < width; i++) {
      int at = i;
      Column column = columns.get(i);
      column
          .identity()
          .ifPresent(
              identity ->
                  steps.add(
                      row -> {
                        if (row[at] == null) {
                          row[at] = next(column.name(), identity, marks);
                        }
                      }));
      if (!column.defaultValue().isEmpty() && !given.contains(column)) {
        Function<@Nullable Object[], @Nullable Object> value =
            formulas.prepare(
                "The default of \"" + column.name() + "\"",
                column.defaultValue(),
                List.of(),
                formula -> formula.assignedTo(column.type()));
        steps.add(row -> row[at] = value.apply(row));
      }
    }
    for (int i = 0; i < width; i++) {
      int at = i;
      Column column = columns.get(i);
      if (!column.generatedAs().isEmpty()) {
        generate(
            at,
            column,
            formulas.prepare(
                "The generated column \"" + column.name() + "\"",
                column.generatedAs(),
                columns,
                formula -> formula.assignedTo(column.type())));
      }
      if (!column.nullable() && (column.isComputed() || !given.contains(column))) {
        steps.add(
            row -> {
              if (row[at] == null) {
                throw Values.missing(column.name());
              }
            });
      }
      requireStructs(column, column.name(), row -> row[at]);
    }
    formulas
        .table()
        .checks()
        .forEach((name, sql) -> require(formulas, "CHECK " + name, sql, columns));
    formulas
        .table()
        .unmodelled(Unmodelled.Kind.INVARIANT)
        .forEach(
            found ->
                require(
                    formulas,
                    "The invariant of \"" + found.name() + "\"",
                    found.detail(),
                    columns));
  }

  /** Delta takes the fields of a null struct for null, so a NOT NULL field forbids one. */
  private void requireStructs(
      Column column, String path, Function<@Nullable Object[], @Nullable Object> value) {
    List<Column> fields = column.type() instanceof StructType ? column.inside() : List.of();
    for (int i = 0; i < fields.size(); i++) {
      int at = i;
      String inner = path + "." + fields.get(i).name();
      if (!fields.get(i).nullable()) {
        steps.add(
            row -> {
              if (value.apply(row) == null) {
                throw Values.misfit(path, "is null, but its field \"" + inner + "\" is NOT NULL.");
              }
            });
      }
      requireStructs(
          fields.get(i), inner, row -> value.apply(row) instanceof Object[] all ? all[at] : null);
    }
  }

  private static long next(String column, Identity identity, Map<String, Long> marks) {
    try {
      return marks.merge(
          column, identity.start(), (last, start) -> Math.addExact(last, identity.step()));
    } catch (ArithmeticException e) {
      throw Values.misfit(column, "has run out of identity values.");
    }
  }

  private void generate(
      int at, Column column, Function<@Nullable Object[], @Nullable Object> formula) {
    steps.add(
        row -> {
          Object computed = formula.apply(row);
          if (row[at] != null && !Values.same(row[at], computed)) {
            throw Values.misfit(
                column.name(),
                "is "
                    + row[at]
                    + ", but "
                    + column.generatedAs()
                    + " gives "
                    + computed
                    + ". Pass that value, or null to have it computed.");
          }
          row[at] = computed;
        });
  }

  private void require(Formulas formulas, String what, String sql, List<Column> columns) {
    Predicate<@Nullable Object[]> passes = formulas.condition(what, sql, columns);
    steps.add(
        row -> {
          if (!passes.test(row)) {
            throw new IllegalArgumentException(what + " does not hold: " + sql);
          }
        });
  }

  @Override
  public @Nullable Object[] apply(@Nullable Object[] given) {
    @Nullable Object[] row = new @Nullable Object[width];
    for (int i = 0; i < places.length; i++) {
      row[places[i]] = given[i];
    }
    for (Consumer<@Nullable Object[]> step : steps) {
      step.accept(row);
    }
    return row;
  }
}

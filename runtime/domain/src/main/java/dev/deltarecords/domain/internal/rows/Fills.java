package dev.deltarecords.domain.internal.rows;

import dev.deltarecords.domain.internal.evaluation.Formula;
import dev.deltarecords.domain.plan.FillColumns;
import dev.deltarecords.domain.table.Column;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Replaces nulls as one UPDATE would: every expression sees the row as it was. */
final class Fills {
  private final int[] places;
  private final List<Function<@Nullable Object[], @Nullable Object>> values;

  Fills(List<FillColumns.Fill> fills, Formulas formulas, List<Column> columns) {
    List<String> names = columns.stream().map(Column::name).toList();
    this.places = fills.stream().mapToInt(fill -> names.indexOf(fill.column())).toArray();
    this.values =
        fills.stream()
            .map(
                fill ->
                    formulas.prepare(
                        "The expression for \"" + fill.column() + "\"",
                        fill.value(),
                        columns,
                        formula -> formula.assignedTo(fill.type())))
            .toList();
  }

  @Nullable Object[] apply(@Nullable Object[] row) {
    return apply(
        row,
        fill -> {},
        (fill, failure) -> {
          throw failure;
        });
  }

  /**
   * Tells of each fill that applies to the row, and of each whose value cannot be computed and
   * stays null.
   */
  @Nullable Object[] apply(
      @Nullable Object[] row,
      IntConsumer applies,
      BiConsumer<Integer, IllegalArgumentException> fails) {
    @Nullable Object[] filled = row.clone();
    for (int i = 0; i < places.length; i++) {
      if (row[places[i]] == null) {
        applies.accept(i);
        try {
          filled[places[i]] = values.get(i).apply(row);
        } catch (IllegalArgumentException e) {
          if (!(e.getCause() instanceof Formula.Failure)) {
            throw e;
          }
          fails.accept(i, e);
        }
      }
    }
    return filled;
  }
}

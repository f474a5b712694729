package dev.deltarecords.domain.internal.rows;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.evaluation.Formula;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.table.Column;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Does to rows what a plan's statements would, for the backends that run no SQL. Its errors are
 * those of {@link LiveRows}.
 */
final class RowMigration {
  private final Rehearsal rehearsal;
  private final Formulas formulas;
  private final List<Column> columns;
  private final List<Column> sources;
  private final UnaryOperator<@Nullable Object[]> reshape;
  private final Fills fills;

  /** Takes those columns of the rehearsal's shape that the rows are to have. */
  RowMigration(Rehearsal rehearsal, Formulas formulas, List<Column> columns, List<Column> live) {
    this.rehearsal = rehearsal;
    this.formulas = formulas;
    this.columns = columns;
    // No column has the empty name, so what is new finds no values.
    List<Column> underLiveNames =
        columns.stream()
            .map(
                column ->
                    Nesting.mapAll(
                        column, each -> each.withName(each.renamedFrom()).withNullable(true)))
            .toList();
    Set<String> needed = underLiveNames.stream().map(Column::name).collect(toSet());
    this.sources = live.stream().filter(column -> needed.contains(column.name())).toList();
    this.reshape = Reshape.rows(sources, underLiveNames);
    this.fills = new Fills(rehearsal.fills(), formulas, columns);
  }

  /** Returns the live columns that a row must come with. */
  List<Column> sources() {
    return sources;
  }

  @Nullable Object[] migrate(@Nullable Object[] live) {
    return fills.apply(reshape.apply(live));
  }

  Rehearsal.Counts count(Iterator<@Nullable Object[]> rows) {
    List<Predicate<@Nullable Object[]>> tests =
        rehearsal.tests().stream()
            .map(
                test ->
                    formulas.condition(
                        test.kind() == Rehearsal.Kind.CHECK
                            ? "CHECK " + test.subject()
                            : "The test of \"" + test.subject() + "\"",
                        test.failsIf(),
                        columns))
            .toList();
    long all = 0;
    long[] filled = new long[rehearsal.fills().size()];
    long[] unfit = new long[filled.length];
    long[] failing = new long[tests.size()];
    for (; rows.hasNext(); all++) {
      @Nullable Object[] row =
          fills.apply(
              reshape.apply(rows.next()), fill -> filled[fill]++, (fill, failure) -> unfit[fill]++);
      for (int i = 0; i < failing.length; i++) {
        failing[i] += fails(tests.get(i), row) ? 1 : 0;
      }
    }
    return new Rehearsal.Counts(all, boxed(filled), boxed(unfit), boxed(failing));
  }

  private static boolean fails(Predicate<@Nullable Object[]> test, @Nullable Object[] row) {
    try {
      return test.test(row);
    } catch (IllegalArgumentException e) {
      if (e.getCause() instanceof Formula.Failure) {
        return true;
      }
      throw e;
    }
  }

  private static List<Long> boxed(long[] counts) {
    return LongStream.of(counts).boxed().toList();
  }
}

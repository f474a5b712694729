package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.internal.rows.LiveRows;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.RowStore;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** One batch on its way to a store. A store that loses a race may ask for its rows again. */
final class RowAppend<R> implements RowStore.Append {
  /** A source that is no collection may not be repeatable, so this many of its rows are kept. */
  private static final int KEPT = 10_000;

  private final TableRows<R> target;
  private final Optional<RowStore.Transaction> transaction;
  private final List<Column> declared;
  private Iterable<? extends R> source;
  private boolean spent;

  RowAppend(
      TableRows<R> target,
      Optional<RowStore.Transaction> transaction,
      Iterable<? extends R> source) {
    this.target = target;
    this.transaction = transaction;
    this.declared = target.rowType().table().columns();
    this.source = source;
  }

  @Override
  public TableName table() {
    return target.name();
  }

  @Override
  public String location() {
    return target.location();
  }

  @Override
  public Optional<RowStore.Transaction> transaction() {
    return transaction;
  }

  @Override
  public RowStore.Batch completed(CatalogState state, Map<String, Long> marks) {
    LiveRows live = new LiveRows(target.verified(state, true));
    UnaryOperator<@Nullable Object[]> give = live.giving(declared);
    UnaryOperator<@Nullable Object[]> complete;
    try {
      complete = live.completing(declared, marks);
    } catch (IllegalArgumentException e) {
      throw target.refusal(String.valueOf(e.getMessage()), e);
    }
    return new RowStore.Batch(
        live.columns(), converted(values -> complete.apply(give.apply(values))));
  }

  @Override
  public RowStore.Batch given(CatalogState state) {
    LiveRows live = new LiveRows(target.verified(state, true));
    List<Column> columns = live.columnsFor(declared, "");
    List<@Nullable Object[]> rows = new ArrayList<>();
    converted(live.giving(declared)).forEachRemaining(rows::add);
    int[] kept =
        IntStream.range(0, columns.size())
            .filter(at -> !isLeftToTheTable(columns.get(at), at, rows))
            .toArray();
    List<Column> sent = IntStream.of(kept).mapToObj(columns::get).toList();
    return new RowStore.Batch(
        IntStream.of(kept)
            .mapToObj(
                at ->
                    rows.stream().allMatch(row -> row[at] != null)
                        ? columns.get(at).withGeneratedAs("")
                        : computable(columns.get(at), live, sent))
            .toList(),
        rows.stream()
            .<@Nullable Object[]>map(
                row -> IntStream.of(kept).<@Nullable Object>mapToObj(at -> row[at]).toArray())
            .iterator());
  }

  /** The statement computes the values that some rows lack, and sees only what is sent. */
  private Column computable(Column column, LiveRows live, List<Column> sent) {
    if (!column.generatedAs().isEmpty()
        && !sent.containsAll(live.columnsFor(List.of(), column.generatedAs()))) {
      throw target.refusal(
          "Some rows give the generated column \""
              + column.name()
              + "\" and some do not, and it needs a column that the table fills in. Append them as two batches.",
          null);
    }
    return column;
  }

  private boolean isLeftToTheTable(Column column, int at, List<@Nullable Object[]> rows) {
    long unset = column.isComputed() ? rows.stream().filter(row -> row[at] == null).count() : -1;
    if (column.identity().isPresent() && unset > 0 && unset < rows.size()) {
      throw target.refusal(
          "Some rows give the identity \""
              + column.name()
              + "\" and some do not, and one INSERT cannot do both. Append them as two batches.",
          null);
    }
    return unset == rows.size();
  }

  private Iterator<@Nullable Object[]> converted(UnaryOperator<@Nullable Object[]> convert) {
    Iterator<? extends R> records = records();
    return new Iterator<@Nullable Object[]>() {
      private long index = -1;

      @Override
      public boolean hasNext() {
        return records.hasNext();
      }

      @Override
      public @Nullable Object[] next() {
        R record = records.next();
        index++;
        try {
          if (record == null) {
            throw new IllegalArgumentException("it is null.");
          }
          return convert.apply(target.rowType().codec().toValues(record));
        } catch (IllegalArgumentException e) {
          throw target.refusal(
              "In row " + (index + 1) + " (index " + index + "): " + e.getMessage(), e);
        }
      }
    };
  }

  private Iterator<? extends R> records() {
    if (source instanceof Collection<?>) {
      return source.iterator();
    } else if (spent) {
      throw target.refusal(
          "The table changed while the rows were written, and they cannot be gone through again. Append them again, or pass a Collection.",
          null);
    }
    Iterator<? extends R> rest = source.iterator();
    List<R> first = new ArrayList<>();
    while (first.size() < KEPT && rest.hasNext()) {
      first.add(rest.next());
    }
    if (!rest.hasNext()) {
      source = first;
      return first.iterator();
    }
    spent = true;
    return Stream.<R>concat(
            first.stream(),
            StreamSupport.stream(
                Spliterators.<R>spliteratorUnknownSize(rest, Spliterator.ORDERED), false))
        .iterator();
  }
}

package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.internal.rows.LiveRows;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.engine.internal.rule.LivePolicies;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.rows.RowException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A request for one table's rows. */
record RowQuery<R>(TableRows<R> target, String filter) implements RowStore.Query<R> {
  static <R> RowQuery<R> all(TableRows<R> target) {
    return new RowQuery<>(target, "");
  }

  static <R> RowQuery<R> of(TableRows<R> target, String filter, List<@Nullable Object> arguments) {
    try {
      return new RowQuery<>(target, LiveRows.bind(filter, arguments));
    } catch (IllegalArgumentException e) {
      throw new RowException(
          "Cannot read " + target.name() + " with the filter \"" + filter + "\". " + e.getMessage(),
          e);
    }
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
  public RowStore.Scan<R> scan(CatalogState state) {
    return new Scan(target.verified(state, false));
  }

  private RowException failure(String place, IllegalArgumentException error) {
    return new RowException("Cannot read " + table() + ". " + place + error.getMessage(), error);
  }

  private final class Scan implements RowStore.Scan<R> {
    private final LiveRows live;
    private final List<String> masked;
    private final List<Column> columns;
    private final UnaryOperator<@Nullable Object[]> reshape;
    private final AtomicLong position = new AtomicLong();
    private @Nullable
        BiPredicate<Function<ColumnPath, @Nullable Object>, Function<ColumnPath, @Nullable Object>>
        skipping;

    Scan(ObservedTable table) {
      List<Column> declared = target.rowType().table().columns();
      this.live = new LiveRows(table);
      this.masked =
          declared.stream().map(Column::name).filter(new LivePolicies(table)::masks).toList();
      this.columns = live.columnsFor(declared, filter);
      this.reshape = LiveRows.reshaping(columns, declared);
    }

    @Override
    public List<Column> columns() {
      return columns;
    }

    @Override
    public String filter() {
      return filter;
    }

    @Override
    public Predicate<@Nullable Object[]> test() {
      if (filter.isEmpty()) {
        return row -> true;
      }
      try {
        Predicate<@Nullable Object[]> passes = live.condition("The filter", filter, columns);
        return row -> {
          try {
            return passes.test(row);
          } catch (IllegalArgumentException e) {
            throw failure("", e);
          }
        };
      } catch (IllegalArgumentException e) {
        throw failure("", e);
      }
    }

    @Override
    public boolean mayMatch(
        Function<ColumnPath, @Nullable Object> least,
        Function<ColumnPath, @Nullable Object> greatest) {
      if (skipping == null) {
        skipping = live.skipping(filter);
      }
      return skipping.test(least, greatest);
    }

    @Override
    public R toRecord(@Nullable Object[] row) {
      long number = position.incrementAndGet();
      try {
        return target.rowType().codec().toRecord(reshape.apply(row));
      } catch (IllegalArgumentException e) {
        String hint =
            masked.isEmpty()
                ? ""
                : "The table masks "
                    + String.join(", ", masked)
                    + ", so you may get values that are not stored, such as null. Declare such a component @Nullable, with a type that holds them. ";
        throw failure(hint + "In row " + number + " of the result: ", e);
      }
    }
  }
}

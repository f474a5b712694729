package dev.deltarecords.testkit.internal;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.RowStore;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Asks a row store for all of a table's rows as text, where no record has the table's columns. */
public record WholeRows(TableName table, List<Column> columns)
    implements RowStore.Query<String>, RowStore.Scan<String> {
  @Override
  public String location() {
    return "";
  }

  @Override
  public RowStore.Scan<String> scan(CatalogState live) {
    return this;
  }

  @Override
  public String filter() {
    return "";
  }

  @Override
  public Predicate<@Nullable Object[]> test() {
    return row -> true;
  }

  @Override
  public boolean mayMatch(
      Function<ColumnPath, @Nullable Object> least,
      Function<ColumnPath, @Nullable Object> greatest) {
    return true;
  }

  @Override
  public String toRecord(@Nullable Object[] row) {
    return IntStream.range(0, row.length)
        .mapToObj(i -> columns.get(i).name() + "=" + row[i])
        .collect(joining(", "));
  }
}

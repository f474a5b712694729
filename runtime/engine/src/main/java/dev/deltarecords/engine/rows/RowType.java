package dev.deltarecords.engine.rows;

import dev.deltarecords.domain.internal.rows.Binding;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.internal.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record and the table that it declares, with each component bound to its column. The generated
 * {@code OrderTable.rowType()} returns one. It is immutable.
 *
 * @param <R> the record
 */
public final class RowType<R> {
  private final Class<R> recordClass;
  private final DesiredTable table;
  private final Binding binding;

  private RowType(Class<R> recordClass, DesiredTable table, List<String> layouts) {
    this.recordClass = recordClass;
    this.table = table;
    try {
      this.binding =
          new Binding(recordClass, table.columns(), layouts, text -> Json.parse(text, "It"));
    } catch (IllegalArgumentException e) {
      throw new RowException(
          recordClass.getSimpleName()
              + " cannot be the row of "
              + table.name()
              + ". "
              + e.getMessage(),
          e);
    }
  }

  /**
   * Binds a record to a declaration that has its components as columns, in the same order.
   *
   * @param layouts for generated code, which lists the components that it saw in each record and
   *     marks those that are embedded
   * @throws RowException naming a component that cannot be converted to its column's type
   */
  public static <R extends Record> RowType<R> of(
      Class<R> recordClass, DesiredTable table, String... layouts) {
    return new RowType<>(recordClass, table, List.of(layouts));
  }

  /** Returns the record's class. */
  public Class<R> recordClass() {
    return recordClass;
  }

  /** Returns the declaration. */
  public DesiredTable table() {
    return table;
  }

  /**
   * Returns a record's values in the order of the declared columns, in the forms that {@link
   * dev.deltarecords.engine.port.RowStore} lists.
   *
   * @throws IllegalArgumentException naming a column that its value does not fit
   */
  public @Nullable Object[] toValues(R row) {
    return binding.toValues(row);
  }

  /**
   * Returns the record that has these values: the reverse of {@link #toValues}.
   *
   * @throws IllegalArgumentException naming a column whose value the component cannot hold
   */
  public R toRecord(@Nullable Object[] values) {
    return recordClass.cast(binding.toRecord(values));
  }

  @Override
  public String toString() {
    return "RowType[" + recordClass.getName() + ", " + table.name() + "]";
  }
}

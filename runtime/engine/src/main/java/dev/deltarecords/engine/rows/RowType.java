package dev.deltarecords.engine.rows;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.table.DesiredTable;
import java.util.List;

/**
 * A record and the table that it declares, with each component bound to its column. The generated
 * {@code OrderTable.rowType()} returns one. It is immutable.
 *
 * @param <R> the record
 */
public final class RowType<R> {
  private final Class<R> recordClass;
  private final DesiredTable table;
  private final RowCodec<R> codec;

  private RowType(Class<R> recordClass, DesiredTable table, List<String> layouts) {
    this.recordClass = recordClass;
    this.table = table;
    try {
      this.codec = new RowCodec<>(recordClass, table.columns(), layouts);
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
   * Returns the conversions between the record and plain values.
   *
   * @hidden
   */
  @Internal
  public RowCodec<R> codec() {
    return codec;
  }

  @Override
  public String toString() {
    return "RowType[" + recordClass.getName() + ", " + table.name() + "]";
  }
}

package dev.deltarecords.engine.rows;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.internal.rows.Binding;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.internal.VariantText;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Converts between records and the plain values that {@link dev.deltarecords.engine.port.RowStore}
 * lists. It is serializable so that the Spark backend can send it to other machines.
 *
 * @param <R> the record
 * @hidden
 */
@Internal
public final class RowCodec<R> implements Serializable {
  private static final long serialVersionUID = 1L;

  private final transient Form<R> form;
  private final transient Binding binding;

  /** What is sent in its place. The columns are a struct's DDL. */
  private record Form<R>(Class<R> recordClass, String columns, List<String> layouts)
      implements Serializable {
    private Object readResolve() {
      StructType struct = (StructType) DataType.parse(columns);
      return new RowCodec<>(
          recordClass, struct.fields().stream().map(Column::of).toList(), layouts);
    }
  }

  RowCodec(Class<R> recordClass, List<Column> declared, List<String> layouts) {
    // A record may leave a computed column null, even one that is NOT NULL.
    List<Column> columns =
        declared.stream()
            .map(column -> column.isComputed() ? Column.of(column.name(), column.type()) : column)
            .toList();
    this.form =
        new Form<>(
            recordClass,
            new StructType(columns.stream().map(Column::toField).toList()).ddl(),
            layouts);
    this.binding = new Binding(recordClass, columns, layouts, VariantText::check);
  }

  /**
   * Returns a record's values, in the order of the declared columns.
   *
   * @throws IllegalArgumentException naming a column that its value does not fit
   */
  public @Nullable Object[] toValues(R row) {
    return binding.toValues(row);
  }

  /** Returns one of {@link #toValues}, without converting the others. */
  public @Nullable Object toValue(R row, int column) {
    return binding.toValue(row, column);
  }

  /**
   * Returns the record that has these values: the reverse of {@link #toValues}.
   *
   * @throws IllegalArgumentException naming a column whose value the component cannot hold
   */
  public R toRecord(@Nullable Object[] values) {
    return form.recordClass().cast(binding.toRecord(values));
  }

  private Object writeReplace() {
    return form;
  }

  @Override
  public String toString() {
    return "RowCodec[" + form.recordClass().getName() + "]";
  }
}

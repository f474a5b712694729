package dev.deltarecords.engine.rows;

import dev.deltarecords.domain.table.TableName;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one table, as records. Get one from the generated {@code OrderTable.rows(engine)}.
 * Threads may share it.
 *
 * <p>Each call first checks the live table as {@code verify} does. Its failures are a {@link
 * RowException}, or a {@link dev.deltarecords.engine.port.ReadException} if the table or its files
 * cannot be read.
 *
 * @param <R> the record
 */
public interface Rows<R> {
  /** Returns the table's name, after the engine's mappings. */
  TableName name();

  /** Returns the record's binding. */
  RowType<R> rowType();

  /** Appends all the rows in one commit, or none of them. */
  void append(Iterable<? extends R> rows);

  /**
   * Appends the rows unless this writer has already committed this version or a later one, so that
   * a batch can be sent again after a crash.
   *
   * @param writer any name that the sender of these batches keeps to
   * @return false if nothing was written for that reason
   */
  boolean appendOnce(String writer, long version, Iterable<? extends R> rows);

  /** Reads every row, in no fixed order. Close the stream. */
  Stream<R> stream();

  /**
   * Reads the rows that meet a SQL condition, in no fixed order. Close the stream.
   *
   * @param filter a condition on the table's columns, such as {@code status = ? AND total > ?}
   * @param arguments a value for each question mark, in a component's Java type; a collection
   *     stands for its values, as in {@code id IN (?)}
   */
  Stream<R> stream(String filter, @Nullable Object... arguments);

  /** Reads every row into a list. */
  default List<R> toList() {
    try (Stream<R> rows = stream()) {
      return rows.toList();
    }
  }
}

package dev.deltarecords.engine.port;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Appends and reads rows. It is optional: a {@link PlanExecutor} that implements it gives its
 * engine rows. The requests do the checking and converting, so a store only moves values.
 *
 * <p>A row is an array of {@code Boolean}, {@code Byte}, {@code Short}, {@code Integer}, {@code
 * Long}, {@code Float}, {@code Double}, {@code BigDecimal} at the column's scale, {@code String},
 * {@code byte[]}, {@code LocalDate}, {@code Instant} and {@code LocalDateTime} in whole
 * microseconds, {@code List} and {@code Map}. A struct is an array in the order of its fields, and
 * a variant is its JSON text.
 */
public interface RowStore {
  /**
   * Appends a batch in one commit.
   *
   * @return false if its {@link Append#transaction} had been committed before
   * @throws StatementException if it was not certainly committed
   */
  boolean append(Append append);

  /**
   * Reads the rows that a query asks for.
   *
   * @throws ReadException at once or from the stream, if they cannot all be read
   */
  <R> Stream<R> read(Query<R> query);

  /** Delta's transaction id. */
  record Transaction(String writer, long version) {}

  /** A batch to append. */
  interface Append {
    /** Returns the table. */
    TableName table();

    /** Returns the table's declared location, for a store with no catalog; empty if it has none. */
    String location();

    /** Returns the transaction, if the batch must land only once. */
    Optional<Transaction> transaction();

    /**
     * Returns whole rows, for a store that enforces nothing itself. They have passed every
     * constraint, and hold each live column whose type a record can have.
     *
     * @param marks the last value of each identity column that has one; reading the rows moves it
     *     on
     */
    Batch completed(CatalogState live, Map<String, Long> marks);

    /**
     * Returns rows for a store that fills in and enforces the rest itself. They leave out the
     * columns that it is to fill in. Where a generated column is null, it must compute the value.
     */
    Batch given(CatalogState live);
  }

  /** Rows, which can be gone through once, and the live columns that they hold. */
  record Batch(List<Column> columns, Iterator<@Nullable Object[]> rows) {}

  /**
   * A request for rows.
   *
   * @param <R> the record
   */
  interface Query<R> {
    /** Returns the table. */
    TableName table();

    /** Returns the table's declared location, for a store with no catalog; empty if it has none. */
    String location();

    /** Checks the record against the live table, and says what to read from it. */
    Scan<R> scan(CatalogState live);
  }

  /**
   * What to read from one version of a table.
   *
   * @param <R> the record
   */
  interface Scan<R> {
    /** Returns the live columns to read. */
    List<Column> columns();

    /** Returns the SQL condition, with its arguments as literals; empty for every row. */
    String filter();

    /** Returns the condition as a test, for a store that runs no SQL. */
    Predicate<@Nullable Object[]> test();

    /**
     * Whether a row between these bounds could pass. Each gives null for a bound that is not known.
     */
    boolean mayMatch(
        Function<ColumnPath, @Nullable Object> least,
        Function<ColumnPath, @Nullable Object> greatest);

    /** Turns a row into its record. */
    R toRecord(@Nullable Object[] row);
  }
}

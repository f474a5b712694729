package dev.deltarecords.spark;

import dev.deltarecords.engine.rows.RowException;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Records as the rows of Spark's datasets. */
public final class SparkRows {
  private SparkRows() {}

  /**
   * Returns an encoder that binds components to columns by name, at every depth. A value that does
   * not fit fails the job, with a {@link RowException} among the causes.
   *
   * @throws RowException if the record is not public, or has more than 256 columns
   * @throws UnsupportedOperationException before Spark 4
   */
  public static <R> Encoder<R> encoder(RowType<R> type) {
    try {
      Class.forName(
          "org.apache.spark.sql.catalyst.encoders.Codec", false, SparkRows.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new UnsupportedOperationException(
          "An encoder for records needs Spark 4.0 or later. On this version, use Rows, or a Dataset<Row> with SparkRows.schema.",
          e);
    }
    return RecordEncoder.of(type);
  }

  /**
   * Returns the record's columns as Spark's types. {@code CHAR} and {@code VARCHAR} are strings,
   * and a computed column is nullable.
   */
  public static StructType schema(RowType<?> type) {
    return SparkTypes.struct(type.table().columns());
  }

  /**
   * Returns a table's rows, with only the record's columns. The session must know the table by the
   * name that the rows have.
   *
   * @throws RowException if the record does not fit the live table, or as {@link #encoder} does
   */
  public static <R> Dataset<R> dataset(SparkSession spark, Rows<R> rows) {
    Encoder<R> encoder = encoder(rows.rowType());
    // This verifies the table and reads no row. Spark alone would cast some wrong types, with loss.
    rows.stream("false").close();
    return SessionRows.table(spark, rows.name(), rows.rowType().table().columns()).as(encoder);
  }
}

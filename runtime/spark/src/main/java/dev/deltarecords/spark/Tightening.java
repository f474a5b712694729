package dev.deltarecords.spark;

import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.delta.DeltaOperations;
import org.apache.spark.sql.delta.OptimisticTransaction;
import org.apache.spark.sql.delta.actions.Metadata;
import org.apache.spark.sql.delta.catalog.DeltaTableV2;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import scala.Option;
import scala.collection.immutable.Nil$;

/**
 * Makes a column NOT NULL through Delta's own transaction, since open-source Spark refuses the SQL
 * for it.
 */
record Tightening(
    SparkSession spark,
    DeltaTableV2 table,
    String column,
    String quotedTable,
    String quotedColumn) {
  /**
   * Returns false, and changes nothing, if a row holds a null.
   *
   * @param beforeCommit lets a test force a race
   */
  boolean run(Runnable beforeCommit) {
    return spark.withActive(() -> commit(beforeCommit));
  }

  private boolean commit(Runnable beforeCommit) {
    OptimisticTransaction transaction =
        table.deltaLog().startTransaction(table.catalogTable(), Option.empty());
    // The commit tests no rows. This makes it fail if any are written after the version that is
    // tested here.
    transaction.readWholeTable();
    if (!spark
        .sql(
            "SELECT 1 FROM "
                + quotedTable
                + " VERSION AS OF "
                + transaction.readVersion()
                + " WHERE "
                + quotedColumn
                + " IS NULL")
        .isEmpty()) {
      return false;
    }
    beforeCommit.run();
    Metadata old = transaction.metadata();
    StructField[] fields = old.schema().fields().clone();
    int at = old.schema().fieldIndex(column);
    fields[at] = new StructField(column, fields[at].dataType(), false, fields[at].metadata());
    transaction.updateMetadata(
        (Metadata)
            Scala.call(
                old,
                "copy",
                old.id(),
                old.name(),
                old.description(),
                old.format(),
                new StructType(fields).json()),
        false);
    Scala.call(
        transaction,
        "commit",
        Nil$.MODULE$,
        Scala.call(
            DeltaOperations.ChangeColumn$.MODULE$,
            "apply",
            Nil$.MODULE$,
            column,
            fields[at],
            Option.empty()));
    return true;
  }
}

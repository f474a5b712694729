package dev.deltarecords.local.internal;

import dev.deltarecords.domain.internal.rows.LiveRows;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.TableAbsent;
import dev.deltarecords.engine.port.TablePresent;
import dev.deltarecords.sql.internal.limit.KernelLimits;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rows in the tables that a locator finds. */
record LocalRows(TableLocator warehouse) implements RowStore, Appender.Rules {
  @Override
  public boolean append(Append append) {
    return new Appender(warehouse.filesOf(append.table(), append.location()), append, this).run();
  }

  @Override
  public <R> Stream<R> read(Query<R> query) {
    DeltaLog log = new DeltaLog(warehouse.filesOf(query.table(), query.location()));
    Optional<DeltaLog.Version> latest = log.latest();
    Scan<R> scan =
        query.scan(
            latest
                .<CatalogState>map(
                    version -> new TablePresent(version.metadata().toTable(query.table())))
                .orElseGet(TableAbsent::new));
    Predicate<@Nullable Object[]> filter = scan.test();
    DeltaLog.Version version = latest.orElseThrow();
    return log.read(version, file -> true, scan.columns(), scan::mayMatch)
        .filter(filter)
        .map(scan::toRecord);
  }

  @Override
  public List<ColumnPath> statisticsColumns(ObservedTable table) {
    List<String> features = KernelLimits.unwritableFeatures(table);
    if (!features.isEmpty()) {
      throw new StatementException(
          StatementException.Outcome.REJECTED,
          "The local and S3 backends cannot write a table that has the feature "
              + features.get(0)
              + ". Use Spark or Databricks.");
    }
    return new LiveRows(table).statisticsColumns();
  }

  @Override
  public String withMarks(String schemaJson, Map<String, Long> marks) {
    SchemaEdit schema = new SchemaEdit(schemaJson);
    marks.forEach(
        (column, mark) ->
            schema.annotate(ColumnPath.of(column), Map.of(Appender.IDENTITY_MARK, mark), Set.of()));
    return schema.toJson();
  }
}

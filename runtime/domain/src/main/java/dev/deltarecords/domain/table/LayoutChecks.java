package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.table.Problems.quote;

import dev.deltarecords.domain.table.Site.Part;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import java.util.ArrayList;
import java.util.List;

/** Checks partitioning and clustering. */
record LayoutChecks(DesiredTable.Builder table, Problems problems) {
  private static final int MAX_CLUSTERING_KEYS = 4;

  void run() {
    boolean clustered = !table.clusteredBy.isEmpty();
    if (!table.partitionedBy.isEmpty() && (clustered || table.clusterByAuto)) {
      problems.fatal(
          "ConflictingLayout",
          Site.of(clustered ? Part.CLUSTERED_BY : Part.CLUSTER_BY_AUTO),
          "A table is partitioned or clustered, but this one is both. Remove one of the two.");
    } else if (clustered && table.clusterByAuto) {
      problems.fatal(
          "ConflictingLayout",
          Site.of(Part.CLUSTER_BY_AUTO),
          "With \"clusterByAuto\" Databricks picks the keys, but \"clusteredBy\" names some. Remove one of the two.");
    }
    partitioning();
    clustering();
  }

  private void partitioning() {
    List<Column> used = new ArrayList<>();
    problems.eachColumn(
        table.columns,
        table.partitionedBy,
        "Partitioning",
        Site.of(Part.PARTITIONED_BY),
        (column, site) -> {
          used.add(column);
          if (isComplex(column.type()) || column.identity().isPresent()) {
            problems.fatal(
                "InvalidPartitionColumn",
                site,
                "A partition column cannot be an array, map, struct, variant or identity, but "
                    + quote(column.name())
                    + " is. Choose another column.");
          }
        });
    if (!used.isEmpty() && used.size() == table.columns.size() && table.ignoredColumns.isEmpty()) {
      problems.fatal(
          "AllColumnsPartitioned",
          Site.of(Part.PARTITIONED_BY),
          "At least one column must stay outside the partitioning, but none does. Partition by fewer columns.");
    }
  }

  private void clustering() {
    if (table.clusteredBy.size() > MAX_CLUSTERING_KEYS) {
      problems.fatal(
          "TooManyClusteringKeys",
          Site.of(Part.CLUSTERED_BY),
          "Clustering takes at most "
              + MAX_CLUSTERING_KEYS
              + " keys, but there are "
              + table.clusteredBy.size()
              + ". Keep those that queries filter on most.");
    }
    problems.eachColumn(
        table.columns,
        table.clusteredBy,
        entry ->
            ColumnLookup.resolve(table.columns, entry)
                .flatMap(path -> ColumnLookup.find(table.columns, path)),
        "Clustering",
        Site.of(Part.CLUSTERED_BY),
        (column, site) -> {
          DataType type = column.type();
          if (isComplex(type) || type == ScalarType.BOOLEAN || type == ScalarType.BINARY) {
            problems.fatal(
                "InvalidClusteringKey",
                site,
                "A clustering key cannot be a boolean, binary, array, map, struct or variant, but "
                    + quote(column.name())
                    + " is "
                    + type.ddl()
                    + ". Choose another column or field.");
          }
        });
  }

  private static boolean isComplex(DataType type) {
    return type.isNested() || type == ScalarType.VARIANT;
  }
}

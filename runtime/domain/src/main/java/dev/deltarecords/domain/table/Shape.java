package dev.deltarecords.domain.table;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What declared and observed tables have in common, as one value. */
record Shape(
    TableName name,
    String comment,
    List<Column> columns,
    List<String> partitionedBy,
    List<ColumnPath> clusteredBy,
    boolean clusterByAuto,
    Map<String, String> properties,
    Map<String, String> tags,
    Optional<PrimaryKey> primaryKey,
    List<ForeignKey> foreignKeys,
    Map<String, String> checks,
    String location,
    Optional<AccessPolicy> rowFilter,
    List<Grant> grants) {

  Shape {
    columns = List.copyOf(columns);
    partitionedBy = List.copyOf(partitionedBy);
    clusteredBy = List.copyOf(clusteredBy);
    properties = Names.sorted(properties);
    tags = Names.sorted(tags);
    foreignKeys = List.copyOf(foreignKeys);
    checks = Names.sorted(checks);
    grants = Grant.merged(grants);
  }
}

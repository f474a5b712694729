package dev.deltarecords.domain.table;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a declared table and a live one have in common. Maps are sorted by key. */
public abstract sealed class Table permits DesiredTable, ObservedTable {
  final Shape shape;
  private final Map<String, Column> columnsByName = new HashMap<>();

  Table(Shape shape) {
    this.shape = shape;
    shape
        .columns()
        .forEach(column -> columnsByName.putIfAbsent(Names.lower(column.name()), column));
  }

  /** Returns the table's full name. */
  public final TableName name() {
    return shape.name();
  }

  /** Returns the table's comment; empty for none. */
  public final String comment() {
    return shape.comment();
  }

  /** Returns the columns, in order. */
  public final List<Column> columns() {
    return shape.columns();
  }

  /** Finds a column, ignoring case. */
  public final Optional<Column> column(String name) {
    return Optional.ofNullable(columnsByName.get(Names.lower(name)));
  }

  /** Finds a column, or a field reached through structs alone, ignoring case. */
  public final Optional<Column> column(ColumnPath path) {
    return column(path.column()).flatMap(outer -> ColumnLookup.find(List.of(outer), path));
  }

  /** Returns the partition columns, in order. */
  public final List<String> partitionedBy() {
    return shape.partitionedBy();
  }

  /** Returns the clustering keys. */
  public final List<ColumnPath> clusteredBy() {
    return shape.clusteredBy();
  }

  /** Whether Databricks picks the clustering keys. */
  public final boolean clusterByAuto() {
    return shape.clusterByAuto();
  }

  /** Returns the properties that have a value. */
  public final Map<String, String> properties() {
    return shape.properties();
  }

  /** Returns the table's own tags. */
  public final Map<String, String> tags() {
    return shape.tags();
  }

  /** Returns the primary key. */
  public final Optional<PrimaryKey> primaryKey() {
    return shape.primaryKey();
  }

  /** Returns the foreign keys, each with its pairs sorted by local column. */
  public final List<ForeignKey> foreignKeys() {
    return shape.foreignKeys();
  }

  /** Returns the expressions of the CHECK constraints, by lowercased name. */
  public final Map<String, String> checks() {
    return shape.checks();
  }

  /** Returns where an external table's files are; empty for a managed table. */
  public final String location() {
    return shape.location();
  }

  /** Returns the row filter. A declaration that has none leaves a live one in place. */
  public final Optional<AccessPolicy> rowFilter() {
    return shape.rowFilter();
  }

  /**
   * Returns the direct grants, one for each principal, sorted by principal. A sync reads those of a
   * live table only if its declaration has any.
   */
  public final List<Grant> grants() {
    return shape.grants();
  }

  /** Whether column mapping is on, by name or by id. */
  public final boolean hasColumnMapping() {
    return TableProperties.isMapped(shape.properties());
  }

  /**
   * Returns the revision of the declaration, or of the last one that wrote the table; 0 for none.
   */
  public abstract int revision();

  @Override
  public final String toString() {
    return getClass().getSimpleName() + shape.toString().substring("Shape".length());
  }
}

package dev.deltarecords.domain.table;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.internal.NameParts;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Collects what declared and observed tables have in common. Names of columns may be given in any
 * case.
 *
 * @param <B> the concrete builder
 */
public abstract sealed class TableBuilder<B extends TableBuilder<B>>
    permits DesiredTable.Builder, ObservedTable.Builder {
  TableName name;
  final List<Column> columns = new ArrayList<>();
  final Map<String, String> properties = new LinkedHashMap<>();
  final Map<String, String> tags = new LinkedHashMap<>();
  final List<KeyEntry> foreignKeys = new ArrayList<>();
  final List<Map.Entry<String, String>> checks = new ArrayList<>();
  String comment = "";
  List<String> partitionedBy = List.of();
  List<String> clusteredBy = List.of();
  boolean clusterByAuto;
  @Nullable PrimaryKey primaryKey;
  String location = "";
  @Nullable AccessPolicy rowFilter;
  final List<Grant> grants = new ArrayList<>();

  TableBuilder(TableName name) {
    this.name = name;
  }

  TableBuilder(Table template) {
    this(template.name());
    columns.addAll(template.columns());
    properties.putAll(template.properties());
    tags.putAll(template.tags());
    template.foreignKeys().forEach(key -> foreignKeys.add(new KeyEntry(key, null)));
    template.checks().forEach((check, expression) -> checks.add(Map.entry(check, expression)));
    comment = template.comment();
    partitionedBy = template.partitionedBy();
    clusteredBy = template.clusteredBy().stream().map(ColumnPath::toString).toList();
    clusterByAuto = template.clusterByAuto();
    primaryKey = template.primaryKey().orElse(null);
    location = template.location();
    rowFilter = template.rowFilter().orElse(null);
    grants.addAll(template.grants());
  }

  abstract B self();

  /** Sets the table's comment. */
  public B comment(String comment) {
    this.comment = comment;
    return self();
  }

  /** Appends a column. */
  public B column(Column column) {
    columns.add(column);
    return self();
  }

  /** Appends columns. */
  public B columns(List<Column> more) {
    columns.addAll(more);
    return self();
  }

  /** Sets the partition columns. */
  public B partitionedBy(String... names) {
    return partitionedBy(List.of(names));
  }

  /** Sets the partition columns. */
  public B partitionedBy(List<String> names) {
    partitionedBy = List.copyOf(names);
    return self();
  }

  /** Sets the clustering keys: columns, or dotted paths to struct fields. */
  public B clusteredBy(String... paths) {
    return clusteredBy(List.of(paths));
  }

  /** Sets the clustering keys: columns, or dotted paths to struct fields. */
  public B clusteredBy(List<String> paths) {
    clusteredBy = List.copyOf(paths);
    return self();
  }

  /** Leaves the choice of clustering keys to Databricks. */
  public B clusterByAuto() {
    clusterByAuto = true;
    return self();
  }

  /** Sets a table property. */
  public B property(String key, String value) {
    properties.put(key, value);
    return self();
  }

  /** Sets a table tag. */
  public B tag(String key, String value) {
    tags.put(key, value);
    return self();
  }

  /** Sets the primary key. */
  public B primaryKey(PrimaryKey key) {
    primaryKey = key;
    return self();
  }

  /** Adds a foreign key. */
  public B foreignKey(ForeignKey key) {
    foreignKeys.add(new KeyEntry(key, null));
    return self();
  }

  /** Adds a CHECK constraint. */
  public B check(String checkName, String expression) {
    checks.add(Map.entry(checkName, expression));
    return self();
  }

  /** Makes the table external, with its files at {@code location}. */
  public B location(String location) {
    this.location = location;
    return self();
  }

  /** Sets the row filter. */
  public B rowFilter(AccessPolicy filter) {
    rowFilter = filter;
    return self();
  }

  /** Adds a principal's direct privileges. */
  public B grant(Grant grant) {
    grants.add(grant);
    return self();
  }

  /**
   * Replaces all the grants.
   *
   * @hidden
   */
  @Internal
  public B replaceGrants(List<Grant> replacement) {
    grants.clear();
    grants.addAll(replacement);
    return self();
  }

  /**
   * Leaves the row filter out, if there is one.
   *
   * @hidden
   */
  @Internal
  public B withoutRowFilter() {
    rowFilter = null;
    return self();
  }

  /**
   * Replaces all the columns.
   *
   * @hidden
   */
  @Internal
  public B replaceColumns(List<Column> replacement) {
    columns.clear();
    return columns(replacement);
  }

  /**
   * Removes the clustering keys, and turns automatic clustering off.
   *
   * @hidden
   */
  @Internal
  public B removeClustering() {
    clusterByAuto = false;
    return clusteredBy(List.of());
  }

  /**
   * Removes a table property, if it is set.
   *
   * @hidden
   */
  @Internal
  public B removeProperty(String key) {
    properties.remove(key);
    return self();
  }

  /**
   * Removes a table tag, if it is set.
   *
   * @hidden
   */
  @Internal
  public B removeTag(String key) {
    tags.remove(key);
    return self();
  }

  /**
   * Removes the primary key, if there is one.
   *
   * @hidden
   */
  @Internal
  public B removePrimaryKey() {
    primaryKey = null;
    return self();
  }

  /**
   * Removes the foreign keys of this name, in any case.
   *
   * @hidden
   */
  @Internal
  public B removeForeignKey(String keyName) {
    foreignKeys.removeIf(key -> Names.same(key.key().name(), keyName));
    return self();
  }

  /**
   * Removes the CHECK constraints of this name, in any case.
   *
   * @hidden
   */
  @Internal
  public B removeCheck(String checkName) {
    checks.removeIf(check -> Names.same(check.getKey(), checkName));
    return self();
  }

  /** Gives entries their columns' spelling, and keys their canonical order and a name. */
  Shape shape(List<ForeignKey> pairedKeys) {
    Map<String, String> checksByName = new HashMap<>();
    checks.forEach(check -> checksByName.put(Names.lower(check.getKey()), check.getValue()));
    return new Shape(
        name,
        comment,
        columns,
        spelled(partitionedBy),
        clusteredBy.stream()
            .map(
                entry -> ColumnLookup.resolve(columns, entry).orElseGet(() -> ColumnPath.of(entry)))
            .toList(),
        clusterByAuto,
        properties,
        tags,
        Optional.ofNullable(primaryKey).map(this::complete),
        pairedKeys.stream().map(this::complete).toList(),
        checksByName,
        location,
        Optional.ofNullable(rowFilter),
        grants);
  }

  PrimaryKey complete(PrimaryKey key) {
    return new PrimaryKey(
        key.name().isEmpty() ? NameParts.clean(name.table() + "_pk") : key.name(),
        spelled(key.columns()),
        key.rely());
  }

  ForeignKey complete(ForeignKey key) {
    ForeignKey complete =
        new ForeignKey(
                key.name(),
                spelled(key.columns()),
                key.references(),
                key.referencedColumns(),
                key.rely())
            .canonical();
    return key.name().isEmpty()
        ? complete.named(
            NameParts.clean(name.table() + "_" + String.join("_", complete.columns()) + "_fk"))
        : complete;
  }

  private List<String> spelled(List<String> names) {
    return names.stream().map(entry -> ColumnLookup.spelling(columns, entry)).toList();
  }
}

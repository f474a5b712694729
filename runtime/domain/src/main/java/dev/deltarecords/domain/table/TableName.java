package dev.deltarecords.domain.table;

import dev.deltarecords.domain.internal.NameParts;
import dev.deltarecords.domain.internal.Names;

/** A table's full name. Its parts are held in lowercase, since catalogs ignore their case. */
public record TableName(String catalog, String schema, String table)
    implements Comparable<TableName> {
  /** Lowercases the parts. */
  public TableName {
    catalog = Names.lower(catalog);
    schema = Names.lower(schema);
    table = Names.lower(table);
  }

  /** Returns the name with the given parts. */
  public static TableName of(String catalog, String schema, String table) {
    return new TableName(catalog, schema, table);
  }

  /**
   * Parses {@code catalog.schema.table}.
   *
   * @throws IllegalArgumentException unless there are three valid parts
   */
  public static TableName parse(String dotted) {
    String[] parts = NameParts.split(dotted, "catalog.schema.table");
    return new TableName(parts[0], parts[1], parts[2]);
  }

  /** Returns the schema that holds this table. */
  public SchemaName schemaName() {
    return new SchemaName(catalog, schema);
  }

  @Override
  public int compareTo(TableName other) {
    return Names.ORDER.compare(toString(), other.toString());
  }

  /** Returns the parts joined by dots, unquoted. */
  @Override
  public String toString() {
    return catalog + "." + schema + "." + table;
  }
}

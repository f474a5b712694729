package dev.deltarecords.domain.table;

import dev.deltarecords.domain.internal.NameParts;
import dev.deltarecords.domain.internal.Names;

/** A schema's full name, held in lowercase. */
public record SchemaName(String catalog, String schema) implements Comparable<SchemaName> {
  /** Lowercases the parts. */
  public SchemaName {
    catalog = Names.lower(catalog);
    schema = Names.lower(schema);
  }

  /**
   * Parses {@code catalog.schema}.
   *
   * @throws IllegalArgumentException unless there are two valid parts
   */
  public static SchemaName parse(String dotted) {
    String[] parts = NameParts.split(dotted, "catalog.schema");
    return new SchemaName(parts[0], parts[1]);
  }

  /** Returns the name of a table in this schema. */
  public TableName table(String table) {
    return new TableName(catalog, schema, table);
  }

  @Override
  public int compareTo(SchemaName other) {
    return Names.ORDER.compare(toString(), other.toString());
  }

  /** Returns the parts joined by a dot, unquoted. */
  @Override
  public String toString() {
    return catalog + "." + schema;
  }
}

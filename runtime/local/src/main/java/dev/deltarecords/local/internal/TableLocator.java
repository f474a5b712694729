package dev.deltarecords.local.internal;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import java.util.List;

/** Says where each table is, and which tables there are. */
public interface TableLocator {
  /** Says where the tables are, for messages. */
  String location();

  /** Returns a table's files, whether or not it exists. */
  FileStore filesOf(TableName name);

  /** Lists the Delta tables of a schema. */
  List<TableName> tables(SchemaName schema);

  /** Lists the schemas of a catalog. */
  List<SchemaName> schemas(String catalog);
}

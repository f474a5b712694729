package dev.deltarecords.local;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import java.nio.file.Path;

/** A table with an identity, for the tests of rows. */
final class Entries {
  record Entry(long id, String writer, int batch) {}

  private Entries() {}

  static DesiredTable.Builder table() {
    return DesiredTable.builder(TableName.of("dev", "s", "t"))
        .column(Column.of("id", ScalarType.BIGINT).notNull().withIdentity(new Identity(true, 1, 1)))
        .column(Column.of("writer", ScalarType.STRING))
        .column(Column.of("batch", ScalarType.INT).notNull());
  }

  static Rows<Entry> rows(Path root) {
    return LocalDelta.engine(root).rows(RowType.of(Entry.class, table().build()));
  }
}

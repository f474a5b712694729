package dev.deltarecords.s3;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;

/** The table that the tests write. */
final class Entries {
  record Entry(String text) {}

  private Entries() {}

  static DesiredTable.Builder table(String name) {
    return DesiredTable.builder(TableName.of("dev", "s", name))
        .column(Column.of("text", ScalarType.STRING));
  }

  static Tables commented(String name, String comment) {
    return Tables.of(table(name).comment(comment).build());
  }

  static Rows<Entry> rows(Engine engine, String name) {
    return engine.rows(RowType.of(Entry.class, table(name).build()));
  }

  /** Syncs, and returns the report of a failure too. */
  static SyncReport sync(Engine engine, Tables tables) {
    try {
      return engine.sync(tables);
    } catch (SyncFailedException e) {
      return e.report();
    }
  }
}

package dev.deltarecords.local;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import java.nio.file.Path;
import java.util.Collections;

/** Appends batches in a process of its own, and prints the number of each that is in the table. */
final class AppendProcess {
  static final int BATCH = 3;

  record Entry(long id, String writer, int batch) {}

  private AppendProcess() {}

  static DesiredTable.Builder table() {
    return DesiredTable.builder(TableName.of("dev", "s", "t"))
        .column(Column.of("id", ScalarType.BIGINT).notNull().withIdentity(new Identity(true, 1, 1)))
        .column(Column.of("writer", ScalarType.STRING))
        .column(Column.of("batch", ScalarType.INT).notNull());
  }

  static Rows<Entry> rows(Path root) {
    return LocalDelta.engine(root).rows(RowType.of(Entry.class, table().build()));
  }

  /** Takes the folder, the writer's name and the number of batches. */
  public static void main(String[] args) {
    Rows<Entry> rows = rows(Path.of(args[0]));
    for (int batch = 0; batch < Integer.parseInt(args[2]); batch++) {
      rows.appendOnce(args[1], batch, Collections.nCopies(BATCH, new Entry(0, args[1], batch)));
      System.out.println(batch);
    }
  }
}

package dev.deltarecords.local;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Converts the table of {@link Entries} back and forth, until it is killed. */
final class MigrateProcess {
  private MigrateProcess() {}

  /** Even revisions have the batch as text, and each conversion adds one to it. */
  static DesiredTable release(int revision) {
    boolean text = revision % 2 == 0;
    List<Column> columns = new ArrayList<>(Entries.table().build().columns());
    columns.set(
        2,
        Column.of("batch", text ? ScalarType.STRING : ScalarType.INT)
            .notNull()
            .withConvertedFrom(text ? "INT" : "STRING")
            .withConvertedBy("CAST(batch AS INT) + 1"));
    return Entries.table()
        .replaceColumns(columns)
        .property(TableProperties.COLUMN_MAPPING_MODE, "name")
        .revision(revision)
        .build();
  }

  public static void main(String[] args) {
    Engine engine = LocalDelta.engine(Path.of(args[0]));
    for (int revision = Integer.parseInt(args[1]); revision < 1000; revision++) {
      engine.sync(Tables.of(release(revision)));
      System.out.println(revision);
    }
  }
}

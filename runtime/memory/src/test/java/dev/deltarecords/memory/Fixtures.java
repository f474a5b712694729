package dev.deltarecords.memory;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import java.util.List;
import java.util.stream.Stream;

/** Short ways to declare tables and to look at runs. */
final class Fixtures {
  private Fixtures() {}

  static TableName name(String table) {
    return TableName.of("dev", "s", table);
  }

  static Column column(String name, String type) {
    return Column.of(name, DataType.parse(type));
  }

  static DesiredTable.Builder table(String name, Column... more) {
    return DesiredTable.builder(name(name))
        .column(column("id", "BIGINT").notNull())
        .columns(List.of(more));
  }

  /** A table with a primary key, and a foreign key to each parent. */
  static DesiredTable.Builder keyed(String name, String... parents) {
    DesiredTable.Builder table = table(name).primaryKey(PrimaryKey.of("id"));
    for (String parent : parents) {
      table
          .column(column(parent + "_id", "BIGINT"))
          .foreignKey(ForeignKey.of(parent + "_id", name(parent), "id"));
    }
    return table;
  }

  static Tables tables(DesiredTable.Builder... tables) {
    return Tables.of(Stream.of(tables).map(DesiredTable.Builder::build).toList());
  }

  static SyncReport failing(Runnable run) {
    return catchThrowableOfType(SyncFailedException.class, run::run).report();
  }

  static TableRun run(SyncReport report, String table) {
    return report.tableRuns().stream()
        .filter(run -> run.name().equals(name(table)))
        .findFirst()
        .orElseThrow();
  }
}

package dev.deltarecords.cli;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.TablesProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Enough tables for a long run and a long report. */
public final class ManyTables implements TablesProvider {
  static final int COUNT = 200;

  static Path classPath(Path folder) throws IOException {
    return Fixtures.registering(folder.resolve("many"), ManyTables.class.getName());
  }

  static TableName name(int number) {
    return TableName.of("dev", "many", "table_" + number);
  }

  static List<Column> columns() {
    return IntStream.range(0, 30).mapToObj(i -> Column.of("column_" + i, ScalarType.INT)).toList();
  }

  @Override
  public String packageName() {
    return "many";
  }

  @Override
  public Tables tables() {
    return Tables.of(
        IntStream.range(0, COUNT)
            .mapToObj(
                i ->
                    DesiredTable.builder(name(i))
                        .columns(columns())
                        .property(TableProperties.COLUMN_MAPPING_MODE, "name")
                        .dropped("old")
                        .build())
            .toList());
  }
}

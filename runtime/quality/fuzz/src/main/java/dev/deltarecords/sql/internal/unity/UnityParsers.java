package dev.deltarecords.sql.internal.unity;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.ReadException;
import java.util.List;
import java.util.Optional;

/** Opens this package's parsers to the fuzzer, without the reader's threads and pauses. */
public final class UnityParsers {
  private UnityParsers() {}

  /** Returns the table of a DESCRIBE document; nothing if it is not a Delta table. */
  public static Optional<ObservedTable> described(TableName name, String json) {
    try {
      Description description = Description.parse(name, json);
      return Optional.of(description.toBuilder(description.columns()).build());
    } catch (ReadException notDelta) {
      return Optional.empty();
    }
  }

  /** Returns the columns as SHOW CREATE TABLE has them; nothing if it has other columns. */
  public static Optional<List<Column>> computed(List<Column> columns, String sql) {
    try {
      return Optional.of(ComputedColumns.mark(columns, sql));
    } catch (Disagreement otherColumns) {
      return Optional.empty();
    }
  }
}

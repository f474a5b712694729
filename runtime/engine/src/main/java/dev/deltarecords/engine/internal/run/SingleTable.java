package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.table.TableName;
import java.util.List;

/** A table outside any cycle. It is held back whole if a table that it references has failed. */
record SingleTable(TableName name, List<Unit> prerequisites) implements Unit {
  @Override
  public void preview(Progress progress) {
    TableState table = progress.of(name);
    progress.put(table.blockedAt(progress.blockedKeys(table)));
  }

  @Override
  public void write(Progress progress, TableWriter writer) {
    preview(progress);
    progress.put(writer.write(progress.of(name), statement -> true));
    writer.finished(progress.of(name));
  }
}

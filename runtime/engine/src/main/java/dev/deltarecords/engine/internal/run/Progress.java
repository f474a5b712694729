package dev.deltarecords.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.TableName;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The state of every table of a run. Threads may share it, each updating its own tables. */
final class Progress {
  private final Map<TableName, TableState> tables;

  Progress(Map<TableName, TableState> start) {
    this.tables = new ConcurrentHashMap<>(start);
  }

  TableState of(TableName name) {
    return requireNonNull(tables.get(name));
  }

  void put(TableState table) {
    tables.put(table.name(), table);
  }

  /** Returns a table's keys to other tables of the run that have failed or are deferred. */
  List<ForeignKey> blockedKeys(TableState table) {
    return table.managedKeys().stream()
        .filter(key -> !key.references().equals(table.name()))
        .filter(key -> tables.containsKey(key.references()) && of(key.references()).blocksOthers())
        .toList();
  }
}

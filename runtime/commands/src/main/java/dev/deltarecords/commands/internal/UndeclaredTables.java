package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.report.Section;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.ReadException;
import java.util.List;
import java.util.Optional;

/** Notes the live tables in the managed schemas that nothing declares. */
final class UndeclaredTables implements Review {
  private static final String KEY = "undeclared_tables";

  @Override
  public Started start(Engine engine, Tables tables) {
    return new Started(Optional.empty(), report -> section(engine, tables));
  }

  private static Section section(Engine engine, Tables tables) {
    try {
      List<String> names =
          engine.undeclaredTables(tables).stream().map(TableName::toString).toList();
      return new Section("Not declared, and left alone", names, KEY, names);
    } catch (ReadException e) {
      return new Section(
          "Undeclared tables could not be listed",
          List.of(String.valueOf(e.getMessage())),
          KEY,
          null);
    }
  }
}

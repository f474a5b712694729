package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.commands.internal.console.Words;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.memory.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Writes the live state of some schemas. */
record SnapshotCommand(Target target, List<String> schemas, Optional<Path> out) implements Command {
  @Override
  public Outcome run(Front front) {
    Console console = front.console();
    out.ifPresent(UserFiles::requireNoFolder);
    CatalogContents contents = target.inspect(schemas, console);
    UserFiles.writeOrPrint(out, Snapshot.of(contents).toJson() + "\n", console);
    Set<SchemaName> empty = new TreeSet<>(contents.schemas());
    contents.tables().forEach(table -> empty.remove(table.name().schemaName()));
    contents
        .unreadable()
        .forEach(
            (name, failure) -> {
              empty.remove(name.schemaName());
              console.note(
                  Words.visible(name + " is recorded as unreadable. " + failure.message()));
            });
    empty.forEach(schema -> console.note(schema + " has no tables."));
    return Outcome.FINE;
  }
}

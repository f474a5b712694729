package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Keeps a run from creating an empty copy of a table that it does not declare. That happens when a
 * record gets a new name without {@code renamedFrom}, and when old code runs after a rename.
 */
final class Twins {
  private final Session session;
  private final Set<TableName> declared;
  private final Predicate<SchemaName> isMissing;
  private final Map<SchemaName, Neighbours> bySchema = new HashMap<>();

  /** The undeclared tables of a schema, and what could not be read of them. */
  private record Neighbours(List<ObservedTable> tables, List<String> gaps) {}

  Twins(Session session, Set<TableName> declared, Predicate<SchemaName> isMissing) {
    this.session = session;
    this.declared = declared;
    this.isMissing = isMissing;
  }

  /** Refuses to create a table under a name that an undeclared one has been renamed from. */
  List<ValidationFailure> refusals(DesiredTable created) {
    return neighbours(created).tables().stream()
        .filter(other -> other.formerNames().contains(created.name()))
        .map(
            other ->
                new ValidationFailure(
                    "TableWasRenamed",
                    other.name().toString(),
                    "Cannot create "
                        + created.name()
                        + ", because that table was renamed to "
                        + other.name()
                        + ", which has its rows. Deploy the release that has the new name, or rename it back with @DeltaTable(renamedFrom = \""
                        + other.name().table()
                        + "\"). To use the name for another table, declare both in one run."))
        .toList();
  }

  List<String> warnings(DesiredTable created) {
    Neighbours neighbours = neighbours(created);
    Stream<String> twins =
        neighbours.tables().stream()
            .filter(other -> hasSameColumns(created, other))
            .limit(1)
            .map(
                other ->
                    created.name()
                        + " is new, and has the same columns as "
                        + other.name()
                        + ", which nothing declares. If it is that table, add @DeltaTable(renamedFrom = \""
                        + other.name().table()
                        + "\"); otherwise it starts empty.");
    return Stream.concat(twins, neighbours.gaps().stream()).toList();
  }

  /** Makes the next question read the schema again. */
  void forget() {
    bySchema.clear();
  }

  private static boolean hasSameColumns(DesiredTable created, ObservedTable other) {
    return created.columns().size() == other.columns().size()
        && created.columns().stream()
            .allMatch(
                column ->
                    other
                        .column(column.name())
                        .filter(found -> found.type().hasStructureOf(column.type()))
                        .isPresent());
  }

  private Neighbours neighbours(DesiredTable table) {
    return bySchema.computeIfAbsent(table.name().schemaName(), this::read);
  }

  private Neighbours read(SchemaName schema) {
    String doubt = ", so it is not known whether a new table there replaces one that was renamed.";
    Set<TableName> names = new TreeSet<>();
    try {
      if (!isMissing.test(schema)) {
        names.addAll(session.backend.reader.listTablesExcept(schema, declared));
      }
    } catch (ReadException e) {
      // A backend that can never list has no renames to find either.
      return new Neighbours(
          List.of(),
          e.getCause() instanceof UnsupportedOperationException
              ? List.of()
              : List.of("The tables of " + schema + " could not be listed" + doubt));
    }

    if (names.isEmpty()) {
      return new Neighbours(List.of(), List.of());
    }
    CatalogStateReader reader = session.backend.reader.batch(names);
    Map<TableName, Session.Read> reads = new ConcurrentSkipListMap<>();
    session.workers.read(List.copyOf(names), name -> reads.put(name, session.read(reader, name)));
    int unreadable = (int) reads.values().stream().filter(read -> read.failure() != null).count();
    return new Neighbours(
        reads.values().stream().flatMap(read -> Stream.ofNullable(read.table())).toList(),
        unreadable == 0
            ? List.of()
            : List.of(
                Text.count(unreadable, "undeclared table")
                    + " of "
                    + schema
                    + " could not be read"
                    + doubt));
  }
}

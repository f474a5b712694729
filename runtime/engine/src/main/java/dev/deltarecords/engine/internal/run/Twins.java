package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BooleanSupplier;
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

  /** A table as it was read, and a test of whether it has stayed so. */
  record Watched(ObservedTable table, BooleanSupplier isCurrent) {}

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

  /** Spares a later run the read of a table that this one has made in its usual place. */
  void noteIfCreated(TableRun run) {
    if (!run.hasFailures()
        && run.execution().isPresent()
        && run.plan().flatMap(plan -> plan.actions().stream().findFirst()).orElse(null)
            instanceof CreateTable create
        && create.table().location().isEmpty()) {
      session
          .backend
          .reader
          .watchCreated(run.name())
          .ifPresent(
              watch ->
                  session.backend.watched.put(
                      run.name(),
                      new Watched(ObservedTable.builderFrom(create.table()).build(), watch)));
    }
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
    Map<TableName, Session.Read> reads = new ConcurrentSkipListMap<>(recall(schema));
    Set<TableName> known = new HashSet<>(declared);
    known.addAll(reads.keySet());
    Set<TableName> names = new TreeSet<>();
    try {
      if (!isMissing.test(schema)) {
        names.addAll(session.backend.reader.listTablesExcept(schema, known));
      }
    } catch (ReadException e) {
      // A backend that can never list has no renames to find either.
      return new Neighbours(
          List.of(),
          e.getCause() instanceof UnsupportedOperationException
              ? List.of()
              : List.of("The tables of " + schema + " could not be listed" + doubt));
    }

    if (!names.isEmpty()) {
      CatalogStateReader reader = session.backend.reader.batch(names);
      session.workers.read(List.copyOf(names), name -> reads.put(name, readAndWatch(reader, name)));
    }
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

  private Map<TableName, Session.Read> recall(SchemaName schema) {
    Map<TableName, Session.Read> current = new HashMap<>();
    session.backend.watched.forEach(
        (name, watched) -> {
          if (!name.schemaName().equals(schema) || declared.contains(name)) {
            return;
          }
          if (watched.isCurrent().getAsBoolean()) {
            current.put(name, new Session.Read(watched.table(), null));
          } else {
            session.backend.watched.remove(name);
          }
        });
    return current;
  }

  private Session.Read readAndWatch(CatalogStateReader reader, TableName name) {
    // The watch starts first, so that a commit during the read counts as a change.
    Optional<BooleanSupplier> watch = session.backend.reader.watch(name);
    Session.Read read = session.read(reader, name);
    ObservedTable table = read.table();
    if (table != null && watch.isPresent()) {
      session.backend.watched.put(name, new Watched(table, watch.get()));
    }
    return read;
  }
}

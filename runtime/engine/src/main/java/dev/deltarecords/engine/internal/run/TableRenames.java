package dev.deltarecords.engine.internal.run;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which live table a declaration with {@code renamedFrom} stands for, and what its rename
 * means for the run's other tables.
 */
final class TableRenames {
  private static final String AMBIGUOUS = "AmbiguousTableRename";

  private final Map<TableName, DesiredTable> declared = new HashMap<>();

  /** The declarations that would rename each live table. */
  private final Map<TableName, List<TableName>> claims = new HashMap<>();

  /** The new name of each table that is renamed in this run or was in an earlier one. */
  private final Map<TableName, TableName> newNames = new HashMap<>();

  private final boolean keysFollow;

  TableRenames(
      List<DesiredTable> tables, Function<TableName, Session.Read> reads, boolean keysFollow) {
    this.keysFollow = keysFollow;
    for (DesiredTable table : tables) {
      declared.put(table.name(), table);
      table
          .renamedFrom()
          .ifPresent(
              old -> {
                if (reads.apply(old).table() == null) {
                  newNames.put(old, table.name());
                } else if (reads.apply(table.name()).table() == null) {
                  newNames.put(old, table.name());
                  claims.computeIfAbsent(old, key -> new ArrayList<>()).add(table.name());
                }
              });
    }
  }

  /** Returns the names to read for a table. */
  static Stream<TableName> namesOf(DesiredTable table) {
    return Stream.concat(Stream.of(table.name()), table.renamedFrom().stream());
  }

  /** Returns the read of the table that a declaration stands for. */
  Session.Read readOf(DesiredTable table, Function<TableName, Session.Read> reads) {
    Session.Read own = reads.apply(table.name());
    return table
        .renamedFrom()
        .filter(old -> own.failure() == null && !isSpent(old, own.table()))
        .map(reads)
        .filter(old -> old.failure() != null || own.table() == null)
        .orElse(own);
  }

  /** Once the table stores its former name, another table may have that name. */
  private static boolean isSpent(TableName old, @Nullable ObservedTable live) {
    return live != null && live.formerNames().contains(old);
  }

  /** Returns why it cannot be told which table a declaration means. */
  Optional<ValidationFailure> ambiguity(
      DesiredTable table, Function<TableName, Session.Read> reads) {
    List<TableName> claimants = claims.getOrDefault(table.name(), List.of());
    if (!claimants.isEmpty()) {
      return Optional.of(stillDeclared(table.name(), claimants.get(0)));
    }
    TableName old = table.renamedFrom().orElse(null);
    ObservedTable own = reads.apply(table.name()).table();
    if (old == null || isSpent(old, own) || reads.apply(old).table() == null) {
      return Optional.empty();
    }
    if (own != null) {
      return Optional.of(
          new ValidationFailure(
              AMBIGUOUS,
              old.toString(),
              "Cannot rename "
                  + old
                  + " to "
                  + table.name()
                  + ", because both names are in use. Remove \"renamedFrom\" to keep both tables, or drop the one that you do not want."));
    }
    if (claims.getOrDefault(old, List.of()).size() > 1) {
      return Optional.of(
          new ValidationFailure(
              AMBIGUOUS,
              old.toString(),
              old
                  + " can get only one new name, but "
                  + claims.get(old)
                  + " are all renamed from it. Keep one \"renamedFrom\"."));
    }
    return Optional.of(old)
        .filter(declared::containsKey)
        .map(name -> stillDeclared(name, table.name()));
  }

  private static ValidationFailure stillDeclared(TableName old, TableName renamed) {
    return new ValidationFailure(
        AMBIGUOUS,
        old.toString(),
        old
            + " is declared, and "
            + renamed
            + " is renamed from it, so either record could mean the live table. Sync the rename first, and use the old name again in a later sync.");
  }

  /** Takes account of the renames of the tables that a diff's foreign keys reference. */
  TableDiff applyTo(TableDiff diff) {
    return diff.givenRenames(newNames, keysFollow ? claims.keySet() : Set.of());
  }

  /**
   * Refuses a rename that would leave a foreign key pointing at the old name.
   *
   * @throws ReadException if the keys cannot be listed
   */
  List<ValidationFailure> strandedKeys(TableDiff diff, CatalogStateReader reader) {
    ObservedTable live = diff.observed().orElseThrow();
    if (keysFollow
        || diff.differences(RenameTable.class).isEmpty()
        || live.primaryKey().isEmpty()) {
      return List.of();
    }
    String stranded =
        live.inboundKeysIncomplete()
            ? "tables that were unreadable"
            : reader.inboundKeys(live).stream()
                .filter(key -> !managesKeysOf(key.table()))
                .map(key -> key.table() + " (" + key.name() + ")")
                .collect(joining(", "));
    return stranded.isEmpty()
        ? List.of()
        : List.of(
            new ValidationFailure(
                "RenameStrandsForeignKeys",
                live.name().toString(),
                "Cannot rename "
                    + live.name()
                    + ", because this backend keeps each foreign key in the table that has it, and this run cannot update those of "
                    + stranded
                    + ". Sync their records in the same run, with Scope.METADATA or FULL."));
  }

  private boolean managesKeysOf(TableName live) {
    DesiredTable table = declared.get(claims.containsKey(live) ? newNames.get(live) : live);
    return table != null && table.scope().manages(Aspect.FOREIGN_KEYS);
  }

  /** Returns the names of the tables that the declarations stand for. */
  Set<TableName> declaredNames() {
    return Stream.concat(declared.keySet().stream(), claims.keySet().stream()).collect(toSet());
  }
}

package dev.deltarecords.domain.plan;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the foreign keys that a diff drops and makes again, on the same columns, with another table
 * as their target.
 */
record KeyTargets(ObservedTable observed, List<Difference> differences) {
  record Move(ForeignKey live, ForeignKey declared) {
    /** Whether the target is the same table, under a new name. */
    boolean follows(Map<TableName, TableName> renames) {
      TableName target = renames.get(live.references());
      return target != null
          && ForeignKey.of(live.columns(), target, live.referencedColumns())
              .hasIdentityOf(declared);
    }

    List<Change> changes() {
      return List.of(new DropForeignKey(live.name()), new SetForeignKey(declared, false));
    }
  }

  List<Move> moves() {
    List<Move> moves = new ArrayList<>();
    for (Difference difference : differences) {
      if (difference instanceof SetForeignKey set) {
        observed.foreignKeys().stream()
            .filter(
                live ->
                    !live.references().equals(set.key().references())
                        && columns(live).equals(Set.copyOf(Names.lower(set.key().columns())))
                        && differences.contains(new DropForeignKey(live.name())))
            .forEach(live -> moves.add(new Move(live, set.key())));
      }
    }
    return moves;
  }

  Set<ForeignKey> repointed() {
    return moves().stream().map(Move::declared).collect(toSet());
  }

  /** Returns a live key's columns, as they are called after the diff's renames. */
  private Set<String> columns(ForeignKey live) {
    return live.columns().stream()
        .map(
            name ->
                differences.stream()
                    .flatMap(
                        change ->
                            change instanceof RenameColumn rename
                                    && rename.from().equals(ColumnPath.of(name))
                                ? Stream.of(rename.to())
                                : Stream.empty())
                    .findFirst()
                    .orElse(name))
        .map(Names::lower)
        .collect(toSet());
  }
}

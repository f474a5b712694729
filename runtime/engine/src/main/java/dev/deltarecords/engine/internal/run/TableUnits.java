package dev.deltarecords.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Tables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The declared tables of a run, put in the order of their foreign keys and grouped into units. */
final class TableUnits {
  /** The declarations, each table after those that it references. */
  final List<Declaration> declarations;

  /** The units, each after its prerequisites. */
  final List<Unit> units = new ArrayList<>();

  private final Map<TableName, Declaration> byName = new HashMap<>();

  TableUnits(Tables tables, Environment environment) {
    for (DesiredTable table : tables) {
      Declaration declaration = Declaration.of(table, environment);
      if (byName.put(declaration.name(), declaration) != null) {
        throw new IllegalArgumentException(
            declaration.name()
                + " is declared twice, or two declarations are mapped to it. Nothing was read or changed. Keep one declaration per table.");
      }
    }
    RunOrder<TableName> order =
        new RunOrder<>(byName.keySet().stream().sorted().toList(), this::parents);
    Map<TableName, Unit> unitOf = new HashMap<>();
    for (List<TableName> group : order.groups) {
      // The group's own tables have no unit yet, so only those outside it are found.
      List<Unit> before =
          group.stream()
              .flatMap(name -> parents(name).stream())
              .flatMap(parent -> Stream.ofNullable(unitOf.get(parent)))
              .toList();
      Unit unit =
          group.size() == 1 ? new SingleTable(group.get(0), before) : new KeyCycle(group, before);
      units.add(unit);
      Set<TableName> members = Set.copyOf(group);
      for (TableName name : group) {
        unitOf.put(name, unit);
        byName.put(name, declaration(name).in(members));
      }
    }
    this.declarations = order.items.stream().map(this::declaration).toList();
  }

  /** Returns the location of each table that declares one. */
  Map<TableName, String> locations() {
    Map<TableName, String> locations = new HashMap<>();
    for (Declaration declaration : declarations) {
      if (!declaration.table().location().isEmpty()) {
        locations.put(declaration.name(), declaration.table().location());
      }
    }
    return Map.copyOf(locations);
  }

  private Declaration declaration(TableName name) {
    return requireNonNull(byName.get(name));
  }

  private List<TableName> parents(TableName name) {
    return declaration(name).managedKeys().stream()
        .map(ForeignKey::references)
        .filter(parent -> !parent.equals(name) && byName.containsKey(parent))
        .distinct()
        .sorted()
        .toList();
  }
}

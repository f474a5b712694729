package dev.deltarecords.engine.internal.run;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.TablePresent;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Adds to the read of a table what a backend leaves out unless it is asked. */
final class GovernanceReads {
  private GovernanceReads() {}

  /** Returns a reader that also reads the grants of the tables whose declarations have any. */
  static CatalogStateReader forSync(CatalogStateReader reader, Collection<DesiredTable> declared) {
    Set<TableName> granted =
        declared.stream()
            .filter(table -> !table.grants().isEmpty() && table.scope() != TableScope.REFERENCE)
            .flatMap(TableRenames::namesOf)
            .collect(toSet());
    return name ->
        read(reader, name, table -> granted.contains(name) ? withGrants(reader, table) : table);
  }

  /**
   * Returns a reader that reads all there is. Not everyone who may see a table may list its grants.
   */
  static CatalogStateReader forInspection(CatalogStateReader reader) {
    return name ->
        read(reader, name, table -> withGrantsIfAllowed(reader, reader.withPolicies(table)));
  }

  private static CatalogState read(
      CatalogStateReader reader, TableName name, UnaryOperator<ObservedTable> complete) {
    CatalogState state = reader.fetchState(name);
    return state instanceof TablePresent present
        ? new TablePresent(complete.apply(present.table()))
        : state;
  }

  private static ObservedTable withGrants(CatalogStateReader reader, ObservedTable table) {
    List<Grant> grants = reader.grants(table);
    return grants.equals(table.grants()) ? table : table.toBuilder().replaceGrants(grants).build();
  }

  private static ObservedTable withGrantsIfAllowed(CatalogStateReader reader, ObservedTable table) {
    try {
      return withGrants(reader, table);
    } catch (ReadException e) {
      return table.toBuilder()
          .unmodelled(
              new Unmodelled(
                  Unmodelled.Kind.UNREAD_GRANTS,
                  List.of(table.name().table()),
                  Text.excerpt(String.valueOf(e.getMessage()))))
          .build();
    }
  }
}

package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A declared table as one run sees it.
 *
 * @param table under the names of the run's environment
 * @param mappingFailure why the environment cannot hold it
 * @param cycle the tables that depend on each other with this one; just this one outside a cycle
 */
record Declaration(
    DesiredTable table, Optional<ValidationFailure> mappingFailure, Set<TableName> cycle) {
  static Declaration of(DesiredTable declared, Environment environment) {
    DesiredTable table = environment.map(declared);
    return new Declaration(table, environment.sharedLocation(declared), Set.of(table.name()));
  }

  Declaration in(Set<TableName> group) {
    return new Declaration(table, mappingFailure, group);
  }

  TableName name() {
    return table.name();
  }

  /** Returns the foreign keys that its scope makes it responsible for. */
  List<ForeignKey> managedKeys() {
    return table.scope().manages(Aspect.FOREIGN_KEYS) ? table.foreignKeys() : List.of();
  }
}

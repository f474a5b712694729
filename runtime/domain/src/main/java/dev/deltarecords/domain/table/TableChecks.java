package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.table.Problems.quote;

import dev.deltarecords.domain.internal.NameParts;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.table.Site.Part;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.HashSet;
import java.util.Set;

/** Checks a declaration's name, tags, revision, location and list of drops. */
record TableChecks(DesiredTable.Builder table, Problems problems) {
  void run() {
    name();
    problems.checkTags(table.tags, Site.of(Part.TABLE_TAG));
    if (table.revision < 0) {
      problems.fatal(
          "InvalidRevision",
          Site.of(Part.REVISION),
          "A revision must not be negative, but it is " + table.revision + ". Count up from 1.");
    }
    location();
    dropped();
  }

  /** Checks what an environment's mapping changes. */
  void place() {
    name();
    location();
  }

  private void name() {
    namePart("catalog", table.name.catalog(), Part.CATALOG);
    namePart("schema", table.name.schema(), Part.SCHEMA);
    namePart("table", table.name.table(), Part.TABLE_NAME);
  }

  private void location() {
    if (!table.location.isEmpty()
        && !table.location.matches("(/|[A-Za-z][A-Za-z0-9+.-]*:[/\\\\]).*")) {
      problems.fatal(
          "InvalidLocation",
          Site.of(Part.LOCATION),
          "A location must be a URL or an absolute path, but it is "
              + quote(table.location)
              + ". Write it in full, such as \"s3://bucket/orders\".");
    }
  }

  private void namePart(String what, String name, Part part) {
    NameParts.fault(name)
        .ifPresent(
            fault ->
                problems.fatal(
                    "InvalidTableName",
                    Site.of(part),
                    "The "
                        + what
                        + " name "
                        + quote(name)
                        + " "
                        + fault
                        + ", which catalogs refuse. Choose another name."));
  }

  private void dropped() {
    if (table.dropped.isEmpty()) {
      return;
    }
    if (table.scope != TableScope.FULL) {
      problems.fatal(
          "NeedsFullScope",
          Site.of(Part.DROPPED),
          "Only scope FULL may drop columns, but the scope is "
              + table.scope
              + ". Remove \"dropped\" or use Scope.FULL.");
    }
    Set<String> declared = new HashSet<>();
    Set<String> renamed = new HashSet<>();
    for (Column column : table.columns) {
      collect(ColumnPath.of(column.name()), column, declared, renamed);
    }
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < table.dropped.size(); i++) {
      String entry = table.dropped.get(i);
      Site site = Site.of(Part.DROPPED).atEntry(i);
      if (entry.isBlank()) {
        problems.fatal(
            "InvalidDrop",
            site,
            "An entry of \"dropped\" must not be blank. Name a column or remove it.");
      } else if (!seen.add(Names.lower(entry))) {
        problems.fatal(
            "InvalidDrop",
            site,
            "\"dropped\" names " + quote(entry) + " twice. Remove one of them.");
      } else if (declared.contains(Names.lower(entry))) {
        problems.fatal(
            "InvalidDrop",
            site,
            "A dropped column must not be declared, but "
                + quote(entry)
                + " is. Remove the component to drop it, or this entry to keep it.");
      } else if (renamed.contains(Names.lower(entry))) {
        problems.fatal(
            "InvalidDrop",
            site,
            "A column is either dropped or renamed, but "
                + quote(entry)
                + " is both. Remove this entry or the \"renamedFrom\".");
      }
    }
  }

  private static void collect(
      ColumnPath path, Column column, Set<String> declared, Set<String> renamed) {
    declared.add(Names.lower(path.toString()));
    if (!column.renamedFrom().isEmpty() && !column.sharedHint()) {
      renamed.add(Names.lower(path.sibling(column.renamedFrom()).toString()));
    }
    for (Column inner : Nesting.inside(column.type())) {
      collect(path.child(inner.name()), inner, declared, renamed);
    }
  }
}

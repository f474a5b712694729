package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.table.Problems.quote;

import dev.deltarecords.domain.internal.NameParts;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.table.Site.Part;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Checks the primary key and the foreign keys. */
final class KeyChecks {
  private final DesiredTable.Builder table;
  private final Problems problems;
  private final Set<String> names = new HashSet<>();
  private final Set<Set<String>> columnSets = new HashSet<>();

  KeyChecks(DesiredTable.Builder table, Problems problems) {
    this.table = table;
    this.problems = problems;
  }

  void run() {
    if (table.primaryKey != null) {
      primaryKey(table.primaryKey);
    }
    for (int i = 0; i < table.foreignKeys.size(); i++) {
      foreignKey(i, table.foreignKeys.get(i).paired());
    }
  }

  private void primaryKey(PrimaryKey key) {
    Site columns = Site.of(Part.PRIMARY_KEY_COLUMNS);
    if (key.columns().isEmpty()) {
      problems.fatal(
          "EmptyKey",
          columns,
          "A primary key needs at least one column, but this one has none. List them in \"columns\", or put @PrimaryKey on the components.");
    }
    problems.eachColumn(
        table.columns,
        key.columns(),
        "A primary key",
        columns,
        (column, site) -> {
          if (column.nullable()) {
            problems.fatal(
                "NullableKey",
                site,
                "Primary key column "
                    + quote(column.name())
                    + " is nullable. Remove what makes it so, such as @Nullable or Optional, or choose another key.");
          }
        });
    name(table.complete(key).name(), Site.of(Part.PRIMARY_KEY_NAME));
  }

  private void foreignKey(int index, ForeignKey key) {
    Site columns = Site.of(Part.FOREIGN_KEY_COLUMNS, index);
    if (key.columns().isEmpty()) {
      problems.fatal(
          "EmptyKey",
          columns,
          "A foreign key needs at least one column, but this one has none. List them in \"columns\", or put @ForeignKey on a component.");
      return;
    }
    problems.eachColumn(
        table.columns, key.columns(), "A foreign key", columns, (column, site) -> {});
    if (!key.references().catalog().equals(table.name.catalog())) {
      problems.fatal(
          "KeyAcrossCatalogs",
          Site.of(Part.FOREIGN_KEY_TARGET, index),
          "A foreign key must stay in its catalog, "
              + quote(table.name.catalog())
              + ", but it references "
              + key.references()
              + ". Move one of the tables or remove the key.");
    }
    boolean repeated = !columnSets.add(Set.copyOf(Names.lower(key.columns())));
    if (repeated) {
      problems.fatal(
          "DuplicateForeignKey",
          columns,
          "No two foreign keys may share their columns, but two are on "
              + key.columns()
              + ". Remove one of them.");
    }
    boolean paired = pairing(index, key);
    if (!key.name().isEmpty() || (paired && !repeated)) {
      name(paired ? table.complete(key).name() : key.name(), Site.of(Part.FOREIGN_KEY_NAME, index));
    }
  }

  /** Returns whether each local column has a referenced one. */
  private boolean pairing(int index, ForeignKey key) {
    KeyTarget target = table.foreignKeys.get(index).target();
    Site referenced = Site.of(Part.FOREIGN_KEY_REFERENCED_COLUMNS, index);
    if (target != null && target.primaryKey().isEmpty()) {
      problems.fatal(
          "TargetHasNoKey",
          Site.of(Part.FOREIGN_KEY_TARGET, index),
          "A foreign key references a primary key, but "
              + key.references()
              + " has none. Give it a @PrimaryKey.");
      return false;
    }
    if (key.referencedColumns().size() != key.columns().size()) {
      problems.fatal(
          "AmbiguousPairing",
          referenced,
          "Each foreign key column needs one referenced column, but "
              + key.columns()
              + " cannot be paired with "
              + (target == null ? key.referencedColumns() : "the key " + target.names())
              + " of "
              + key.references()
              + ". List \"columns\" and \"referencedColumns\" in matching order.");
      return false;
    }
    if (target == null) {
      return true;
    }
    if (!target.isKey(key.referencedColumns())) {
      String hint =
          key.referencedColumns().stream()
              .filter(name -> target.column(name).isEmpty())
              .findFirst()
              .map(name -> Names.didYouMean(name, target.names()))
              .orElse("");
      problems.fatal(
          "NotThePrimaryKey",
          referenced,
          "A foreign key references exactly the primary key of "
              + key.references()
              + ", "
              + target.names()
              + ", but this one names "
              + key.referencedColumns()
              + ". Correct \"referencedColumns\"."
              + hint);
      return true;
    }
    for (int i = 0; i < key.columns().size(); i++) {
      Column parent = target.column(key.referencedColumns().get(i)).orElseThrow();
      Optional<Column> local = ColumnLookup.find(table.columns, key.columns().get(i));
      if (local.isPresent() && !local.get().type().hasStructureOf(parent.type())) {
        problems.fatal(
            "KeyTypeMismatch",
            Site.of(Part.FOREIGN_KEY_COLUMNS, index).atEntry(i),
            "Paired columns must have one type, but "
                + quote(local.get().name())
                + " is "
                + local.get().type().ddl()
                + " and "
                + key.references()
                + "."
                + parent.name()
                + " is "
                + parent.type().ddl()
                + ". Give both the same type.");
      }
    }
    return true;
  }

  private void name(String name, Site site) {
    Optional<String> fault = NameParts.fault(name);
    if (fault.isPresent()) {
      problems.fatal(
          "InvalidKeyName",
          site,
          "The key name "
              + quote(name)
              + " "
              + fault.get()
              + ", which catalogs refuse. Choose another, or leave \"name\" out to have one generated.");
    } else if (!names.add(Names.lower(name))) {
      problems.fatal(
          "DuplicateKeyName",
          site,
          "Key names must be distinct, but two keys are named "
              + quote(name)
              + ". Give one another \"name\".");
    }
  }
}

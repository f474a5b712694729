package dev.deltarecords.commands.internal.importer;

import dev.deltarecords.domain.internal.NameParts;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.KeyTarget;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.Problem;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.Site;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.engine.CatalogContents;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Decides what to declare for each live table. A record leaves out only what a sync then keeps. A
 * table for which that is not enough is skipped.
 */
final class Adoption {
  /** A declaration, and the schema in whose package its record goes. */
  record Adopted(DesiredTable table, SchemaName home) {}

  private final Map<TableName, ObservedTable> live = new TreeMap<>();
  private final Map<TableName, Adopted> adopted = new TreeMap<>();
  private final Set<String> keyNames = new HashSet<>();
  private final List<String> skipped = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  Adoption(CatalogContents contents) {
    contents.tables().forEach(table -> live.put(table.name(), table));
    contents.unreadable().forEach((name, failure) -> skipped.add(name + ": " + failure.message()));
    live.values().forEach(this::adopt);
    for (Adopted each : List.copyOf(adopted.values())) {
      for (ForeignKey key : each.table().foreignKeys()) {
        adopted.computeIfAbsent(
            key.references(), name -> new Adopted(reference(each.table(), key), each.home()));
      }
    }
  }

  Collection<Adopted> tables() {
    return adopted.values();
  }

  List<String> skipped() {
    return skipped;
  }

  List<String> notes() {
    return notes;
  }

  private void adopt(ObservedTable table) {
    Declarable declarable = new Declarable(table);
    DesiredTable.Builder builder = declarable.builder();
    List<String> remarks = new ArrayList<>(declarable.remarks());
    keys(table, declarable, builder, remarks);
    remarks.addAll(properties(table, declarable, builder));
    remarks.addAll(DeclarableGovernance.addTo(builder, table, declarable.columns()));
    if (table.kind() == TableKind.STREAMING_TABLE) {
      builder.scope(TableScope.ANNOTATIONS);
      remarks.add("A pipeline owns it, so its record manages only comments and tags.");
    }
    Optional<String> obstacle = obstacle(table, builder);
    if (obstacle.isPresent()) {
      skipped.add(
          table.name()
              + ": No record can declare it as it is. "
              + obstacle.get()
              + " Change that in the table, then import it again.");
      return;
    }
    TableDiff.between(builder.build(), table)
        .differences()
        .forEach(
            feature ->
                remarks.add(
                    "Its protocol lacks the feature "
                        + feature.subject()
                        + ", which its columns use. The next sync adds it, for good."));
    adopted.put(
        table.name(),
        new Adopted(builder.revision(table.revision()).build(), table.name().schemaName()));
    remarks.forEach(remark -> notes.add(table.name() + ": " + remark));
  }

  /** A check's remedy is for a record, and there is none, so only its first sentence is given. */
  private static Optional<String> obstacle(ObservedTable table, DesiredTable.Builder builder) {
    if (table.storedRevision().isEmpty()) {
      return Optional.of("Its " + TableProperties.REVISION + " is not a number.");
    }
    return builder.problems().stream()
        .filter(Problem::isError)
        .map(problem -> problem.message().split("(?<=\\.) (?=[A-Z])", 2)[0])
        .findFirst()
        .or(
            () ->
                TableDiff.between(builder.build(), table).records().stream()
                    .filter(change -> !change.kind().equals("features"))
                    .findFirst()
                    .map(change -> "A record would differ from it in " + change.subject() + "."));
  }

  private void keys(
      ObservedTable table,
      Declarable declarable,
      DesiredTable.Builder builder,
      List<String> remarks) {
    table
        .primaryKey()
        .filter(key -> declarable.has(key.columns()))
        .ifPresent(key -> builder.primaryKey(key.named(keyName(table.name(), key.name()))));
    table
        .primaryKey()
        .filter(key -> !declarable.has(key.columns()))
        .ifPresent(
            key ->
                remarks.add(
                    "No record can declare its key " + key.name() + ", which stays as it is."));
    for (ForeignKey key : table.foreignKeys()) {
      if (declarable.has(key.columns())
          && key.references().catalog().equals(table.name().catalog())
          && table.unmodelled(Unmodelled.Kind.KEY).stream()
              .noneMatch(found -> found.name().equals(key.name()))) {
        builder.foreignKey(key.named(keyName(table.name(), key.name())), target(table, key));
      } else {
        remarks.add("No record can declare its key " + key.name() + ", which stays as it is.");
      }
    }
  }

  /** Keys are not compared by name, so a name that cannot be declared gives way to one that can. */
  private String keyName(TableName table, String wanted) {
    String name = NameParts.clean(wanted);
    for (int n = 2; !keyNames.add(table.schemaName() + "." + name.toLowerCase(Locale.ROOT)); n++) {
      name = NameParts.clean(wanted + "_" + n);
    }
    return name;
  }

  /** A table that was not read is known only by the key that points at it. */
  private KeyTarget target(Table table, ForeignKey key) {
    ObservedTable parent = live.get(key.references());
    if (parent != null) {
      return KeyTarget.of(parent);
    }
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < Math.min(key.columns().size(), key.referencedColumns().size()); i++) {
      String name = key.referencedColumns().get(i);
      table
          .column(key.columns().get(i))
          .ifPresent(local -> columns.add(Column.of(name, local.type())));
    }
    return new KeyTarget(columns);
  }

  private DesiredTable reference(DesiredTable table, ForeignKey key) {
    TableName name = key.references();
    notes.add(
        name
            + ": It is not imported, but "
            + table.name()
            + " references it, so its key is declared with Scope.REFERENCE.");
    List<Column> columns =
        target(table, key).primaryKey().stream()
            .map(column -> Column.of(column.name(), column.type()).notNull())
            .toList();
    return DesiredTable.builder(name)
        .scope(TableScope.REFERENCE)
        .columns(columns)
        .primaryKey(
            PrimaryKey.of(columns.stream().map(Column::name).toList())
                .named(keyName(name, name.table() + "_pk")))
        .build();
  }

  /** Declares the properties that can be. A sync ignores most undeclared ones, so these may go. */
  private static List<String> properties(
      ObservedTable table, Declarable declarable, DesiredTable.Builder builder) {
    DesiredTable.Builder all = declarable.builder();
    table.properties().forEach(all::property);
    Map<String, String> faults = new HashMap<>();
    for (Problem problem : all.problems()) {
      Site.Part part = problem.site().part();
      if (part == Site.Part.PROPERTY_KEY || part == Site.Part.PROPERTY_VALUE) {
        faults.put(problem.site().key(), problem.code());
      }
    }
    List<String> leftOut = new ArrayList<>();
    table
        .properties()
        .forEach(
            (key, value) -> {
              String fault = faults.get(key);
              if (key.startsWith(TableProperties.FEATURE_PREFIX)
                  || "ReservedProperty".equals(fault)) {
                return;
              }
              if (fault == null || TableProperties.MUST_BE_DECLARED.contains(key)) {
                builder.property(key, value);
              } else {
                leftOut.add(key);
              }
            });
    List<String> remarks = new ArrayList<>();
    if (!leftOut.isEmpty()) {
      remarks.add(
          "These properties have keys or values that a record cannot have, so they are not declared and stay as they are: "
              + String.join(", ", leftOut)
              + ".");
    }
    return remarks;
  }
}

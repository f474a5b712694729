package dev.deltarecords.commands.internal.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.Problem;
import dev.deltarecords.domain.table.Site;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.StructType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The part of a live table that a record can declare, but for its keys, properties and governance.
 * The other columns are ignored, and a sync keeps whatever depends on them.
 */
final class Declarable {
  /** In bytes. A class file holds no longer string. */
  private static final int LONGEST_TEXT = 65_534;

  private final ObservedTable table;
  private final Set<ColumnPath> ignored = new LinkedHashSet<>();
  private final Set<String> notGenerated = new LinkedHashSet<>();
  private List<Column> columns = List.of();

  Declarable(ObservedTable table) {
    this.table = table;
    // Leaving one column out can make another undeclarable, such as the struct around it.
    do {
      columns = declarable(List.of(), table.columns(), false);
    } while (leaveOutRefused());
  }

  List<Column> columns() {
    return columns;
  }

  /** Whether all these columns are declared. */
  boolean has(List<String> names) {
    return names.stream().map(ColumnPath::of).allMatch(this::has);
  }

  private boolean has(ColumnPath path) {
    return ignored.stream().noneMatch(path::startsWith);
  }

  private boolean hasAllOf(String expression) {
    return Expression.parse(expression, table).references().stream()
        .allMatch(used -> has(used.path()));
  }

  DesiredTable.Builder builder() {
    DesiredTable.Builder builder =
        DesiredTable.builderFrom(table)
            .replaceColumns(columns)
            .removePrimaryKey()
            .withoutRowFilter()
            .replaceGrants(List.of())
            .partitionedBy(
                table.partitionedBy().stream().filter(name -> has(ColumnPath.of(name))).toList())
            .clusteredBy(
                table.clusteredBy().stream()
                    .filter(key -> has(key) && !table.clusterByAuto())
                    .map(ColumnPath::toString)
                    .toList())
            .ignoredColumns(
                table.columns().isEmpty()
                    ? new String[] {"*"}
                    : ignored.stream().map(ColumnPath::toString).toArray(String[]::new));
    table.foreignKeys().forEach(key -> builder.removeForeignKey(key.name()));
    table.properties().keySet().forEach(builder::removeProperty);
    table
        .checks()
        .forEach(
            (name, text) -> {
              builder.removeCheck(name);
              if (hasAllOf(text)) {
                builder.check(name, Expression.declarable(text));
              }
            });
    return builder;
  }

  /** Says where the record differs from the table. */
  List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (!ignored.isEmpty()) {
      remarks.add(
          "No record can declare these columns, so they are in ignoredColumns and stay as they are: "
              + ignored.stream().map(ColumnPath::toString).collect(joining(", "))
              + ".");
    }
    table
        .checks()
        .forEach(
            (name, text) -> {
              if (!hasAllOf(text)) {
                remarks.add(
                    "CHECK "
                        + name
                        + " uses an ignored column, so it is not declared and stays as it is.");
              }
            });
    notGenerated.forEach(
        name ->
            remarks.add(
                "The record does not say how "
                    + name
                    + " is generated. A sync leaves that as it is."));
    table
        .unmodelled(Unmodelled.Kind.COLLATION)
        .forEach(
            found ->
                remarks.add(
                    "The record does not say that "
                        + found.name()
                        + " has the collation "
                        + found.detail()
                        + ". A sync leaves that as it is."));
    return remarks;
  }

  private List<Column> declarable(List<String> parent, List<Column> live, boolean inCollection) {
    List<Column> kept = new ArrayList<>();
    for (Column column : live) {
      ColumnPath path =
          new ColumnPath(Stream.concat(parent.stream(), Stream.of(column.name())).toList());
      if (ignored.contains(path)
          || !Nesting.isDeclarable(column.type())
          || column.comment().getBytes(UTF_8).length > LONGEST_TEXT) {
        ignored.add(path);
        continue;
      }
      DataType type = column.type();
      List<Column> inside = Nesting.inside(type);
      List<Column> inner =
          declarable(path.parts(), inside, inCollection || !(type instanceof StructType));
      if (type instanceof StructType ? inner.isEmpty() : inner.size() < inside.size()) {
        ignored.removeIf(other -> other.startsWith(path));
        ignored.add(path);
        continue;
      }
      kept.add(
          column
              .withoutMask()
              .withType(Nesting.holding(type, inner))
              .withNullable(column.nullable() || inCollection)
              .withDefaultValue(Expression.declarable(column.defaultValue()))
              .withGeneratedAs(
                  notGenerated.contains(column.name())
                      ? ""
                      : Expression.declarable(column.generatedAs())));
    }
    return kept;
  }

  /** Leaves out what the checks on declarations refuse, and returns whether there was anything. */
  private boolean leaveOutRefused() {
    DesiredTable.Builder builder = builder();
    if (table.hasColumnMapping()) {
      builder.property(TableProperties.COLUMN_MAPPING_MODE, "name");
    }
    builder.property(
        TableProperties.CHANGE_DATA_FEED,
        table.properties().getOrDefault(TableProperties.CHANGE_DATA_FEED, "false"));
    boolean found = false;
    for (Problem problem : builder.problems()) {
      if (problem.isError() && problem.site().path().isPresent()) {
        ColumnPath path = problem.site().path().get();
        found |=
            problem.site().part() == Site.Part.GENERATED_AS
                ? notGenerated.add(path.column())
                : ignored.add(path);
      }
    }
    return found;
  }
}

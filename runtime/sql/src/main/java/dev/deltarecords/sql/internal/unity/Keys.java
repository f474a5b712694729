package dev.deltarecords.sql.internal.unity;

import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.InboundKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.sql.internal.unity.InformationSchema.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Joins the three views on constraints. A row that lacks its partner is never passed over. */
record Keys(InformationSchema views) {
  void addTo(ObservedTable.Builder table, TableName name) {
    for (Row row : views.rows(name.schemaName(), View.TABLE_CONSTRAINTS, name.table())) {
      String constraint = row.text("constraint_name");
      String type = row.text("constraint_type");
      switch (type) {
        case "PRIMARY KEY" ->
            table.primaryKey(
                PrimaryKey.of(names(columns(name.schemaName(), constraint))).named(constraint));
        case "FOREIGN KEY" -> addForeignKey(table, name.schemaName(), constraint);
        case "UNIQUE", "CHECK" -> {}
        default ->
            throw new IllegalArgumentException(
                "Its constraint " + constraint + " is of the unknown type " + type + ".");
      }
    }
  }

  List<InboundKey> inbound(SchemaName schema, PrimaryKey key) {
    List<InboundKey> keys = new ArrayList<>();
    for (Row row : views.keysTo(schema, key.name())) {
      SchemaName home =
          new SchemaName(row.text("constraint_catalog"), row.text("constraint_schema"));
      String constraint = row.text("constraint_name");
      keys.add(
          new InboundKey(
              home.table(columns(home, constraint).get(0).text("table_name")), constraint));
    }
    return keys;
  }

  private void addForeignKey(ObservedTable.Builder table, SchemaName schema, String constraint) {
    List<Row> targets = views.rows(schema, View.REFERENTIAL_CONSTRAINTS, constraint);
    if (targets.size() != 1 || targets.get(0).textOrEmpty("unique_constraint_name").isEmpty()) {
      throw new Disagreement(
          "information_schema does not say what the foreign key " + constraint + " references.");
    }
    Row target = targets.get(0);
    SchemaName home =
        new SchemaName(
            target.text("unique_constraint_catalog"), target.text("unique_constraint_schema"));
    List<Row> parent = columns(home, target.text("unique_constraint_name"));
    List<Row> child = columns(schema, constraint);
    List<Integer> positions =
        child.stream().map(row -> row.number("position_in_unique_constraint")).toList();
    if (!isOneToN(positions.stream().sorted().toList(), parent.size())) {
      throw new Disagreement(
          "The columns of the foreign key "
              + constraint
              + " do not pair up with those it references.");
    }
    String parentTable = parent.get(0).text("table_name");
    table.foreignKey(
        ForeignKey.of(
                names(child),
                home.table(parentTable),
                names(positions.stream().map(position -> parent.get(position - 1)).toList()))
            .named(constraint));
    if (views.rows(home, View.TABLE_CONSTRAINTS, parentTable).stream()
        .anyMatch(
            row ->
                row.text("constraint_name").equalsIgnoreCase(target.text("unique_constraint_name"))
                    && row.text("constraint_type").equals("UNIQUE"))) {
      table.unmodelled(
          new Unmodelled(
              Unmodelled.Kind.KEY, List.of(constraint), "it references a UNIQUE constraint"));
    }
  }

  /** Returns the rows of a constraint's columns, in order: at least one, with no gap. */
  private List<Row> columns(SchemaName schema, String constraint) {
    List<Row> rows =
        views.rows(schema, View.KEY_COLUMN_USAGE, constraint).stream()
            .sorted(Comparator.comparingInt(row -> row.number("ordinal_position")))
            .toList();
    if (rows.isEmpty()
        || !isOneToN(
            rows.stream().map(row -> row.number("ordinal_position")).toList(), rows.size())) {
      throw new Disagreement(
          "information_schema does not list the columns of the key "
              + constraint
              + " in "
              + schema
              + ".");
    }
    return rows;
  }

  private static boolean isOneToN(List<Integer> numbers, int n) {
    return numbers.equals(IntStream.rangeClosed(1, n).boxed().toList());
  }

  private static List<String> names(List<Row> columns) {
    return columns.stream().map(row -> row.text("column_name")).toList();
  }
}

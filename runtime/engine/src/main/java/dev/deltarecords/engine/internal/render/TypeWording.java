package dev.deltarecords.engine.internal.render;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.plan.ConvertColumn;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.StructType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Spells types as SQL and the manual do. Change records keep the spelling of the report's JSON,
 * such as {@code Long} for {@code BIGINT}.
 */
final class TypeWording {
  private final Map<ChangeRecord, String> details = new HashMap<>();

  private TypeWording() {}

  /** Returns what turns a record of one of these differences into its form for people. */
  static UnaryOperator<ChangeRecord> of(List<Difference> differences) {
    TypeWording wording = new TypeWording();
    differences.forEach(wording::add);
    return change ->
        new ChangeRecord(
            change.kind(),
            change.operation(),
            change.subject(),
            wording.details.getOrDefault(change, change.detail()),
            change.risk());
  }

  private void add(Difference difference) {
    if (difference instanceof CreateTable create) {
      create
          .table()
          .columns()
          .forEach(column -> add(new AddColumn(ColumnPath.of(column.name()), column)));
    } else if (difference instanceof AddColumn add) {
      ChangeRecord change = add.records().get(0);
      DataType type = add.column().type();
      details.put(change, spell(type) + change.detail().substring(type.toString().length()));
    } else if (difference instanceof AlterColumnType change) {
      details.put(change.records().get(0), spell(change.from()) + " → " + spell(change.to()));
    } else if (difference instanceof ConvertColumn change) {
      details.put(change.records().get(0), spell(change.from()) + " → " + spell(change.to()));
    }
  }

  /** Leaves out the backticks and comments of DDL. */
  private static String spell(DataType type) {
    if (type instanceof StructType struct) {
      return struct.fields().stream()
          .map(
              field ->
                  field.name() + ": " + spell(field.type()) + (field.nullable() ? "" : " NOT NULL"))
          .collect(joining(", ", "STRUCT<", ">"));
    } else if (type instanceof ArrayType array) {
      return "ARRAY<" + spell(array.element()) + ">";
    }
    return type instanceof MapType map
        ? "MAP<" + spell(map.key()) + ", " + spell(map.value()) + ">"
        : type.ddl();
  }
}

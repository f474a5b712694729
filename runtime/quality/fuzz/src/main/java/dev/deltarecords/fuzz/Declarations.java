package dev.deltarecords.fuzz;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.Problem;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.memory.InMemoryCatalog;
import java.util.ArrayList;
import java.util.List;

/** Declarations to plan against whatever a parser has read. They resemble the seeds' tables. */
final class Declarations {
  static final TableName ORDERS = TableName.parse("dev.s.orders");
  static final List<Column> COLUMNS =
      List.of(
          Column.of("id", ScalarType.BIGINT).notNull(),
          Column.of("name", ScalarType.STRING).withComment("a\\"),
          Column.of("to", DataType.parse("struct<zip: string, city: string>")));

  private static final List<DesiredTable> CHANGES =
      List.of(
          orders().build(),
          orders()
              .property("delta.columnMapping.mode", "name")
              .revision(3)
              .column(Column.of("origin", ScalarType.BIGINT).withRenamedFrom("parent"))
              .column(Column.of("double", DataType.parse("decimal(12,2)")).withRenamedFrom("twice"))
              .dropped("to.more")
              .primaryKey(PrimaryKey.of("id"))
              .foreignKey(ForeignKey.of("origin", ORDERS, "id"))
              .clusteredBy("to.zip")
              .check("positive", "(ID > 0)")
              .build());

  private Declarations() {}

  static DesiredTable.Builder orders() {
    return DesiredTable.builder(ORDERS).columns(COLUMNS);
  }

  /** Plans, verifies and renders. Tables may be refused, but nothing may crash. */
  static void planAgainst(Engine engine, List<ObservedTable> live) {
    List<DesiredTable> declarations = new ArrayList<>(CHANGES);
    for (ObservedTable table : live) {
      // A close copy gets past the safety rules, to where statements are written.
      DesiredTable.Builder copy =
          DesiredTable.builder(table.name())
              .columns(table.columns())
              .revision(3)
              .comment("Changed.")
              .location(table.location());
      table.checks().forEach(copy::check);
      table.primaryKey().ifPresent(copy::primaryKey);
      if (copy.partitionedBy(table.partitionedBy()).problems().stream()
          .noneMatch(Problem::isError)) {
        declarations.add(copy.build());
      }
    }
    for (DesiredTable table : declarations) {
      render(engine.plan(Tables.of(table)));
      try {
        render(engine.verify(Tables.of(table)));
      } catch (SyncFailedException unfit) {
        render(unfit.report());
      }
    }
  }

  static void planAgainst(ObservedTable table) {
    InMemoryCatalog catalog = new InMemoryCatalog();
    catalog.put(table);
    planAgainst(catalog.engine().withParallelism(1), List.of(table));
  }

  private static void render(SyncReport report) {
    Findings.requireEqual(
        false, (report.render() + report.renderDiff() + report.toJson()).isBlank());
  }

  static List<Column> columns(String fields) {
    return ((StructType) DataType.parse("STRUCT<" + fields + ">"))
        .fields().stream().map(Column::of).toList();
  }
}

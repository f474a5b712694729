package dev.deltarecords.lineage.internal.analysis.command;

import static java.util.Objects.requireNonNullElse;

import dev.deltarecords.lineage.internal.analysis.node.LeafNodes;
import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;
import dev.deltarecords.lineage.internal.analysis.state.Statement;
import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.ExprId;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.Gap;
import dev.deltarecords.lineage.result.PlanKind;
import dev.deltarecords.lineage.result.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Commands that fill or define a table or view from a query. */
final class WriteCommands {
  private WriteCommands() {}

  static void register(Handlers<NodeHandler> nodes) {
    nodes.add(
        WriteCommands::insert,
        "AppendData",
        "OverwriteByExpression",
        "OverwritePartitionsDynamic",
        "WriteToDataSourceV2",
        "DeltaDynamicPartitionOverwriteCommand",
        "SaveIntoDataSourceCommand",
        "SaveAsV1TableCommand",
        "WriteToMicroBatchDataSource",
        "WriteToMicroBatchDataSourceV1");
    nodes.add(WriteCommands::view, "CacheTableAsSelect");
    nodes.addMatching(WriteCommands::insert, "InsertInto\\w*");
    nodes.addMatching(WriteCommands::view, "CreateView\\w*|AlterViewAs\\w*");
    nodes.addMatching(WriteCommands::create, "(Create|Replace)(DataSource|Hive|Delta)?Table\\w*");
  }

  private static Relation insert(Node node, Analysis analysis) {
    TableName target = analysis.tableNames.ofTarget(node);
    analysis.statements.add(new Statement(PlanKind.DML, Statement.Effect.CHANGES, target));
    Relation query = analysis.plan(node.get("query", "child"));
    Node table = node.find("table", "logicalRelation");
    if (table == null) {
      // Spark has already put the query in the table's order, apart from static Hive partitions.
      Relation declared = Schemas.declared(node);
      return write(query, declared, declared.size() != query.size());
    }
    analysis.findings.checkResolved(table);
    while (!table.children().isEmpty()) {
      table = table.child(0);
    }
    Relation declared =
        LeafNodes.columns(
            table, requireNonNullElse(target, new TableName(null, null, "<target>")), analysis);
    analysis.over(declared).use(node, ColumnUse.Kind.FILTER, "deleteExpr");
    return write(
        named(query, Node.strings(node.field("userSpecifiedCols"))),
        declared,
        node.flag("isByName") || node.flag("byName"));
  }

  /** Lists the table's columns in its order, then any that only the query has. */
  private static Relation write(Relation query, Relation table, boolean byName) {
    if (table.size() == 0) {
      return query;
    }
    Map<String, Column> unmatched = query.byName();
    List<Column> columns = new ArrayList<>();
    for (Column declared : table.columns()) {
      Column given =
          byName
              ? unmatched.remove(Relation.key(declared.name()))
              : columns.size() < query.size() ? query.column(columns.size()) : null;
      Value value = given != null ? given.value() : Value.literal("DEFAULT", Types.UNKNOWN);
      columns.add(
          new Column(ExprId.NONE, declared.name(), value.withType(declared.value().type())));
    }
    columns.addAll(
        byName
            ? unmatched.values()
            : query.columns().subList(Math.min(table.size(), query.size()), query.size()));
    return new Relation(columns);
  }

  private static Relation create(Node node, Analysis analysis) {
    Node query = node.find("query");
    analysis.statements.add(
        new Statement(
            query == null ? PlanKind.DDL : PlanKind.DML,
            Statement.Effect.CHANGES,
            analysis.tableNames.ofTarget(node)));
    if (query != null) {
      return analysis.plan(query);
    }
    analysis.findings.note("Schema only; no data flow.");
    return Schemas.declared(node);
  }

  private static Relation view(Node node, Analysis analysis) {
    analysis.statements.add(
        new Statement(PlanKind.DDL, Statement.Effect.CHANGES, analysis.tableNames.ofTarget(node)));
    Relation query = analysis.plan(node.get("query", "plan"));
    List<String> names = new ArrayList<>();
    node.field("userSpecifiedColumns").forEach(entry -> names.add(entry.path("_1").asText()));
    if (names.contains("") || node.field("userSpecifiedColumns").isNull()) {
      analysis.findings.gap(
          Gap.Kind.LOST_DETAIL,
          "Spark left the view's column list out of the dump; the query's names are shown instead.");
      return query;
    }
    return named(query, names);
  }

  /** Renames the columns, if there is a name for each. */
  private static Relation named(Relation query, List<String> names) {
    if (names.size() != query.size()) {
      return query;
    }
    List<Column> columns = new ArrayList<>();
    query
        .columns()
        .forEach(
            column ->
                columns.add(new Column(column.id(), names.get(columns.size()), column.value())));
    return new Relation(columns);
  }
}

package dev.deltarecords.spark;

import dev.deltarecords.spark.Need.Reason;
import dev.deltarecords.spark.Needs.Base;
import dev.deltarecords.spark.Needs.Demand;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.analysis.UnresolvedAttribute;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.CreateNamedStruct;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetStructField;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.plans.logical.Command;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.catalyst.plans.logical.V2WriteCommand;
import org.apache.spark.sql.catalyst.trees.Origin;
import org.apache.spark.sql.types.StructField;
import scala.Product;

/** Works out what a command needs of the table that it writes, and of the query that feeds it. */
final class CommandNeeds {
  /** One column, or field, that a clause of an UPDATE or a MERGE sets. */
  private record Assigned(Attribute column, List<String> path, Expression value) {}

  private final PlanTables tables;
  private final Needs needs;
  private final SqlMentions sql;
  private final CallSite site;

  CommandNeeds(PlanTables tables, Needs needs, SqlMentions sql, CallSite site) {
    this.site = site;

    this.tables = tables;
    this.needs = needs;
    this.sql = sql;
  }

  /** Covers the result of a plan that is a query: it is collected, or a stream writes it. */
  void finish(LogicalPlan root) {
    if (!(root instanceof Command)
        && !Scala.list(root.children()).stream().anyMatch(Command.class::isInstance)) {
      needs.readAll(root, Reason.RESULT, root);
      tables
          .target()
          .filter(sink -> root.isStreaming())
          .ifPresent(sink -> writeByName(sink, root, root));
    }
  }

  void visit(LogicalPlan command) {
    List<LogicalPlan> queries =
        PlanParts.fields(command, LogicalPlan.class, "query|plan|sourceQuery");
    Optional<LogicalPlan> rewritten = PlanTables.rewrittenBy(command);
    if (rewritten.isPresent()) {
      visitRows(command, rewritten.get());
      return;
    }
    if (command instanceof V2WriteCommand write && write.table() instanceof LogicalPlan table) {
      visitInsert(command, table, write.query(), write.isByName());
    } else if (command.nodeName().equals("OptimizeTableCommand")) {
      visitOptimize(command);
    } else if (!PlanTables.makesTemporaryView(command)) {
      queries.forEach(query -> needs.readAll(query, Reason.RESULT, command));
      if (!definesSchema(command)) {
        tables
            .targetOf(command)
            .ifPresent(table -> queries.forEach(query -> writeByName(table, query, command)));
      }
    }
    PlanParts.fields(command, Expression.class, "deleteExpr")
        .forEach(test -> needs.use(test, command));
  }

  /** Spark plans an overwriting saveAsTable as a REPLACE, but Delta keeps the table's schema. */
  private boolean definesSchema(LogicalPlan command) {
    return command.nodeName().equals("ReplaceTableAsSelect")
        ? SqlMentions.isFromSql(command)
            || site.isWriteTo()
            || option(command, "overwriteSchema").anyMatch(Boolean::parseBoolean)
        : command.nodeName().matches("(Create|Replace|Alter)\\w*");
  }

  private static Stream<String> option(LogicalPlan command, String name) {
    return PlanParts.fields(command, scala.collection.Map.class, "writeOptions").stream()
        .flatMap(options -> Scala.list((scala.collection.Map<?, ?>) options).stream())
        .filter(option -> name.equalsIgnoreCase(option._1().toString()))
        .map(option -> option._2().toString());
  }

  private void visitInsert(
      LogicalPlan command, LogicalPlan table, LogicalPlan query, boolean byName) {
    needs.readAll(query, byName ? Reason.RESULT : Reason.POSITION, command);
    if (byName) {
      tables.nameOf(table).ifPresent(name -> writeByName(name, query, command));
    } else {
      PlanParts.output(table)
          .forEach(column -> write(column, Demand.whole(Reason.POSITION, command.origin())));
    }
    option(command, "replaceWhere")
        .flatMap(
            condition ->
                PlanParts.of(sql.expression(condition), UnresolvedAttribute.class).stream())
        .forEach(name -> writeNamed(Scala.list(name.nameParts()), table, command.origin()));
    for (LogicalPlan written : sql.written(command)) {
      for (scala.collection.Map<?, ?> partition :
          PlanParts.fields(written, scala.collection.Map.class, "partitionSpec")) {
        Scala.list(partition.keys())
            .forEach(name -> writeNamed(List.of(name.toString()), table, written.origin()));
      }
    }
  }

  private void writeByName(String table, LogicalPlan query, LogicalPlan command) {
    // Spark fills the columns that the user left out with nulls or defaults.
    Set<ExprId> filled = new HashSet<>();
    if (query instanceof Project project
        && SqlMentions.isFromSql(command)
        && PlanParts.isSame(project.origin(), command.origin())) {
      Scala.list(project.projectList()).stream()
          .filter(item -> ((Expression) item).references().isEmpty())
          .forEach(item -> filled.add(item.exprId()));
    }
    for (Attribute column : PlanParts.output(query)) {
      if (!filled.contains(column.exprId())) {
        needs.write(
            new Base(table, column.name(), column.dataType()),
            Demand.whole(Reason.NAME, command.origin()));
      }
    }
  }

  private void visitOptimize(LogicalPlan command) {
    List<Expression> written = new ArrayList<>();
    Scala.list((scala.collection.Iterable<?>) Scala.call(command, "zOrderBy"))
        .forEach(key -> written.add((Expression) key));
    for (String filter : PlanParts.fields(command, String.class, "userPartitionPredicates")) {
      written.add(sql.expression(filter));
    }
    written.stream()
        .flatMap(expression -> PlanParts.of(expression, UnresolvedAttribute.class).stream())
        .flatMap(
            name ->
                sql
                    .resolve(Scala.list(name.nameParts()), command.children().head(), name.origin())
                    .stream())
        .forEach(mention -> needs.read(mention.what(), Demand.name(mention.where())));
  }

  /** UPDATE, MERGE and DELETE, in Delta's form and in Spark's own. */
  private void visitRows(LogicalPlan command, LogicalPlan target) {
    PlanParts.fields(command, Expression.class, "condition|mergeCondition")
        .forEach(test -> needs.use(test, command));
    List<Attribute> columns = PlanParts.output(target);
    List<Expression> values = PlanParts.fields(command, Expression.class, "updateExpressions");
    for (int i = 0; i < Math.min(values.size(), columns.size()); i++) {
      assign(new Assigned(columns.get(i), List.of(), values.get(i)), command);
    }
    assignments(command, columns).forEach(assigned -> assign(assigned, command));
    for (Expression clause : PlanParts.fields(command, Expression.class, "\\w*(Clauses|Actions)")) {
      PlanParts.fields(clause, Expression.class, "condition")
          .forEach(test -> needs.use(test, command));
      List<Assigned> assignments = assignments(clause, columns);
      if (assignments.size() == columns.size()
          && assignments.stream().allMatch(assigned -> isFromStar(assigned, command))) {
        // With schema evolution, the star would add a dropped column again.
        boolean evolves =
            PlanParts.fields(command, Boolean.class, "schemaEvolutionEnabled|withSchemaEvolution")
                .contains(true);
        for (Assigned assigned : assignments) {
          write(
              assigned.column(),
              Demand.whole(evolves ? Reason.NAME : Reason.MATCHED, command.origin()));
          needs.read(assigned.value(), Demand.whole(Reason.RESULT, command.origin()));
        }
      } else {
        assignments.forEach(assigned -> assign(assigned, command));
      }
    }
    // Only the text shows SET a = a, and INSERT (a) VALUES (NULL).
    sql.written(command).stream()
        .flatMap(written -> PlanParts.of(written, Expression.class).stream())
        .filter(part -> part.nodeName().equals("Assignment"))
        .map(assignment -> assignment.children().head())
        .forEach(
            key -> {
              if (key instanceof UnresolvedAttribute name) {
                writeNamed(Scala.list(name.nameParts()), target, key.origin());
              }
            });
  }

  private static List<Assigned> assignments(Product clause, List<Attribute> columns) {
    List<Assigned> assignments = new ArrayList<>();
    for (Expression action : PlanParts.fields(clause, Expression.class, "actions|assignments")) {
      List<String> path =
          action.nodeName().equals("Assignment")
              ? pathOf(action.children().head())
              : PlanParts.fields(action, String.class, "targetColNameParts");
      columns.stream()
          .filter(column -> path.stream().limit(1).anyMatch(column.name()::equalsIgnoreCase))
          .forEach(
              column ->
                  assignments.add(
                      new Assigned(
                          column, path.subList(1, path.size()), action.children().last())));
    }
    return assignments;
  }

  private static boolean isFromStar(Assigned assigned, LogicalPlan command) {
    List<Attribute> sources = PlanParts.of(assigned.value(), Attribute.class);
    return !sources.isEmpty()
        && !PlanParts.hasOwnOrigin(assigned.value(), command)
        && sources.stream()
            .allMatch(
                source ->
                    source.name().equalsIgnoreCase(assigned.column().name())
                        && !source.exprId().equals(assigned.column().exprId())
                        && !PlanParts.hasOwnOrigin(source, command));
  }

  /** Delta lists every column, and each field of a struct of which one is set. */
  private void assign(Assigned assigned, LogicalPlan command) {
    Expression value = PlanParts.bare(assigned.value());
    if (!PlanParts.hasOwnOrigin(value, command) || value instanceof Attribute) {
      if (isUntouched(assigned, value) || isLeftOut(assigned, value, command)) {
        return;
      }
      if (value instanceof CreateNamedStruct struct) {
        StructField[] fields = struct.dataType().fields();
        for (int i = 0; i < fields.length; i++) {
          List<String> path =
              Stream.concat(assigned.path().stream(), Stream.of(fields[i].name())).toList();
          assign(new Assigned(assigned.column(), path, struct.valExprs().apply(i)), command);
        }
        return;
      }
    }
    Origin origin =
        SqlMentions.isFromSql(command) ? command.origin() : Mention.of(value, command).where();
    write(assigned.column(), Demand.whole(Reason.NAME, origin).at(assigned.path()));
    needs.use(value, command);
  }

  /**
   * Delta gives a null to what an INSERT leaves out. In SQL, the text shows the user's own nulls.
   * In {@code DeltaTable.merge}, they are the ones that have no alias.
   */
  private static boolean isLeftOut(Assigned assigned, Expression value, LogicalPlan command) {
    return value instanceof Literal literal
        && literal.value() == null
        && (SqlMentions.isFromSql(command)
            || !assigned.path().isEmpty()
            || assigned.value() instanceof Alias);
  }

  private static boolean isUntouched(Assigned assigned, Expression value) {
    List<String> path = pathOf(value);
    return !path.isEmpty()
        && value.references().contains(assigned.column())
        && path.subList(1, path.size()).equals(assigned.path());
  }

  /** Returns the column and the fields that an expression is; nothing if it computes. */
  private static List<String> pathOf(Expression wrapped) {
    Expression value = PlanParts.bare(wrapped);
    if (value instanceof GetStructField field && !pathOf(field.child()).isEmpty()) {
      return Stream.concat(
              pathOf(field.child()).stream(),
              Stream.of(field.childSchema().apply(field.ordinal()).name()))
          .toList();
    }
    return value instanceof Attribute column ? List.of(column.name()) : List.of();
  }

  private void writeNamed(List<String> name, LogicalPlan table, Origin origin) {
    for (Mention mention : sql.resolve(name, table, origin)) {
      List<String> path = pathOf(mention.what());
      for (Attribute column : PlanParts.of(mention.what(), Attribute.class)) {
        write(column, Demand.name(origin).at(path.stream().skip(1).toList()));
      }
    }
  }

  private void write(Attribute column, Demand demand) {
    needs.baseOf(column).ifPresent(base -> needs.write(base, demand));
  }
}

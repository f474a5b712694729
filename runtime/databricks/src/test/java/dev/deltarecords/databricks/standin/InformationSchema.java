package dev.deltarecords.databricks.standin;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.analysis.UnresolvedRelation;
import org.apache.spark.sql.catalyst.analysis.UnresolvedStar;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.EqualTo;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.In;
import org.apache.spark.sql.catalyst.plans.logical.Filter;
import org.apache.spark.sql.catalyst.plans.logical.Project;

/** Answers queries on the views, with their documented columns. Spark parses; this evaluates. */
record InformationSchema(Set<List<String>> schemas, Collection<Relation> relations) {
  private static final String TABLE = "table_catalog table_schema table_name";
  private static final String TAGGED = "catalog_name schema_name table_name";
  private static final String CONSTRAINT = "constraint_catalog constraint_schema constraint_name";

  /** Each view's first column is the catalog. */
  private static final Map<String, String> COLUMNS =
      Map.of(
          "schemata",
          "catalog_name schema_name",
          "tables",
          TABLE + " table_type",
          "table_tags",
          TAGGED + " tag_name tag_value",
          "column_tags",
          TAGGED + " column_name tag_name tag_value",
          "column_masks",
          TABLE + " column_name mask_name using_columns",
          "row_filters",
          TABLE + " filter_name target_columns",
          "table_constraints",
          CONSTRAINT + " " + TABLE + " constraint_type",
          "key_column_usage",
          CONSTRAINT + " " + TABLE + " column_name ordinal_position position_in_unique_constraint",
          "referential_constraints",
          CONSTRAINT
              + " unique_constraint_catalog unique_constraint_schema unique_constraint_name");

  Answer select(Sql query) {
    Project project = (Project) query.plan();
    Filter filter = project.child() instanceof Filter where ? where : null;
    List<String> view =
        Sql.list(
            ((UnresolvedRelation) (filter == null ? project.child() : filter.child()))
                .multipartIdentifier());
    String catalog = view.get(0);
    boolean everywhere = catalog.equals("system");
    if (!view.get(1).equals("information_schema")
        || !COLUMNS.containsKey(view.get(2))
        || (!everywhere && schemas.stream().noneMatch(schema -> schema.get(0).equals(catalog)))) {
      throw Metastore.notFound(view);
    }
    List<String> columns = List.of(COLUMNS.get(view.get(2)).split(" ", -1));
    List<Integer> picked =
        project.projectList().head() instanceof UnresolvedStar
            ? IntStream.range(0, columns.size()).boxed().toList()
            : Sql.list(project.projectList()).stream()
                .map(column -> index((Expression) column, columns))
                .toList();
    List<List<String>> rows =
        rows(view.get(2)).stream()
            .filter(row -> everywhere || row.get(0).equals(catalog))
            .filter(filter == null ? row -> true : predicate(filter.condition(), columns))
            .map(row -> picked.stream().map(row::get).toList())
            .collect(toCollection(ArrayList::new));
    // Nothing promises an order.
    Collections.reverse(rows);
    return new Answer(picked.stream().map(columns::get).toList(), rows);
  }

  private static Predicate<List<String>> predicate(Expression condition, List<String> columns) {
    List<Expression> operands = Sql.list(condition.children());
    if (condition instanceof And) {
      return predicate(operands.get(0), columns).and(predicate(operands.get(1), columns));
    }
    if (!(condition instanceof EqualTo || condition instanceof In)) {
      throw new SqlError(
          "UNSUPPORTED_FEATURE", "0A000", "The stand-in cannot evaluate " + condition + ".");
    }
    int column = index(operands.get(0), columns);
    List<String> values = operands.stream().skip(1).map(Sql::string).toList();
    return row -> values.contains(row.get(column));
  }

  private static int index(Expression attribute, List<String> columns) {
    int index = columns.indexOf(Sql.path(attribute).get(0));
    if (index < 0) {
      throw new SqlError("UNRESOLVED_COLUMN", "42703", "There is no column " + attribute + ".");
    }
    return index;
  }

  private List<List<String>> rows(String view) {
    if (view.equals("schemata")) {
      return List.copyOf(schemas);
    }
    List<List<String>> rows = new ArrayList<>();
    for (Relation table : relations) {
      if (table.hidden) {
        continue;
      }
      switch (view) {
        case "tables" -> rows.add(row(table.name, table.type));
        case "table_tags" ->
            table.tags.forEach((key, value) -> rows.add(row(table.name, key, value)));
        case "column_tags" ->
            table.columnTags.forEach(
                (column, tags) ->
                    tags.forEach((key, value) -> rows.add(row(table.name, column, key, value))));
        case "column_masks" ->
            table.masks.forEach(
                (column, mask) -> rows.add(policyRow(row(table.name, column), mask)));
        case "row_filters" ->
            Stream.ofNullable(table.filter)
                .forEach(filter -> rows.add(policyRow(table.name, filter)));
        default -> table.keys.forEach(key -> rows.addAll(keyRows(view, table, key)));
      }
    }
    return rows;
  }

  private static List<String> policyRow(List<String> start, Relation.Policy policy) {
    return row(
        start,
        String.join(".", policy.function()),
        policy.columns().isEmpty() ? null : String.join(", ", policy.columns()));
  }

  private static List<List<String>> keyRows(String view, Relation table, Relation.Key key) {
    List<String> constraint = row(table.schema(), key.name());
    List<String> both = row(constraint, table.name.toArray(String[]::new));
    Relation.Key target = key.parent() == null ? null : key.parent().primaryKey().orElseThrow();
    return switch (view) {
      case "table_constraints" ->
          List.of(row(both, target == null ? "PRIMARY KEY" : "FOREIGN KEY"));
      case "referential_constraints" ->
          target == null
              ? List.of()
              : List.of(
                  row(
                      constraint,
                      key.parent().name.get(0),
                      key.parent().name.get(1),
                      target.name()));
      default ->
          IntStream.range(0, key.columns().size())
              .mapToObj(
                  i ->
                      row(
                          both,
                          key.columns().get(i),
                          String.valueOf(i + 1),
                          target == null
                              ? null
                              : String.valueOf(
                                  target.columns().indexOf(key.parentColumns().get(i)) + 1)))
              .toList();
    };
  }

  private static List<String> row(List<String> start, String... rest) {
    return Stream.concat(start.stream(), Stream.of(rest)).toList();
  }
}

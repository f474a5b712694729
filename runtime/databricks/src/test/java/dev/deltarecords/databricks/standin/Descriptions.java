package dev.deltarecords.databricks.standin;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructField;

/** The descriptions that Databricks gives of a Delta table and open-source Spark does not. */
final class Descriptions {
  private static final ObjectMapper JSON = new ObjectMapper();

  private Descriptions() {}

  static Answer asJson(Relation table, boolean withPolicies) throws IOException {
    DeltaTables.State state = table.state();
    ObjectNode document =
        JSON.createObjectNode()
            .put("table_name", table.name.get(2))
            .put("catalog_name", table.name.get(0))
            .put("schema_name", table.name.get(1))
            .put("type", table.type)
            .put("comment", state.comment())
            .put("collation", "UTF8_BINARY")
            .put("location", table.type.equals("EXTERNAL") ? table.folder : "")
            .put("provider", "delta");
    document.set("columns", JSON.readTree(state.describedColumns()).get("columns"));
    if (!state.partitioning().isEmpty()) {
      document.set("partition_columns", JSON.valueToTree(state.partitioning()));
    }
    for (String[] path :
        JSON.readValue(
            state.properties().getOrDefault("clusteringColumns", "[]"), String[][].class)) {
      document
          .withArrayProperty("clustering_columns")
          .add(
              Stream.of(path)
                  .map(part -> part.matches("\\w+") ? part : Sql.quote(part))
                  .collect(joining(".")));
    }
    ObjectNode properties = JSON.valueToTree(state.shownProperties());
    document.set(
        "table_properties",
        table.clusterByAuto ? properties.put("clusterByAuto", "true") : properties);
    if (withPolicies && table.filter != null) {
      describe(table.filter, document.putObject("row_filter"), "column_names");
    }
    if (withPolicies) {
      table.masks.forEach(
          (column, mask) ->
              describe(
                  mask,
                  document.withArrayProperty("column_masks").addObject().put("column_name", column),
                  "using_column_names"));
    }
    if (!table.keys.isEmpty()) {
      document.put(
          "table_constraints",
          table.keys.stream()
              .map(key -> "(" + key.name() + "," + clause(key) + ")")
              .toList()
              .toString());
    }
    return Answer.cell("json_metadata", document.toString());
  }

  private static void describe(Relation.Policy policy, ObjectNode node, String columns) {
    node.putObject("function_name")
        .put("catalog_name", policy.function().get(0))
        .put("schema_name", policy.function().get(1))
        .put("function_name", policy.function().get(2));
    node.set(columns, JSON.valueToTree(policy.columns()));
  }

  static Answer detail(Relation table) {
    return Answer.cell("properties", JSON.valueToTree(table.state().properties()).toString());
  }

  static Answer createStatement(Relation table) {
    return Answer.cell(
        "createtab_stmt",
        Stream.concat(
                Stream.of(table.state().schema().fields()).map(Descriptions::definition),
                table.keys.stream()
                    .map(key -> "CONSTRAINT " + Sql.quote(key.name()) + " " + clause(key)))
            .collect(
                joining(
                    ",\n  ",
                    "CREATE TABLE " + String.join(".", table.name) + " (\n  ",
                    ")\nUSING delta\n")));
  }

  /**
   * Spark's own spelling of the column, with the clause that Databricks adds before its comment.
   */
  private static String definition(StructField field) {
    Metadata metadata = field.metadata();
    String generated = "";
    if (metadata.contains("delta.generationExpression")) {
      generated =
          " GENERATED ALWAYS AS ( " + metadata.getString("delta.generationExpression") + " )";
    } else if (metadata.contains("delta.identity.start")) {
      generated =
          " GENERATED "
              + (metadata.getBoolean("delta.identity.allowExplicitInsert")
                  ? "BY DEFAULT"
                  : "ALWAYS")
              + " AS IDENTITY (START WITH "
              + metadata.getLong("delta.identity.start")
              + " INCREMENT BY "
              + metadata.getLong("delta.identity.step")
              + ")";
    }
    String ddl = field.toDDL();
    int comment =
        field.getComment().isDefined() ? ddl.length() - commentLength(field) : ddl.length();
    return ddl.substring(0, comment) + generated + ddl.substring(comment);
  }

  private static int commentLength(StructField field) {
    StructField bare = new StructField(field.name(), field.dataType(), true, Metadata.empty());
    return bare.withComment(field.getComment().get()).toDDL().length() - bare.toDDL().length();
  }

  private static String clause(Relation.Key key) {
    return key.parent() == null
        ? "PRIMARY KEY " + columns(key.columns())
        : "FOREIGN KEY "
            + columns(key.columns())
            + " REFERENCES "
            + key.parent().name.stream().map(Sql::quote).collect(joining("."))
            + " "
            + columns(key.parentColumns());
  }

  private static String columns(List<String> names) {
    return names.stream().map(Sql::quote).collect(joining(", ", "(", ")"));
  }
}

package dev.deltarecords.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.domain.table.TableName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Writes a conformance case's declarations as records, without the importer's help. All cases are
 * compiled at once, so each has a package and catalogs of its own, which its mappings take back.
 */
record CaseRecords(JsonNode json, String id) {
  void writeTo(Path root) throws IOException {
    List<String> names =
        items(json.get("declared")).map(table -> table.get("name").asText()).toList();
    for (JsonNode table : json.get("declared")) {
      String type = "T" + names.indexOf(table.get("name").asText());
      Fixtures.write(
          root.resolve(id + "/" + type + ".java"),
          "package "
              + id
              + "; import dev.deltarecords.annotations.*;\n"
              + record(table, type, names));
    }
  }

  List<String> mappings() {
    return items(json.get("declared"))
        .map(table -> name(table).catalog())
        .distinct()
        .map(catalog -> "--catalog=" + id + catalog + "=" + catalog)
        .toList();
  }

  private String record(JsonNode table, String type, List<String> names) {
    TableName name = name(table);
    JsonNode properties = table.path("properties");
    List<String> lines = new ArrayList<>();
    lines.add(
        "@DeltaTable(catalog = %s, schema = %s, name = %s, comment = %s, scope = Scope.%s, partitionedBy = %s, clusteredBy = %s, dropped = %s, tags = {%s}, properties = {%s}, absentProperties = {%s})"
            .formatted(
                quote(id + name.catalog()),
                quote(name.schema()),
                quote(name.table()),
                text(table, "comment"),
                table.path("scope").asText("FULL"),
                array(table, "partitioned_by"),
                array(table, "clustered_by"),
                array(table, "dropped"),
                entries("Tag", table.path("tags"), ", "),
                entries("Property", properties, ", "),
                properties.properties().stream()
                    .filter(entry -> entry.getValue().isNull())
                    .map(entry -> quote(entry.getKey()))
                    .collect(joining(", "))));
    JsonNode primary = table.path("primary_key");
    if (primary.isObject()) {
      lines.add(
          "@PrimaryKey(name = %s, columns = %s)"
              .formatted(text(primary, "name"), array(primary, "columns")));
    }
    for (JsonNode key : table.path("foreign_keys")) {
      lines.add(
          "@ForeignKey(value = T%s.class, name = %s, columns = %s, referencedColumns = %s)"
              .formatted(
                  names.indexOf(key.get("references").asText()),
                  text(key, "name"),
                  array(key, "columns"),
                  array(key, "referenced_columns")));
    }
    List<String> components = new ArrayList<>();
    for (JsonNode column : table.get("columns")) {
      components.add(
          "%s @Column(name = %s, type = %s, nullable = %s, comment = %s, renamedFrom = %s) Object component%s"
              .formatted(
                  entries("Tag", column.path("tags"), " "),
                  text(column, "name"),
                  text(column, "type"),
                  column.path("nullable").asBoolean(true),
                  text(column, "comment"),
                  text(column, "renamed_from"),
                  components.size()));
    }
    lines.add("record " + type + "(" + String.join(",\n", components) + ") {}");
    return String.join("\n", lines);
  }

  private static TableName name(JsonNode table) {
    return TableName.parse(table.get("name").asText());
  }

  private static String entries(String annotation, JsonNode map, String separator) {
    return map.properties().stream()
        .filter(entry -> !entry.getValue().isNull())
        .map(
            entry ->
                "@"
                    + annotation
                    + "(key = "
                    + quote(entry.getKey())
                    + ", value = "
                    + entry.getValue()
                    + ")")
        .collect(joining(separator));
  }

  private static String array(JsonNode owner, String field) {
    return items(owner.path(field)).map(JsonNode::toString).collect(joining(", ", "{", "}"));
  }

  private static String text(JsonNode owner, String field) {
    return quote(owner.path(field).asText(""));
  }

  /** JSON's strings are Java's too. */
  private static String quote(String text) {
    return new TextNode(text).toString();
  }

  private static Stream<JsonNode> items(JsonNode array) {
    return StreamSupport.stream(array.spliterator(), false);
  }
}

package dev.deltarecords.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.internal.Json;
import dev.deltarecords.engine.report.SyncReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the recorded sync cases against the in-memory catalog. */
class ConformanceTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TestFactory
  Stream<DynamicTest> cases() throws IOException {
    Path file = Path.of(System.getProperty("corpora.dir"), "conformance", "sync-cases.jsonl");
    assumeTrue(Files.exists(file) || Boolean.getBoolean("corpora.required"), "no corpus");
    List<DynamicTest> tests = new ArrayList<>();
    for (String line : Files.readAllLines(file)) {
      JsonNode given = JSON.readTree(line);
      tests.add(
          dynamicTest(
              given.get("id").asText() + " " + given.get("title").asText(), () -> run(given)));
    }
    assertThat(tests).hasSizeGreaterThanOrEqualTo(412);
    return tests.stream();
  }

  private static void run(JsonNode given) throws IOException {
    InMemoryCatalog catalog = new InMemoryCatalog();
    given
        .path("observed")
        .forEach(table -> catalog.put(TableJson.read(Json.parse(table.toString(), "The case"))));
    texts(given.at("/faults/read")).forEach(name -> catalog.failReads(TableName.parse(name)));
    texts(given.at("/faults/execute"))
        .forEach(name -> catalog.failStatements(TableName.parse(name)));
    List<DesiredTable> declared = new ArrayList<>();
    given.path("declared").forEach(table -> declared.add(declare(table)));
    Tables tables = Tables.of(declared);
    Engine engine = catalog.engine();

    SyncReport report;
    if (given.get("dry_run").asBoolean()) {
      report = engine.plan(tables);
      assertThat(catalog.executedStatements()).isEmpty();
    } else if (given.at("/expect/has_failures").asBoolean()) {
      report = catchThrowableOfType(SyncFailedException.class, () -> engine.sync(tables)).report();
    } else {
      report = engine.sync(tables);
      assertThat(engine.plan(tables).hasChanges()).as("changes after a sync").isFalse();
    }
    assertThat(comparable(report)).isEqualTo(given.get("expect"));
  }

  /** Keeps of a report what the cases record. */
  private static JsonNode comparable(SyncReport report) throws IOException {
    ObjectNode json = (ObjectNode) JSON.readTree(report.toJson());
    for (JsonNode node : json.get("tables")) {
      ObjectNode table =
          ((ObjectNode) node).retain("name", "status", "changes", "rejected_changes", "failures");
      table.put(
          "change_state",
          report.tableChangeStates().get(TableName.parse(table.get("name").asText())).value());
      table
          .get("changes")
          .forEach(change -> ((ObjectNode) change).remove(List.of("risk", "risks")));
      table
          .get("rejected_changes")
          .forEach(change -> ((ObjectNode) change).remove(List.of("risk", "risks")));
      table
          .get("failures")
          .forEach(
              failure ->
                  ((ObjectNode) failure)
                      .retain(
                          "phase", "type", "rule", "subject", "reason", "columns", "references"));
    }
    return json.retain("has_changes", "has_failures", "tables");
  }

  private static DesiredTable declare(JsonNode json) {
    DesiredTable.Builder table =
        DesiredTable.builder(TableName.parse(json.get("name").asText()))
            .scope(TableScope.valueOf(json.path("scope").asText("FULL")))
            .comment(json.path("comment").asText())
            .partitionedBy(texts(json.path("partitioned_by")))
            .clusteredBy(texts(json.path("clustered_by")));
    texts(json.path("dropped")).forEach(table::dropped);
    map(json.path("tags")).forEach(table::tag);
    map(json.path("properties"))
        .forEach(
            (key, value) -> {
              if (value == null) {
                table.absentProperties(key);
              } else {
                table.property(key, value);
              }
            });
    for (JsonNode column : json.get("columns")) {
      table.column(
          Column.of(column.get("name").asText(), DataType.parse(column.get("type").asText()))
              .withNullable(column.path("nullable").asBoolean(true))
              .withComment(column.path("comment").asText())
              .withTags(map(column.path("tags")))
              .withRenamedFrom(column.path("renamed_from").asText()));
    }
    if (json.has("primary_key")) {
      table.primaryKey(
          PrimaryKey.of(texts(json.at("/primary_key/columns")))
              .named(json.at("/primary_key/name").asText()));
    }
    for (JsonNode key : json.path("foreign_keys")) {
      table.foreignKey(
          ForeignKey.of(
                  texts(key.get("columns")),
                  TableName.parse(key.get("references").asText()),
                  texts(key.get("referenced_columns")))
              .named(key.path("name").asText()));
    }
    return table.build();
  }

  private static List<String> texts(JsonNode array) {
    List<String> texts = new ArrayList<>();
    array.forEach(item -> texts.add(item.asText()));
    return texts;
  }

  private static Map<String, String> map(JsonNode object) {
    Map<String, String> map = new LinkedHashMap<>();
    object.properties().forEach(field -> map.put(field.getKey(), field.getValue().textValue()));
    return map;
  }
}

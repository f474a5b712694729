package dev.deltarecords.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.engine.TablesProvider;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The conformance cases without faults, as compiled records planned against a snapshot. */
class ConformanceTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir static Path folder;

  @TestFactory
  Stream<DynamicTest> cases() throws IOException {
    Path corpus = Path.of(System.getProperty("corpora.dir"), "conformance", "sync-cases.jsonl");
    Fixtures.need(Files.exists(corpus), "The conformance corpus");
    List<CaseRecords> cases = new ArrayList<>();
    for (String line : Files.readAllLines(corpus)) {
      JsonNode json = JSON.readTree(line);
      if (json.path("faults").isEmpty() && !json.path("declared").isEmpty()) {
        CaseRecords records = new CaseRecords(json, "c" + cases.size());
        records.writeTo(folder.resolve("src"));
        cases.add(records);
      }
    }
    assertThat(cases).hasSizeGreaterThan(250);
    Path classes = Fixtures.compile(folder.resolve("src"));
    // Each case registers its own package, so that a plan does not load those of all the others.
    Files.delete(classes.resolve("META-INF/services/" + TablesProvider.class.getName()));
    return cases.stream()
        .map(each -> dynamicTest(each.json().get("id").asText(), () -> check(each, classes)));
  }

  private static void check(CaseRecords records, Path classes) throws IOException {
    Path own =
        Fixtures.registering(folder.resolve(records.id()), records.id() + ".Schema$Provider");
    Path snapshot =
        Fixtures.write(
            own.resolve("s.json"),
            "{\"format_version\": 1, \"tables\": "
                + (records.json().has("observed") ? records.json().get("observed") : "[]")
                + "}");
    List<String> line =
        new ArrayList<>(
            List.of(
                "plan",
                "-cp",
                own + File.pathSeparator + classes,
                "--target",
                "snapshot:" + snapshot,
                "--format",
                "json"));
    line.addAll(records.mappings());
    JsonNode expected = records.json().get("expect");
    JsonNode report =
        CommandLine.run(line.toArray())
            .expect(expected.get("has_failures").asBoolean() ? 1 : 0)
            .json();
    expected.get("tables").forEach(table -> ((ObjectNode) table).remove("change_state"));
    assertThat(like(report, expected)).isEqualTo(expected);
  }

  /** Returns the actual value without the fields that the cases do not record. */
  private static JsonNode like(JsonNode actual, JsonNode expected) {
    if (actual.isObject()) {
      ObjectNode kept = JSON.createObjectNode();
      expected
          .fieldNames()
          .forEachRemaining(
              field -> kept.set(field, like(actual.path(field), expected.get(field))));
      return kept;
    }
    if (actual.isArray()) {
      ArrayNode kept = JSON.createArrayNode();
      actual.forEach(item -> kept.add(like(item, expected.path(kept.size()))));
      return kept;
    }
    return actual;
  }
}

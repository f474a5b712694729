package dev.deltarecords.lineage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.TableName;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The forms that input may take, and the errors for what it may not. */
class InputTest {
  private static final List<Object> NODES = Plans.select("t", "größe");
  private static final String JSON = Plans.json(NODES);

  @TempDir Path folder;

  static Stream<Object> forms() throws IOException {
    JsonNode tree = new ObjectMapper().readTree(JSON);
    return Stream.of(
        JSON,
        "\ufeff" + JSON,
        NODES,
        tree,
        tree.toPrettyString().replace("\n", "\r\n"),
        Map.of("plan", NODES),
        Map.of("logicalPlan", NODES),
        Map.of("nodes", NODES),
        Map.of("tree", NODES),
        "{\"plan\": " + JSON + ", \"target\": null, \"relations\": {}}",
        JSON.getBytes(UTF_8),
        JSON.getBytes(StandardCharsets.UTF_16),
        JSON.getBytes(StandardCharsets.UTF_16LE),
        JSON.getBytes(StandardCharsets.UTF_16BE),
        ("\ufeff" + JSON).getBytes(StandardCharsets.UTF_16LE),
        gzip(JSON.getBytes(StandardCharsets.UTF_16), 1),
        gzip((" ".repeat(9 << 20) + JSON).getBytes(UTF_8), 1),
        Plan.parse(JSON),
        Lineages.analyze(JSON).toMap(),
        new LineageFile("f", Lineages.analyze(JSON)).render(LineageFormat.JSON));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("forms")
  void everyFormGivesTheSameResult(Object input) {
    Lineage lineage = Lineages.analyze(input);

    assertThat(lineage).isEqualTo(Lineages.analyze(JSON));
    assertThat(lineage.columns().get(0).sources()).hasToString("[db.t.größe]");
    assertThat(Lineages.analyze(lineage)).isSameAs(lineage);
  }

  static Stream<Arguments> faults() throws IOException {
    byte[] zipped = gzip(JSON.getBytes(UTF_8), 1);
    return Stream.of(
        fault(" \n", "is empty"),
        fault("SELECT 1", "not valid JSON at line 1"),
        fault(JSON.substring(0, 150), "truncated"),
        fault(JSON + JSON, "More follows"),
        fault("42", "not a Catalyst plan"),
        fault("{\"name\": \"x\"}", "not a Catalyst plan"),
        fault("[{\"class\": \"economy\"}]", "not a Catalyst plan"),
        fault("[]", "no nodes"),
        fault("[".repeat(5_000), "limit of 1000 levels"),
        fault(Plans.json(NODES.subList(0, 1)), "Project has 0 of its 1 children"),
        fault(Plans.json(List.of(NODES.get(1), NODES.get(1))), "follows the end of the tree"),
        fault(
            Plans.json(List.of(Plans.node("Project", 1), NODES.get(1))),
            "Project has no \"projectList\""),
        fault(Plans.json(Plans.attribute(1, "a")), "an expression"),
        fault(Plans.json(Plans.node("RangeExec", 0)), "a physical plan"),
        fault(Plans.json(Map.of("plan", NODES, "target", "a..b")), "not a table name"),
        fault(
            Plans.json(Map.of("plan", NODES, "relations", Map.of("x", "t"))),
            "not an attribute id"),
        fault("{\"plan_kind\": \"SOON\"}", "not a known plan_kind"),
        Arguments.of(Arrays.copyOf(zipped, zipped.length / 2), "gzip data is truncated"),
        Arguments.of(Arrays.copyOf(JSON.getBytes(StandardCharsets.UTF_16), 301), "JSON"),
        Arguments.of(new byte[] {0, '[', 0, 0}, "not text in UTF-8 or UTF-16"),
        Arguments.of(gzip(new byte[1 << 20], 257), "limit of 256 MiB"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("faults")
  void aBadFileIsNamedWithTheCause(byte[] content, String cause) throws IOException {
    Path file = Files.write(folder.resolve("bad.json"), content);

    assertThatThrownBy(() -> LineageFile.read(file))
        .isInstanceOf(LineageException.class)
        .hasMessageStartingWith(file + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void soIsWhatIsNoFile() {
    Path missing = folder.resolve("missing");

    assertThatThrownBy(() -> LineageFile.read(missing))
        .hasMessage(missing + ": The file cannot be read: it does not exist.");
    assertThatThrownBy(() -> LineageFile.plansIn(missing))
        .hasMessage(missing + ": The folder cannot be read: it does not exist.");
    assertThatThrownBy(() -> LineageFile.read(folder))
        .hasMessage(folder + ": It is a folder, not a file.");
    assertThatThrownBy(() -> Lineages.analyze(42))
        .hasMessageContaining("java.lang.Integer is not a plan");
  }

  @Test
  void aFolderGivesItsPlansButNotTheirResults() throws IOException {
    for (String name :
        List.of(
            "b.json.gz",
            "a.json",
            "a.lineage.json",
            "a.openlineage.json",
            ".hidden.json",
            "notes.txt")) {
      Files.writeString(folder.resolve(name), JSON);
    }

    assertThat(LineageFile.plansIn(folder))
        .containsExactly(folder.resolve("a.json"), folder.resolve("b.json.gz"));
  }

  @ParameterizedTest
  @CsvSource({
    "t,,,t",
    "s.t,,s,t",
    "c.a.b.t,c,a.b,t",
    "c.`s.x`.`a``b`,c,s.x,a`b",
    "c.delta.s3://b/x.db/t,c,delta,s3://b/x.db/t"
  })
  void dottedNamesAreSplit(String name, String catalog, String database, String table) {
    assertThat(TableName.parse(name)).isEqualTo(new TableName(catalog, database, table));
  }

  private static Arguments fault(String content, String cause) {
    return Arguments.of(content.getBytes(UTF_8), cause);
  }

  /** Gzip members that follow each other unzip to their concatenation. */
  private static byte[] gzip(byte[] content, int copies) throws IOException {
    ByteArrayOutputStream member = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(member)) {
      out.write(content);
    }
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (int i = 0; i < copies; i++) {
      member.writeTo(all);
    }
    return all.toByteArray();
  }
}

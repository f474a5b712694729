package dev.deltarecords.lineage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deltarecords.lineage.result.Lineage;
import io.openlineage.client.OpenLineage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.NodeList;

/** What each format holds, and how it is saved. */
class FormatsTest {
  private static final Lineage SIMPLE = Lineages.analyze(Plans.select("t", "id"));
  private static final Lineage HOSTILE =
      Lineages.analyze(Plans.select(Plans.HOSTILE, Plans.HOSTILE));

  @TempDir Path folder;

  @Test
  void textHasAHeaderAndALinePerColumn() {
    assertThat(new LineageFile("q.json", SIMPLE).render(LineageFormat.TEXT))
        .isEqualTo(
            """
        === q.json ===
        plan_kind = QUERY
        operation = Project
        target = -
        sources = db.t
        columns:
          [ 0] id :: long | IDENTITY | sources=[db.t.id] | expr=db.t.id
        """);
    assertThat(Lineages.render(Plans.node("OneRowRelation", 0), LineageFormat.TEXT))
        .endsWith("columns: <none>\n");
  }

  @Test
  void jsonHasStableKeysAndAChosenIndent() {
    assertThat(SIMPLE.toJson(0))
        .isEqualTo(
            """
        {"plan_kind":"QUERY","operation":"Project","target_table":null,"source_tables":["db.t"],\
        "tables_read":["db.t"],"columns":[{"ordinal":0,"name":"id","data_type":"long",\
        "transformation_type":"IDENTITY","transformation":"db.t.id","expression":"db.t.id",\
        "sources":[{"catalog":null,"database":"db","table":"t","column":"id","fqn":"db.t.id"}],\
        "reads":[{"fqn":"db.t.id","roles":["IDENTITY"]}]}],\
        "ctes":{},"uses":[],"complete":true,"gaps":[],"notes":[]}""");
    assertThat(SIMPLE.toJson(4)).startsWith("{\n    \"plan_kind\": \"QUERY\",\n");
    assertThat(new LineageFile("q.json", SIMPLE).render(LineageFormat.JSON))
        .startsWith("{\n  \"file\": \"q.json\",\n  \"lineage\": {\n");
  }

  @Test
  void controlCharactersBreakNeitherLinesNorXml() throws Exception {
    Lineage lineage = Lineages.analyze(Plans.select("t", "a\nb\u001b\0"));

    assertThat(LineageFormat.TEXT.render(lineage)).contains("a\\nb\\u001b\\u0000").hasLineCount(6);
    assertThat(texts(LineageFormat.SVG.render(lineage), "text")).contains("a b\ufffd\ufffd");
  }

  @Test
  void namesStayTextInSvg() throws Exception {
    String svg = LineageFormat.SVG.render(HOSTILE);

    assertThat(texts(svg, "title")).contains("db." + Plans.HOSTILE + "." + Plans.HOSTILE);
    assertThat(texts(svg, "script")).isEmpty();
  }

  @Test
  void namesStayTextThroughGraphviz() throws Exception {
    assertThat(
            texts(graphviz(List.of(HOSTILE)), "text").stream()
                .map(text -> text.replace('\u00a0', ' ')))
        .contains(Plans.HOSTILE);
  }

  @Test
  void graphvizDrawsEveryArrowOfTheCorpus() throws Exception {
    List<Lineage> all =
        LineageFile.plansIn(Requirements.corpus()).stream().map(Lineages::analyze).toList();
    long inputs =
        all.stream()
            .flatMap(
                lineage ->
                    Stream.concat(
                        lineage.columns().stream(),
                        lineage.ctes().values().stream().flatMap(List::stream)))
            .mapToLong(column -> column.inputs().size())
            .sum();

    assertThat(Pattern.compile("class=\"edge\"").matcher(graphviz(all)).results().count())
        .isEqualTo(inputs);
  }

  /** Whatever the schema does not define would land in the model's additional properties. */
  @Test
  void theFacetFitsTheModelGeneratedFromOpenLineagesSchema() throws IOException {
    Lineage lineage =
        Spark.lineage(
            "SELECT name, sum(bonus) b, count(*) n FROM emp WHERE id > 0 GROUP BY name, hired");
    String json = Lineages.openLineage(lineage, "lake");

    OpenLineage.ColumnLineageDatasetFacet facet =
        new ObjectMapper().readValue(json, OpenLineage.ColumnLineageDatasetFacet.class);

    JsonNode raw = new ObjectMapper().readTree(json);
    assertThat(raw.fieldNames())
        .toIterable()
        .containsExactly("_producer", "_schemaURL", "fields", "dataset");
    assertThat(raw.get("_schemaURL").asText()).isEqualTo(facet.get_schemaURL().toString());
    assertThat(facet.get_producer().isAbsolute()).isTrue();
    Map<String, OpenLineage.ColumnLineageDatasetFacetFieldsAdditional> fields =
        facet.getFields().getAdditionalProperties();
    assertThat(fields).containsOnlyKeys("name", "b", "n");
    assertThat(fields.values()).allMatch(field -> field.getAdditionalProperties().isEmpty());
    assertThat(inputs(fields.get("name").getInputFields())).containsExactly("name DIRECT IDENTITY");
    assertThat(inputs(fields.get("b").getInputFields()))
        .containsExactly("bonus DIRECT AGGREGATION");
    assertThat(fields.get("n").getInputFields()).isEmpty();
    assertThat(inputs(facet.getDataset()))
        .containsExactly("hired INDIRECT GROUP_BY", "id INDIRECT FILTER", "name INDIRECT GROUP_BY");
  }

  @ParameterizedTest
  @CsvSource({
    "a.json,JSON",
    "a.txt,TEXT",
    "a.text,TEXT",
    "a.SVG,SVG",
    "a.dot,DOT",
    "a.gv,DOT",
    "a.html,HTML",
    "a.htm,HTML",
    "a.openlineage.json,OPENLINEAGE"
  })
  void theExtensionPicksTheFormat(String name, LineageFormat format) throws IOException {
    Path file = folder.resolve("new/folder").resolve(name);

    Lineages.save(HOSTILE, file);

    assertThat(Files.readString(file)).isEqualTo(format.render(HOSTILE));
    assertThat(file.getParent().toFile().list()).containsExactly(name);
  }

  @Test
  void savingFailsClearlyAndLeavesNothing() throws IOException {
    Path blocker = Files.writeString(folder.resolve("blocker"), "kept");

    assertThatThrownBy(() -> Lineages.save(SIMPLE, folder.resolve("a.png")))
        .hasMessageContainingAll("a.png: ", ".svg");
    assertThatThrownBy(() -> Lineages.save(SIMPLE, blocker.resolve("a.svg")))
        .hasMessageContainingAll("a.svg: ", "blocker is not a folder");
    assertThatThrownBy(() -> Lineages.save("[", blocker, LineageFormat.SVG))
        .isInstanceOf(LineageException.class);
    assertThat(blocker).hasContent("kept");
    assertThat(folder.toFile().list()).containsExactly("blocker");
  }

  @SuppressWarnings("deprecation") // saveIn must go on working.
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReplacedFileKeepsItsPermissions() throws IOException {
    Path file = Files.writeString(folder.resolve("q.lineage.txt"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));

    assertThat(new LineageFile("q.json.gz", SIMPLE).saveIn(folder, LineageFormat.TEXT))
        .isEqualTo(file);
    assertThat(Files.readString(file)).startsWith("=== q.json.gz ===");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @ParameterizedTest
  @EnumSource(LineageFormat.class)
  void theLocaleChangesNothing(LineageFormat format) {
    String usual = format.render(SIMPLE);
    Locale before = Locale.getDefault();
    try {
      for (String tag : List.of("tr-TR", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(Lineages.render(Plans.select("t", "id"), format)).isEqualTo(usual);
      }
    } finally {
      Locale.setDefault(before);
    }
  }

  private static List<String> inputs(List<OpenLineage.InputField> inputs) {
    return inputs.stream()
        .map(
            input -> {
              OpenLineage.InputFieldTransformations how = input.getTransformations().get(0);
              assertThat(input.getNamespace() + " " + input.getName())
                  .isEqualTo("lake " + Spark.SHOP + "emp");
              assertThat(input.getAdditionalProperties()).isEmpty();
              assertThat(how.getAdditionalProperties()).isEmpty();
              return input.getField() + " " + how.getType() + " " + how.getSubtype();
            })
        .toList();
  }

  private String graphviz(List<Lineage> results) throws Exception {
    Path dot =
        Files.writeString(
            folder.resolve("all.dot"),
            results.stream().map(LineageFormat.DOT::render).collect(joining()));
    return Requirements.run(folder, List.of(Requirements.program("dot"), "-Tsvg", dot.toString()));
  }

  private static List<String> texts(String xml, String element) throws Exception {
    DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultInstance();
    parsers.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    NodeList found =
        parsers
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(xml.getBytes(UTF_8)))
            .getElementsByTagName(element);
    return IntStream.range(0, found.getLength())
        .mapToObj(i -> found.item(i).getTextContent())
        .toList();
  }
}

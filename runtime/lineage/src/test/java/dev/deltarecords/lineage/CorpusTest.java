package dev.deltarecords.lineage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deltarecords.lineage.result.ColumnLineage;
import dev.deltarecords.lineage.result.Gap;
import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.PlanKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The corpus of real plans, with lineage that was derived independently. */
class CorpusTest {
  @TestFactory
  Stream<DynamicTest> everyPlanHasTheExpectedLineage() throws IOException {
    Path corpus = Requirements.corpus();
    return expectations(corpus).stream()
        .map(
            expected ->
                dynamicTest(
                    expected.get("id").asText(),
                    () -> {
                      Lineage lineage =
                          Lineages.analyze(
                              corpus.resolve(expected.get("id").asText() + ".json.gz"));
                      check(lineage, expected);
                      assertThat(lineage.isComplete())
                          .isEqualTo(expected.path("target_in_dump").asBoolean(true));
                      assertThat(lineage.columns())
                          .allSatisfy(
                              column -> {
                                assertThat(column.dataType()).isNotEmpty();
                                assertThat(column.transformation())
                                    .doesNotContainPattern(
                                        "\\b(_we?\\d|__pivot|spark_grouping_id|_gen_|#\\d)");
                              });
                      assertThat(Lineages.analyze(lineage.toJson())).isEqualTo(lineage);
                    }));
  }

  @Test
  void stressPlansFitASmallHeapAndTheDefaultStack(@TempDir Path out) throws Exception {
    Path stress = Requirements.corpus().resolve("stress");
    Requirements.run(
        out,
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx256m",
            "-cp",
            System.getProperty("java.class.path"),
            SaveAll.class.getName(),
            stress.toString(),
            out.toString()));

    assertThat(expectations(stress))
        .isNotEmpty()
        .allSatisfy(
            expected -> {
              Lineage lineage =
                  Lineages.analyze(out.resolve(expected.get("id").asText() + ".lineage.json"));
              check(lineage, expected);
              assertThat(lineage.columns())
                  .allMatch(column -> column.transformation().length() <= 2_000);
            });
  }

  @Test
  void everySampleHasTheKindAndColumnsOfItsPublishedResult() {
    List<Path> samples = LineageFile.plansIn(Requirements.corpus().resolve("samples"));

    assertThat(samples)
        .hasSize(63)
        .allSatisfy(
            sample -> {
              LineageFile ours = LineageFile.read(sample);
              Lineage theirs =
                  Lineages.analyze(
                      sample.resolveSibling(
                          ours.name().replaceFirst("\\.json.*", ".lineage.json")));
              assertThat(ours.lineage().planKind()).isEqualTo(theirs.planKind());
              assertThat(ours.lineage().columns().stream().map(ColumnLineage::name).toList())
                  .isEqualTo(theirs.columns().stream().map(ColumnLineage::name).toList());
              assertThat(ours.lineage().gaps())
                  .noneMatch(gap -> gap.kind() == Gap.Kind.UNKNOWN_NODE);
              assertThat(LineageFormat.values())
                  .allSatisfy(format -> assertThat(ours.render(format)).endsWith("\n"));
            });
  }

  @Test
  void parsedPlansKeepTheirTargets() throws IOException {
    Path corpus = Requirements.corpus();
    List<JsonNode> writes =
        expectations(corpus).stream()
            .filter(plan -> plan.get("plan_kind").asText().equals("DML"))
            .toList();

    assertThat(writes)
        .isNotEmpty()
        .allSatisfy(
            expected -> {
              Lineage lineage =
                  Lineages.analyze(
                      corpus.resolve("parsed/" + expected.get("id").asText() + ".json.gz"));
              assertThat(lineage.planKind()).isEqualTo(PlanKind.DML);
              assertThat(expected.path("true_target").asText(expected.get("target_table").asText()))
                  .endsWith("." + lineage.targetTable());
              assertThat(lineage.gaps())
                  .extracting(Gap::kind)
                  .contains(Gap.Kind.UNRESOLVED_PLAN)
                  .doesNotContain(Gap.Kind.UNKNOWN_NODE);
            });
  }

  private static void check(Lineage lineage, JsonNode expected) {
    assertThat(lineage.planKind().name()).isEqualTo(expected.get("plan_kind").asText());
    assertThat(Objects.toString(lineage.targetTable(), null))
        .isEqualTo(expected.get("target_table").textValue());
    assertNames(lineage.sourceTables(), expected.get("source_tables"));
    assertNames(lineage.tablesRead(), expected.get("tables_read"));
    assertThat(lineage.columns())
        .hasSize(expected.get("columns").size())
        .allSatisfy(
            column -> {
              JsonNode wanted = expected.get("columns").get(column.ordinal());
              assertThat(column.name()).isEqualTo(wanted.get("name").asText());
              if (!wanted.get("sources").isNull()) {
                assertNames(column.sources(), wanted.get("sources"));
              }
            });
  }

  private static void assertNames(List<?> actual, JsonNode expected) {
    assertThat(actual.stream().map(Object::toString).toList())
        .isEqualTo(expected.valueStream().map(JsonNode::asText).toList());
  }

  private static List<JsonNode> expectations(Path folder) throws IOException {
    return new ObjectMapper()
        .readerFor(JsonNode.class)
        .<JsonNode>readValues(folder.resolve("expected.jsonl").toFile())
        .readAll();
  }

  /** Saves a folder's plans in every format, in a JVM of its own. */
  static final class SaveAll {
    private SaveAll() {}

    public static void main(String[] folders) {
      for (Path plan : LineageFile.plansIn(Path.of(folders[0]))) {
        LineageFile file = LineageFile.read(plan);
        String stem = file.name().replaceFirst("\\.json.*", "");
        Stream.of(LineageFormat.values())
            .forEach(
                format ->
                    Lineages.save(
                        file.lineage(),
                        Path.of(folders[1], stem + ".lineage" + format.extension()),
                        format));
      }
    }
  }
}

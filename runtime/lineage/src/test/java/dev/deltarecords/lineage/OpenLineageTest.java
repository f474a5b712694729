package dev.deltarecords.lineage;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deltarecords.lineage.result.Lineage;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The facet's subtypes. A {@code ~} marks an indirect one, and a {@code *} one that masks. */
class OpenLineageTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          name                                   ; name IDENTITY
          CAST(id AS STRING)                     ; id TRANSFORMATION
          sum(bonus + 1) / 2                     ; bonus AGGREGATION
          IF(hired IS NULL, name, 'x')           ; hired ~CONDITIONAL, name TRANSFORMATION
          CASE WHEN bonus > 0 THEN bonus END     ; bonus TRANSFORMATION ~CONDITIONAL
          coalesce(mgr_id, 0)                    ; mgr_id TRANSFORMATION ~CONDITIONAL
          sum(IF(id > 0, bonus, 0))              ; bonus AGGREGATION, id ~CONDITIONAL
          sum(bonus) FILTER (WHERE id > 0)       ; bonus AGGREGATION, id ~FILTER
          sum(bonus) OVER (PARTITION BY dept_id) ; bonus AGGREGATION, dept_id ~WINDOW
          rank() OVER (ORDER BY bonus)           ; bonus ~WINDOW
          lag(name) OVER (ORDER BY id)           ; id ~WINDOW, name TRANSFORMATION
          upper(sha2(name, 256))                 ; name TRANSFORMATION*
          mask(name)                             ; name TRANSFORMATION*
          concat(md5(name), name)                ; name TRANSFORMATION
          count(DISTINCT name)                   ; name AGGREGATION*
          """)
  void anInputSaysHowItBearsOnTheField(String expression, String expected) throws IOException {
    Lineage lineage =
        Spark.lineage("WITH q AS (SELECT " + expression + " c FROM emp) SELECT c FROM q");

    assertThat(inputs(facet(lineage).at("/fields/c/inputFields"))).isEqualTo(expected);
    assertThat(facet(Lineages.analyze(lineage.toJson()))).isEqualTo(facet(lineage));
  }

  @Test
  void aColumnThatIsAlsoOutputKeepsWhatItDoesToTheRows() throws IOException {
    Lineage lineage =
        Spark.lineage(
            "SELECT id, max(dname) FROM emp JOIN dept ON id = dept.dept_id WHERE id > 0 GROUP BY id ORDER BY id");

    assertThat(inputs(facet(lineage).get("dataset")))
        .isEqualTo("dept_id ~JOIN, id ~JOIN ~FILTER ~GROUP_BY ~SORT");
    assertThat(facet(Lineages.analyze(lineage.toJson()))).isEqualTo(facet(lineage));
  }

  @Test
  void aResultSavedWithoutRolesClaimsNothingAboutMasking() throws IOException {
    JsonNode saved =
        new ObjectMapper().readTree(Spark.lineage("SELECT count(name) c FROM emp").toJson());
    ((ObjectNode) saved.at("/columns/0")).remove("reads");

    JsonNode inputs = facet(Lineages.analyze(saved.toString())).at("/fields/c/inputFields");

    assertThat(inputs(inputs)).isEqualTo("name AGGREGATION");
    assertThat(inputs.findValues("masking")).isEmpty();
  }

  private static JsonNode facet(Lineage lineage) throws IOException {
    return new ObjectMapper().readTree(Lineages.openLineage(lineage, "lake"));
  }

  private static String inputs(JsonNode inputs) {
    return inputs
        .valueStream()
        .map(
            input ->
                input.get("field").asText()
                    + input
                        .get("transformations")
                        .valueStream()
                        .map(OpenLineageTest::transformation)
                        .collect(joining()))
        .collect(joining(", "));
  }

  private static String transformation(JsonNode how) {
    return (how.get("type").asText().equals("INDIRECT") ? " ~" : " ")
        + how.get("subtype").asText()
        + (how.path("masking").asBoolean() ? "*" : "");
  }
}

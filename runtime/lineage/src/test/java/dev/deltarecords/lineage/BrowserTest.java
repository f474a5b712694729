package dev.deltarecords.lineage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deltarecords.lineage.internal.drawing.Drawing;
import dev.deltarecords.lineage.internal.drawing.Drawing.Anchor;
import dev.deltarecords.lineage.internal.drawing.Drawing.Edge;
import dev.deltarecords.lineage.internal.drawing.Drawing.Panel;
import dev.deltarecords.lineage.internal.drawing.HtmlWriter;
import dev.deltarecords.lineage.result.Lineage;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The HTML page in headless Chromium, driven by {@code probe.js}. */
class BrowserTest {
  @TempDir Path folder;

  @Test
  void aClickLightsThePathThroughCtesAndNothingElse() throws Exception {
    String page =
        Lineages.render(Requirements.corpus().resolve("tpcds_q47.json.gz"), LineageFormat.HTML);

    JsonNode seen =
        open(
            page,
            "[click('Output.psum'), click('store_sales.ss_sales_price'), click('store_sales.ss_sales_price')]");

    assertThat(strings(seen.get(0).get("rows")))
        .containsExactly("store_sales.ss_sales_price", "v1.sum_sales", "v2.psum", "Output.psum");
    assertThat(seen.get(0).get("edges").asInt()).isEqualTo(3);
    assertThat(seen.get(0).get("selection").asText())
        .contains("SUM(spark_catalog.tpcds.store_sales.ss_sales_price)");
    assertThat(strings(seen.get(1).get("rows")))
        .contains("Output.nsum", "Output.avg_monthly_sales")
        .doesNotContain("Output.i_brand");
    assertThat(strings(seen.get(2).get("rows"))).contains("Output.i_brand");
    assertThat(seen.get(2).get("selection").asText()).isEmpty();
  }

  @Test
  void nothingCollidesInAnyPictureOfTheCorpus() throws Exception {
    String pictures =
        LineageFile.plansIn(Requirements.corpus()).stream()
            .map(plan -> Lineages.render(plan, LineageFormat.SVG))
            .collect(joining());

    JsonNode seen =
        open(
            "<meta charset=utf-8><body>" + pictures + "</body>",
            "[document.querySelectorAll('svg').length, collisions()]");

    assertThat(seen.get(0).asInt()).isGreaterThan(100);
    assertThat(seen.get(1)).isEmpty();
  }

  @Test
  void namesStayTextAndThePageLoadsNothing() throws Exception {
    Lineage lineage = Lineages.analyze(Plans.select("W".repeat(90), Plans.HOSTILE));

    JsonNode seen =
        open(
            Lineages.html(lineage, Plans.HOSTILE),
            """
        [document.title, document.querySelector('pre').textContent, document.scripts.length,
         document.querySelectorAll('[src], [href], link').length, collisions()]""");

    assertThat(seen.get(0).asText()).isEqualTo(Plans.HOSTILE);
    assertThat(Lineages.analyze(seen.get(1).asText())).isEqualTo(lineage);
    assertThat(seen.get(2).asInt()).as("the page's script and the probe").isEqualTo(2);
    assertThat(seen.get(3).asInt()).isZero();
    assertThat(seen.get(4)).isEmpty();
  }

  @Test
  void aDrawingMayHaveCycles() throws Exception {
    List<Panel> panels =
        Stream.of("a", "b", "c", "d")
            .map(
                name ->
                    new Panel(
                        name,
                        "",
                        "#475569",
                        Drawing.Placement.BY_EDGES,
                        List.of(
                            new Drawing.Row("x", "", "", null, ""),
                            new Drawing.Row("y", "", "", null, ""))))
            .toList();
    List<Edge> edges =
        List.of(
            edge(0, 0, 1, 0),
            edge(1, 0, 2, 0),
            edge(2, 0, 0, 0),
            edge(0, 1, 2, 1),
            edge(1, 1, 1, 1),
            edge(0, 1, 3, 1));

    JsonNode seen =
        open(
            HtmlWriter.write(new Drawing("", List.of(), List.of(), panels, edges), "", ""),
            "[collisions(), click('b.x')]");

    assertThat(seen.get(0)).isEmpty();
    assertThat(strings(seen.get(1).get("rows"))).containsExactly("a.x", "b.x", "c.x");
  }

  private static Edge edge(int fromPanel, int fromRow, int toPanel, int toRow) {
    return new Edge(new Anchor(fromPanel, fromRow), new Anchor(toPanel, toRow), "#2563eb");
  }

  /** Loads a page, and returns the value of a JavaScript expression in it. */
  private JsonNode open(String page, String expression) throws Exception {
    String probe;
    try (InputStream in = getClass().getResourceAsStream("probe.js")) {
      probe =
          "<script>"
              + new String(in.readAllBytes(), UTF_8)
              + "report("
              + expression
              + ");</script></body>";
    }
    Path file = Files.writeString(folder.resolve("page.html"), page.replace("</body>", probe));
    List<String> command =
        new ArrayList<>(
            List.of(
                Requirements.program("chromium", "chromium-browser", "google-chrome"),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + Files.createTempDirectory(Path.of("target"), "chromium"),
                "--window-size=1700,1000",
                "--dump-dom",
                file.toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    Matcher report =
        Pattern.compile("data-report=\"([^\"]*)\"").matcher(Requirements.run(folder, command));
    assertThat(report.find()).as("the probe ran").isTrue();
    return new ObjectMapper().readTree(URLDecoder.decode(report.group(1), UTF_8));
  }

  private static List<String> strings(JsonNode array) {
    return array.valueStream().map(JsonNode::asText).toList();
  }
}

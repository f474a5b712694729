package dev.deltarecords.commands.internal;

import static dev.deltarecords.commands.fixtures.Browser.strings;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.commands.fixtures.Browser;
import dev.deltarecords.commands.fixtures.Manual;
import dev.deltarecords.commands.fixtures.Warehouse;
import dev.deltarecords.impact.Impact;
import dev.deltarecords.impact.Jobs;
import dev.deltarecords.lineage.result.Lineage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The pictures of an impact: the page in Chromium, and the SVG. */
class ImpactPictureTest {
  private static Lineage copy(String fromTable, String from, String toTable, String to) {
    return Warehouse.job(
        "c.s." + toTable, List.of(Warehouse.copy(0, "c.s." + fromTable, from, to)));
  }

  private static long arrows(String svg) {
    return Pattern.compile("class=\"edge\"").matcher(svg).results().count();
  }

  @Test
  void thePageStartsFromTablesAndOpensToColumnsAndPaths() throws Exception {
    String hostile = "</script><img src=x>";
    Impact impact =
        Jobs.of(
                Map.of(
                    "first",
                    copy("a", "x", "b", "x"),
                    "second",
                    copy("b", "x", "c", hostile),
                    "skips",
                    copy("a", "y", "c", "y"),
                    "returns",
                    copy("c", "y", "a", "z"),
                    hostile,
                    copy("a", "y", "d", "y")))
            .downstream("c.s.a");

    JsonNode seen =
        Browser.use(
            impact.toHtml(),
            "",
            1300,
            """
            seen.start = cardsShown();
            seen.arrows = [arrowCount(), arrowsBehindCards()];
            seen.jobs = texts('td b');
            await click('.subject .head');
            seen.opened = cardsShown();
            await click('.columns button', 'x');
            seen.path = cardsShown();
            seen.jobsOnPath = texts('td b');
            await press('Escape');
            seen.back = cardsShown();
            seen.markup = document.querySelectorAll('img').length;
            """);

    assertThat(strings(seen.get("start")))
        .containsExactlyInAnyOrder("a", "b", "c", "d")
        .startsWith("a")
        .endsWith("c");
    assertThat(strings(seen.get("arrows"))).containsExactly("5", "0");
    assertThat(strings(seen.get("jobs")))
        .containsExactly(hostile, "first", "returns", "second", "skips");
    assertThat(strings(seen.get("opened"))).containsExactlyInAnyOrder("a x y z", "b", "c", "d");
    assertThat(strings(seen.get("path"))).containsExactly("a x y z", "b x", "c " + hostile);
    assertThat(strings(seen.get("jobsOnPath"))).containsExactly("first", "second");
    assertThat(seen.get("back")).isEqualTo(seen.get("opened"));
    assertThat(seen.get("markup").asInt()).isZero();
  }

  @Test
  void thePageSaysWhereEachJobUsesTheColumn() throws Exception {
    Jobs jobs = Jobs.load(Manual.DOCS.resolveSibling("examples/jobs"));

    JsonNode seen =
        Browser.use(
            jobs.downstream("dev.shop.products.price").toHtml(),
            "",
            1300,
            "seen.jobs = texts('td:first-child');");

    assertThat(strings(seen.get("jobs")))
        .containsExactly("gift_guide gift_guide.sql:1: SELECT p.sku, p.price");
  }

  @Test
  void tablesWithTheSameNeighboursShareAnArrow() {
    Map<String, Lineage> jobs = new HashMap<>(Map.of("last", copy("t0", "x", "end", "x")));
    for (int i = 0; i < 86; i++) {
      jobs.put("job" + i, copy("a", "x", "t" + i, "x"));
    }

    String svg = Jobs.of(jobs).downstream("c.s.a").toSvg();

    assertThat(arrows(svg)).isEqualTo(3);
    assertThat(svg).contains(">85 tables<", ">c.s.t85<", "by job85", ">t0<", ">end<");
  }

  @Test
  void aTangleIsListedByDistanceWithEachTablesSources() {
    String svg = Warehouse.jobs().downstream("lake.raw.t0").toSvg();

    assertThat(arrows(svg)).isEqualTo(1);
    assertThat(svg).contains(">100 tables<").containsPattern("by load_t199; from [^<]*lake.core");
  }
}

package dev.deltarecords.commands.internal;

import static dev.deltarecords.commands.fixtures.Browser.strings;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.commands.fixtures.Browser;
import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.commands.fixtures.Manual;
import dev.deltarecords.commands.fixtures.Run;
import dev.deltarecords.commands.fixtures.Warehouse;
import dev.deltarecords.commands.internal.diagram.DataDictionary;
import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.impact.Jobs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The data dictionary, in Chromium. */
class DictionaryTest {
  private static final Optional<Path> SHOP_JOBS =
      Optional.of(Manual.DOCS.resolveSibling("examples/jobs"));

  private static Run shop(String format, Optional<Path> jobs, String... catalogs) {
    var shop =
        Declarations.onClassPath(
            Fixtures.EXAMPLES.toString(), List.of("dev.deltarecords.examples.shop"));
    return Run.of(
        () ->
            Command.diagram(shop, Optional.of(format), jobs, List.of(catalogs), Optional.empty()));
  }

  private static String page(List<DesiredTable> tables, Jobs jobs) {
    return DataDictionary.write(tables, jobs, warning -> {});
  }

  @Test
  void aReaderOfTheShopSearchesOpensATableAndFollowsAColumn() throws Exception {
    JsonNode seen =
        Browser.use(
            shop("html", SHOP_JOBS).expect(0).out(),
            "#/table/dev.shop.orders",
            1300,
            """
            seen.orders = texts('main tr, dd');
            await searchFor('PII');
            seen.tagged = texts('.results .name');
            await searchFor('orders alpha-2');
            seen.field = texts('.results a');
            await searchFor('no such thing');
            seen.nothing = texts('.results a, [role=status]');
            await searchFor('categories.name');
            await press('Enter');
            seen.address = location.hash;
            seen.focus = document.activeElement.tagName;
            seen.path = cardsShown();
            seen.arrows = arrowCount();
            seen.readers = texts('main tbody td:nth-child(-n+2)');
            await click('main td a', 'category_sales');
            seen.job = texts('dd div');
            seen.about = textOf(document.querySelector('main'));
            await go('#/table/dev.marts.leaderboard/label');
            seen.sources = texts('dd');
            await click('header a', 'Diagram');
            await click('.diagram a', 'dev.shop.products');
            seen.fromDiagram = texts('h1');
            await go('#/table/dev.shop.gone');
            seen.gone = texts('h1');
            """);

    assertThat(strings(seen.get("orders")))
        .anyMatch(
            row ->
                row.startsWith("customer_idFK bigint not null References dev.shop.customers (id)"))
        .contains(
            "status string not null Default 'NEW'",
            "country string ISO 3166-1 alpha-2.",
            "amount decimal(12,2)",
            "id orders_pk",
            "status IN ('NEW', 'PAID', 'SHIPPED') known_status",
            "placed_on, ship_to.country");
    assertThat(strings(seen.get("tagged"))).containsExactly("email", "full_name");
    assertThat(strings(seen.get("field")))
        .singleElement()
        .asString()
        .contains("dev.shop.orders.ship_to.country");
    assertThat(strings(seen.get("nothing")))
        .containsExactly("No name, comment or tag has all of these words.");
    assertThat(seen.get("address").asText()).isEqualTo("#/table/dev.shop.categories/name");
    assertThat(seen.get("focus").asText()).isEqualTo("H1");
    assertThat(strings(seen.get("path")))
        .containsExactly("categories name", "category_sales category", "leaderboard label");
    assertThat(seen.get("arrows").asInt()).isEqualTo(2);
    assertThat(strings(seen.get("readers")))
        .containsSequence(
            "gift_guide gift_guide.sql:1, SELECT p.sku, p.price FROM dev.shop.products p JOIN dev.shop…",
            "filters");
    assertThat(strings(seen.get("job")))
        .contains("dev.marts.category_sales: category, placed_on, revenue");
    assertThat(seen.get("about").asText()).contains("category_sales.sql:1");
    assertThat(strings(seen.get("sources"))).containsExactly("dev.marts.category_sales: category");
    assertThat(strings(seen.get("fromDiagram"))).containsExactly("products");
    assertThat(strings(seen.get("gone"))).containsExactly("Not found");
  }

  @Test
  void usersTextStaysTextOnEveryPageOfANarrowWindow() throws Exception {
    String hostile =
        "</script></template><!--<img src=x onerror=alert(1)>&amp;\"'%s#?\\(*" + "w".repeat(90);
    List<DesiredTable> tables =
        List.of(
            DesiredTable.builder(TableName.of("c", "s", "<i>%#"))
                .comment(hostile)
                .createSchema("<u>Of the schema")
                .tag("__proto__", hostile)
                .property("delta.columnMapping.mode", "name")
                .rowFilter(AccessPolicy.of("gov.own_rows", "region"))
                .grant(Grant.of("<i>team", "SELECT", "MODIFY"))
                .column(Column.of("region", ScalarType.STRING))
                .column(
                    Column.of("card", ScalarType.STRING)
                        .withMask(AccessPolicy.of("gov.last_four", "region")))
                .column(
                    Column.of(hostile, ScalarType.INT).withComment(hostile).withTag("<b>", hostile))
                .column(
                    Column.of(
                        "constructor",
                        new StructType(List.of(StructField.of(hostile, ScalarType.INT)))))
                .build());
    // This job names the table without its catalog.
    Jobs jobs =
        Jobs.of(
            Map.of(
                hostile,
                Warehouse.job(
                    "c.s.__proto__", List.of(Warehouse.copy(0, "s.<i>%#", hostile, "<u>")))));

    JsonNode seen =
        Browser.use(
            page(tables, jobs),
            "",
            500,
            """
            seen.pages = [];
            const look = () => seen.pages.push({
              text: textOf(document.querySelector('main')),
              markup: document.querySelectorAll('img, i, u, [src]').length,
              sideways: scrollsSideways() });
            look();
            await click('main td a', '<i>');
            look();
            seen.access = texts('dd, td .fact');
            await click('.name a', '</scr');
            look();
            seen.path = cardsShown();
            await click('main td a', '</scr');
            look();
            await searchFor('(* <img');
            look();
            await click('header a', 'Jobs');
            look();
            await searchFor('<i>team');
            seen.granted = texts('.results .name');
            await click('header a', 'Diagram');
            seen.tooltip = document.querySelector('.diagram .table title').textContent;
            """);

    assertThat(seen.get("pages"))
        .hasSize(6)
        .allSatisfy(
            page -> {
              assertThat(page.get("text").asText()).contains(hostile);
              assertThat(page.get("markup").asInt()).isZero();
              assertThat(page.get("sideways").asBoolean())
                  .as("%s scrolls sideways", page)
                  .isFalse();
            });
    assertThat(seen.at("/pages/0/text").asText()).contains("<u>Of the schema");
    assertThat(strings(seen.get("path"))).containsExactly("<i>%# " + hostile, "__proto__ <u>");
    assertThat(strings(seen.get("access")))
        .contains(
            "Masked by c.gov.last_four, which also gets region",
            "c.gov.own_rows on region",
            "card",
            "<i>team: MODIFY, SELECT");
    assertThat(strings(seen.get("granted"))).containsExactly("<i>%#");
    assertThat(seen.get("tooltip").asText()).contains(hostile);
  }

  @Test
  void aLargeWarehouseShowsOnlyWhatWasAskedFor() throws Exception {
    Jobs jobs = Warehouse.jobs();
    List<String> upstream =
        jobs.upstream("lake.marts.t190.c2").flows().stream()
            .map(flow -> flow.from().table().replaceFirst(".*\\.", "") + " " + flow.from().column())
            .toList();
    String page = page(Warehouse.tables(), jobs);

    JsonNode seen =
        Browser.use(
            page,
            "#/table/lake.marts.t190/c2",
            1300,
            """
            seen.elements = document.querySelectorAll('*').length;
            seen.path = cardsShown();
            await searchFor('measure');
            seen.results = texts('[role=status]').concat(visible('.results a').length);
            await go('#/table/lake.raw.t0');
            seen.neighbours = cardsShown().length;
            """);

    assertThat(page).hasSizeLessThan(1_000_000);
    assertThat(seen.get("elements").asInt()).isLessThan(500);
    assertThat(upstream).hasSizeGreaterThan(1);
    assertThat(strings(seen.get("path")))
        .hasSize(upstream.size() + 1)
        .containsAll(upstream)
        .endsWith("t190 c2");
    assertThat(strings(seen.get("results")))
        .containsExactly("3800 results, of which these are the best 100", "100");
    assertThat(seen.get("neighbours").asInt()).isEqualTo(101);
  }

  @Test
  void aPageSaysWhenNoReaderMayNotBeTheWholeTruth(@TempDir Path folder) throws Exception {
    Files.writeString(
        folder.resolve("old.json"),
        Warehouse.job("lake.raw.t1", List.of(Warehouse.copy(0, "lake.raw.t0", "c1", "c1")))
            .toJson());

    JsonNode seen =
        Browser.use(
            page(Warehouse.tables().subList(0, 2), Jobs.load(folder)),
            "#/table/lake.raw.t0/c2",
            1300,
            """
            seen.claim = texts('main p.quiet');
            await click('main p.quiet a');
            seen.warnings = texts('.warnings li');
            """);

    assertThat(strings(seen.get("claim")))
        .containsExactly("No recorded job uses it. This may be incomplete.");
    assertThat(strings(seen.get("warnings")))
        .singleElement()
        .asString()
        .contains("less exact for old");
  }

  @Test
  void jobsThatMissEveryTableAreReported() {
    assertThat(shop("html", SHOP_JOBS).err()).isEmpty();
    Run missed = shop("html", SHOP_JOBS, "dev=other").expect(0);

    assertThat(List.of(missed.err(), missed.out()))
        .allMatch(text -> text.contains("NOTHING WAS CHECKED"));
  }

  @Test
  void optionsThatWouldDoNothingAreRefused() {
    shop("svg", SHOP_JOBS).refused(2, "Only the html format shows jobs");
    shop("html", Optional.empty(), "a=b").refused(2, "there are no jobs");
  }
}

package dev.deltarecords.engine;

import static dev.deltarecords.domain.testing.Notation.name;
import static dev.deltarecords.engine.testing.Fixtures.codes;
import static dev.deltarecords.engine.testing.Fixtures.keyed;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EnvironmentTest {
  private final FakeCatalog catalog = new FakeCatalog();
  private final Engine engine = catalog.engine();

  @Test
  void aMappingCoversKeysAndDoesNotChain() {
    engine
        .withCatalog("DEV", "prod")
        .withCatalog("prod", "dev")
        .withSchema("s", "sales")
        .sync(Tables.of(keyed("p"), keyed("c", "p")));
    assertThat(catalog.find("prod.sales.c").orElseThrow().foreignKeys().get(0).references())
        .hasToString("prod.sales.p");
    assertThat(engine.nameOf(name("c"))).hasToString("dev.s.c");
  }

  @Test
  void aSchemasFullNameWinsOverItsBareName() {
    assertThat(engine.withSchema("dev.s", "qa.x").withSchema("s", "y").nameOf(name("c")))
        .hasToString("qa.x.c");
  }

  @Test
  void aMalformedMappingIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> engine.withCatalog("dev", "../up"));
    assertThatIllegalArgumentException().isThrownBy(() -> engine.withSchema("a.b.c", "d"));
    assertThatIllegalArgumentException().isThrownBy(() -> engine.withLocation("/dev", " "));
  }

  @Test
  void aMappingMayNotPartAKeyFromItsTargetsCatalog() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                engine
                    .withSchema("s", "qa.s")
                    .plan(Tables.of(table("c", "@foreign id -> dev.far.p(id)"))))
        .withMessageContaining("different catalogs");
  }

  @Test
  void aMappedTableNeedsItsLocationMappedToo() {
    Tables external = Tables.of(table("t", "@location s3://dev/t"));
    assertThat(engine.plan(external).hasFailures()).isFalse();
    assertThat(
            codes(
                engine.withCatalog("dev", "prod").withLocation("s3://de", "s3://x").plan(external),
                "prod.s.t"))
        .containsExactly("LocationNotMapped");
  }

  @Test
  void mappingALocationToItselfSaysThatTheFilesStay() {
    Engine renamed = engine.withCatalog("dev", "spark_catalog");
    Tables external = Tables.of(table("t", "@location s3://dev/t"));
    assertThat(renamed.plan(external).render().replaceAll("\\s+", " "))
        .contains("map the location to itself");
    assertThat(renamed.withLocation("s3://dev", "s3://dev").plan(external).hasFailures()).isFalse();
  }

  @Test
  void theLongestPrefixMovesALocation() {
    engine
        .withCatalog("dev", "prod")
        .withLocation("s3://dev/", "s3://prod")
        .withLocation("s3://dev/hot", "s3://fast/")
        .sync(
            Tables.of(
                table("a", "@location s3://dev/a"),
                table("b", "@location s3://dev/hot/b"),
                table("c")));
    assertThat(Stream.of("a", "b", "c"))
        .map(table -> catalog.find("prod.s." + table).orElseThrow().location())
        .containsExactly("s3://prod/a", "s3://fast/b", "");
  }

  @Test
  void twoDeclarationsOfATableAbortBeforeAnyRead() {
    Engine unread =
        Engine.of(
            name -> {
              throw new AssertionError("read");
            },
            catalog);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> unread.withSchema("x", "s").sync(Tables.of(table("t"), table("dev.x.T"))))
        .withMessageContaining("dev.s.t is declared twice");
  }
}

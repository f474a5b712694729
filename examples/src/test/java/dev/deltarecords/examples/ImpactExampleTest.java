package dev.deltarecords.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.impact.Jobs;
import dev.deltarecords.memory.InMemoryCatalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The example's jobs give the refusal and the picture that the README shows. */
class ImpactExampleTest {
  private final Path folder = Path.of("jobs");

  @Test
  void renamingWhatJobsReadIsRefused() throws IOException {
    Engine engine = new InMemoryCatalog().engine().withSchema("shop_safe", "shop");
    dev.deltarecords.examples.shop.Schema.sync(engine);
    Tables tables = dev.deltarecords.examples.safe.Schema.tables();

    Jobs jobs = Jobs.load(folder).withCatalog("spark_catalog", "dev");
    SyncReport report = engine.withRule(jobs.rule()).plan(tables);
    System.out.println(jobs.review(report).render());

    assertThat(report.render()).containsIgnoringWhitespaces(ReadmeTest.block("text", 2));
  }

  /** After a change to the drawing, copy the file from {@code target}. */
  @Test
  void thePictureIsCurrent() throws IOException {
    Path drawn =
        Files.writeString(
            Path.of("target/impact.svg"),
            Jobs.load(folder).downstream("dev.shop.categories.name").toSvg());
    assertThat(Path.of(System.getProperty("project.root"), "docs/images/impact.svg"))
        .hasSameTextualContentAs(drawn, UTF_8);
  }
}

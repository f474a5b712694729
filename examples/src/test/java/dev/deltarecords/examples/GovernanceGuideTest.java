package dev.deltarecords.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.examples.support.Schema;
import dev.deltarecords.examples.support.TicketTable;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.memory.InMemoryCatalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs what the guide to masks, row filters and grants shows. */
class GovernanceGuideTest {
  @Test
  void theStatementsAreThoseShown() throws IOException {
    InMemoryCatalog catalog = new InMemoryCatalog();
    Schema.sync(catalog.engine());

    assertThat(
            Files.readString(
                Path.of(System.getProperty("project.root"), "docs/guides/governance.md")))
        .contains(String.join(";\n", catalog.executedStatements()));
  }

  @Test
  void environments(@TempDir Path warehouse) {
    InMemoryCatalog catalog = new InMemoryCatalog();
    Engine engine = catalog.engine();

    Schema.sync(engine.withCatalog("dev", "prod").withPrincipal("analysts", "prod_analysts"));
    Schema.sync(LocalDelta.engine(warehouse).withoutGovernance());

    assertThat(
            catalog
                .table(engine.withCatalog("dev", "prod").nameOf(TicketTable.NAME))
                .orElseThrow()
                .grants())
        .map(Grant::principal)
        .containsExactly("prod_analysts", "support_app");
    assertThat(warehouse.resolve("dev/support/tickets")).exists();
  }
}

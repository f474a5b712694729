package dev.deltarecords.engine;

import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
  private static List<String> findings(FakeCatalog catalog) {
    return catalog.engine().diagnose(SchemaName.parse("dev.s")).stream()
        .map(finding -> finding.status() + " " + finding.check())
        .toList();
  }

  @Test
  void anEmptySchemaProvesNothingAboutReadingATable() {
    assertThat(findings(new FakeCatalog()))
        .containsExactly(
            "WORKS List the tables of dev.s",
            "WORKS Tell that a table is absent",
            "NOT_TRIED Read a table");
  }

  @Test
  void aLargeSchemaIsSampledAndEachFailureIsNamed() {
    FakeCatalog catalog = new FakeCatalog().failReads("broken");
    IntStream.range(0, 22).forEach(i -> catalog.holding(table("t" + i)));

    assertThat(findings(catalog))
        .endsWith(
            "WORKS Read 19 tables", "FAILS Read dev.s.broken", "NOT_TRIED Read 3 more tables");
  }

  @Test
  void theBackendsOwnTrialsAreRun() {
    FakeCatalog catalog =
        new FakeCatalog() {
          @Override
          public Map<String, Runnable> trials(SchemaName schema) {
            return Map.of(
                "Read tags",
                () -> {
                  throw new ReadException("No permission.");
                });
          }
        };

    assertThat(findings(catalog.failReads("broken")))
        .endsWith(
            "WORKS Tell that a table is absent", "FAILS Read tags", "FAILS Read dev.s.broken");
  }

  @Test
  void nothingMoreIsTriedIfTheSchemaCannotBeListed() {
    FakeCatalog catalog =
        new FakeCatalog() {
          @Override
          public List<TableName> listTables(SchemaName schema) {
            throw new ReadException("No permission.");
          }
        };

    assertThat(findings(catalog))
        .containsExactly("FAILS List the tables of dev.s", "NOT_TRIED Read tables");
  }
}

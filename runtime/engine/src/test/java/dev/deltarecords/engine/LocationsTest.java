package dev.deltarecords.engine;

import static dev.deltarecords.domain.testing.Notation.name;
import static dev.deltarecords.domain.testing.Notation.observed;
import static dev.deltarecords.engine.testing.Fixtures.codes;
import static dev.deltarecords.engine.testing.Fixtures.run;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Tables by path. The folder {@code /lake/loose} has a table that the catalog does not know. */
class LocationsTest {
  private final Map<TableName, String> announced = new HashMap<>();

  private final FakeCatalog catalog =
      new FakeCatalog() {
        @Override
        public CatalogStateReader batch(Set<TableName> names, Map<TableName, String> locations) {
          announced.putAll(locations);
          return this;
        }

        @Override
        public Optional<ObservedTable> fetchUnregistered(TableName name, String location) {
          return Optional.of(
                  observed(
                      name.table(), "id BIGINT / not null; @revision 2; @location /lake/loose"))
              .filter(found -> found.location().equals(location));
        }
      };

  private SyncReport plan(String clauses) {
    return catalog.engine().plan(Tables.of(table("t", clauses), table("managed", "a DATE")));
  }

  @Test
  void aTableThatIsAlreadyInTheFolderIsRegisteredAndNotCreated() {
    SyncReport plan = plan("@location /lake/loose; @revision 2");

    assertThat(run(plan, "t").plannedSqlStatements())
        .singleElement()
        .asString()
        .contains("RegisterTable");

    assertThat(announced).containsExactly(entry(name("t"), "/lake/loose"));
    assertThat(run(plan("@location /lake/empty"), "t").plannedSqlStatements())
        .containsExactly("t CreateTable");
  }

  @Test
  void anOlderReleaseRegistersNothing() {
    assertThat(codes(plan("@location /lake/loose; @revision 1"), "t"))
        .containsExactly("ReadFailure");
  }

  @Test
  void aLocationIsInspectedWhetherOrNotItsTableIsRegistered() {
    Engine engine = catalog.holding(table("known", "@key id; @location /lake/known")).engine();

    assertThat(engine.inspectLocation(name("t"), "/lake/loose").tables())
        .map(ObservedTable::location)
        .containsExactly("/lake/loose");
    assertThat(engine.inspectLocation(name("known"), "/lake/known/").tables())
        .map(ObservedTable::inboundKeysIncomplete)
        .containsExactly(true);
    assertThat(engine.inspectLocation(name("known"), "/lake/loose").unreadable())
        .containsOnlyKeys(name("known"));
  }
}

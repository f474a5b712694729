package dev.deltarecords.engine;

import static dev.deltarecords.domain.testing.Notation.name;
import static dev.deltarecords.domain.testing.Notation.observed;
import static dev.deltarecords.engine.testing.Fixtures.codes;
import static dev.deltarecords.engine.testing.Fixtures.keyed;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.deltarecords.domain.table.InboundKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.TableAbsent;
import dev.deltarecords.engine.report.ReadFailure;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.List;
import org.junit.jupiter.api.Test;

class InspectionTest {
  private static final List<SchemaName> SCHEMA = List.of(SchemaName.parse("dev.s"));
  private static final InboundKey FOUND = new InboundKey(name("dev.far.c"), "fk");

  /** Finds inbound keys only when asked, and cannot for the table {@code unknown}. */
  private final FakeCatalog catalog =
      new FakeCatalog() {
        @Override
        public List<InboundKey> inboundKeys(ObservedTable table) {
          if (table.name().equals(name("unknown"))) {
            throw new ReadException("A neighbour is unreadable.");
          }
          return List.of(FOUND);
        }
      };

  @Test
  void everyTableIsListedAsReadableOrNot() {
    CatalogContents contents =
        catalog
            .holding(table("b"), table("a"), table("dev.far.c"))
            .failReads("broken")
            .engine()
            .inspect(SCHEMA);
    assertThat(contents.backend()).isEqualTo("custom");
    assertThat(contents.tables())
        .containsExactly(catalog.find("a").orElseThrow(), catalog.find("b").orElseThrow());
    assertThat(contents.unreadable())
        .containsExactly(
            entry(
                name("broken"),
                new ReadFailure(ReadException.class.getName(), "It was set to fail.")));
  }

  @Test
  void aFailedSearchForInboundKeysLeavesATableReadableButMarked() {
    catalog
        .holding(keyed("known"), keyed("unknown"))
        .put(observed("marked", "id INT; @key id; @incomplete"));
    assertThat(catalog.engine().inspect(SCHEMA).tables())
        .map(table -> table.inboundKeysIncomplete() ? "incomplete" : table.inboundKeys())
        .containsExactly(List.of(FOUND), "incomplete", "incomplete");
  }

  @Test
  void aPlanSearchesForInboundKeysOnlyToDropAPrimaryKey() {
    Engine engine = catalog.holding(keyed("known"), keyed("unknown")).engine();
    assertThat(codes(engine.plan(Tables.of(table("unknown", "@key id; a INT"))), "unknown"))
        .isEmpty();

    SyncReport dropping = engine.plan(Tables.of(table("known"), table("unknown")));
    assertThat(codes(dropping, "known")).containsExactly("PrimaryKeyReferencedByForeignKeys");
    assertThat(codes(dropping, "unknown")).containsExactly("ReadFailure");
  }

  @Test
  void undeclaredTablesAreSoughtInTheMappedSchemasThatAreManaged() {
    catalog.holding(table("prod.s.t"), table("prod.s.stray"), table("prod.far.theirs"), table("x"));
    assertThat(
            catalog
                .engine()
                .withCatalog("dev", "prod")
                .undeclaredTables(Tables.of(table("t"), table("dev.far.p", "@scope REFERENCE"))))
        .containsExactly(name("prod.s.stray"));
  }

  @Test
  void aReaderThatCannotListSaysSo() {
    assertThatThrownBy(() -> Engine.of(name -> new TableAbsent(), catalog).inspect(SCHEMA))
        .isInstanceOf(ReadException.class)
        .hasMessageContaining("dev.s");
  }
}

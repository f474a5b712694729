package dev.deltarecords.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.PlanExecutor;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.RowStore.Batch;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.TableAbsent;
import dev.deltarecords.engine.port.TablePresent;
import dev.deltarecords.engine.rows.RowException;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the engine does for a store, seen from a store that only records what it is handed. */
class RowsTest {
  private static final TableName NAME = TableName.of("dev", "s", "t");
  private static final Column ID =
      Column.of("id", ScalarType.BIGINT).withIdentity(new Identity(false, 1, 1));
  private static final Column TEXT = Column.of("text", ScalarType.STRING).notNull();

  private record Note(long id, String text) {}

  private static final class Store implements CatalogStateReader, PlanExecutor, RowStore {
    ObservedTable.Builder live = ObservedTable.builder(NAME).column(TEXT).column(ID);
    List<Object[]> rows = new ArrayList<>();
    Function<Append, Batch> taking = append -> append.given(fetchState(NAME));

    @Override
    public CatalogState fetchState(TableName name) {
      return name.equals(NAME) ? new TablePresent(live.build()) : new TableAbsent();
    }

    @Override
    public CompiledPlan compile(ActionPlan plan) {
      throw new UnsupportedOperationException();
    }

    @Override
    public void execute(CompiledStatement statement) {
      throw new UnsupportedOperationException();
    }

    @Override
    public boolean append(Append append) {
      taking.apply(append).rows().forEachRemaining(rows::add);
      return append.transaction().map(once -> once.version() > 0).orElse(true);
    }

    @Override
    public <R> Stream<R> read(Query<R> query) {
      Scan<R> scan = query.scan(fetchState(query.table()));
      Predicate<Object[]> test = scan.test();
      return scan.mayMatch(path -> "a", path -> "m")
          ? rows.stream().filter(test).map(scan::toRecord)
          : Stream.empty();
    }
  }

  private final Store store = new Store();
  private final Engine engine = Engine.of(store, store);
  private final DesiredTable.Builder declared = DesiredTable.builder(NAME).column(ID).column(TEXT);
  private final Rows<Note> notes = engine.rows(RowType.of(Note.class, declared.build()));

  @Test
  void aStoreThatFillsInIsGivenOnlyWhatTheRecordsHave() {
    notes.append(List.of(new Note(0, "a")));
    notes.append(List.of(new Note(7, "b")));
    assertThat(store.rows).containsExactly(new Object[] {"a"}, new Object[] {"b", 7L});
    assertThatThrownBy(() -> notes.append(List.of(new Note(0, "a"), new Note(7, "b"))))
        .hasMessageContaining("two batches");
  }

  @Test
  void aGeneratedColumnMayNeedAColumnThatIsNotSent() {
    record Sum(Long total) {}
    Column total = Column.of("total", ScalarType.BIGINT);
    store.live =
        ObservedTable.builder(NAME)
            .column(Column.of("base", ScalarType.BIGINT).withDefaultValue("5"))
            .column(total.withGeneratedAs("base + 1"));
    List<Column> sent = new ArrayList<>();
    store.taking =
        append -> {
          Batch batch = append.given(store.fetchState(NAME));
          sent.addAll(batch.columns());
          return batch;
        };
    Rows<Sum> sums =
        engine.rows(RowType.of(Sum.class, DesiredTable.builder(NAME).column(total).build()));

    sums.append(List.of(new Sum(6L)));

    assertThat(sent).as("with nothing for the statement to compute").containsExactly(total);
    assertThatThrownBy(() -> sums.append(List.of(new Sum(6L), new Sum(null))))
        .hasMessageContainingAll("\"total\"", "two batches");
  }

  @Test
  void aNotNullFieldForbidsANullStructAroundIt() {
    record Price(Long cents) {}
    record Offer(Price price) {}
    record Item(Offer offer) {}
    Column offer =
        Column.of("offer", DataType.parse("STRUCT<price: STRUCT<cents: BIGINT NOT NULL>>"));
    store.live = ObservedTable.builder(NAME).column(offer);
    store.taking = append -> append.completed(store.fetchState(NAME), new HashMap<>());
    Rows<Item> items =
        engine.rows(RowType.of(Item.class, DesiredTable.builder(NAME).column(offer).build()));

    items.append(List.of(new Item(new Offer(new Price(1L)))));

    assertThat(store.rows).hasSize(1);
    for (Item item : List.of(new Item(null), new Item(new Offer(null)))) {
      assertThatThrownBy(() -> items.append(List.of(item)))
          .hasMessageEndingWith(
              "\"offer.price\" is null, but its field \"offer.price.cents\" is NOT NULL.");
    }
  }

  @Test
  void aPaddedConstantIsRefusedWithTheDeclarationThatReadsIt() {
    record Shift(DayOfWeek text) {}
    store.rows = List.<Object[]>of(new Object[] {"MONDAY   ", 1L});
    Function<String, Rows<Shift>> as =
        type ->
            engine.rows(
                RowType.of(
                    Shift.class,
                    DesiredTable.builder(NAME)
                        .column(TEXT.withType(DataType.parse(type)))
                        .build()));
    store.live = ObservedTable.builder(NAME).column(TEXT.withType(DataType.parse("CHAR(9)")));

    assertThatThrownBy(as.apply("STRING")::toList).hasMessageContaining("type = \"CHAR(9)\"");
    assertThat(as.apply("CHAR(9)").toList()).containsExactly(new Shift(DayOfWeek.MONDAY));
  }

  @Test
  void aBadRowIsNamedByItsPosition() {
    assertThatThrownBy(() -> notes.append(List.of(new Note(0, "a"), new Note(0, null))))
        .hasMessage(
            "Nothing was appended to dev.s.t. In row 2 (index 1): \"text\" is null, but it is NOT NULL.");
    assertThatThrownBy(() -> notes.append(Collections.singletonList(null)))
        .hasMessageContaining("it is null");
  }

  @Test
  @SuppressWarnings("StreamToIterable") // Rows that can be gone through only once are the point.
  void aSmallSourceCanBeAskedForAgainAndALargeOneCannot() {
    store.taking =
        append -> {
          append
              .completed(store.fetchState(NAME), new HashMap<>())
              .rows()
              .forEachRemaining(row -> {});
          return append.completed(store.fetchState(NAME), new HashMap<>());
        };
    notes.append(Stream.generate(() -> new Note(0, "a")).limit(10_000)::iterator);
    assertThat(store.rows).hasSize(10_000).endsWith(new Object[] {"a", 10_000L});
    assertThatThrownBy(
            () -> notes.append(Stream.generate(() -> new Note(0, "a")).limit(10_001)::iterator))
        .hasMessageContaining("pass a Collection");
  }

  @Test
  void onlyAStoreThatIsInDoubtLeavesTheOutcomeUnknown() {
    for (StatementException.Outcome outcome : StatementException.Outcome.values()) {
      store.taking =
          append -> {
            throw new StatementException(outcome, "Why.");
          };
      assertThatThrownBy(() -> notes.append(List.of()))
          .hasMessageEndingWith("Why.")
          .isInstanceOfSatisfying(
              RowException.class,
              e ->
                  assertThat(e.isOutcomeUnknown())
                      .isEqualTo(outcome == StatementException.Outcome.UNKNOWN));
    }
  }

  @Test
  void aTransactionNeedsAWriterAndAVersion() {
    assertThat(List.of(notes.appendOnce("w", 0, List.of()), notes.appendOnce("w", 1, List.of())))
        .containsExactly(false, true);
    assertThatThrownBy(() -> notes.appendOnce(" ", 1, List.of()))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> notes.appendOnce("w", -1, List.of()))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void rowsAreFilteredAndBoundByName() {
    store.rows = List.of(new Object[] {"a", 1L}, new Object[] {"b", 2L}, new Object[] {"z", null});
    assertThat(notes.stream("text = ?", "b")).containsExactly(new Note(2, "b"));
    assertThat(notes.stream("text = ?", "z")).as("beyond the store's bounds").isEmpty();
    assertThatThrownBy(notes::toList)
        .hasMessageContainingAll("Cannot read dev.s.t", "row 3", "\"id\" is null");
    assertThatThrownBy(() -> notes.stream("text = ?"))
        .hasMessageContaining("one argument for each ?");
    assertThatThrownBy(() -> notes.stream("CAST(text AS INT) = 1").toList())
        .isInstanceOf(RowException.class);
  }

  @Test
  void aRequiredColumnThatTheRecordLacksStopsOnlyAWriter() {
    store.live.column(Column.of("more", ScalarType.INT).notNull());
    assertThat(notes.toList()).isEmpty();
    assertThatThrownBy(() -> notes.append(List.of()))
        .hasMessageContainingAll("no row was written", "[UndeclaredRequiredColumn]");
  }

  @Test
  void rowsFollowTheViewTheScopeAndTheEnginesEnd() {
    assertThatThrownBy(engine.withSchema("s", "other").rows(notes.rowType())::toList)
        .hasMessageContainingAll("[TableMissing]", "dev.other.t");
    assertThatThrownBy(
            () ->
                engine
                    .rows(RowType.of(Note.class, declared.scope(TableScope.REFERENCE).build()))
                    .append(List.of()))
        .hasMessageContaining("Scope.REFERENCE");
    engine.close();
    assertThatThrownBy(notes::toList).hasMessageContaining("closed");
    assertThatThrownBy(() -> notes.stream("true")).hasMessageContaining("closed");
    assertThatThrownBy(() -> notes.append(List.of())).hasMessageContaining("closed");
  }
}

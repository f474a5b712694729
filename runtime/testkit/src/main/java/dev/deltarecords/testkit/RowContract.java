package dev.deltarecords.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.rows.RowException;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import dev.deltarecords.testkit.internal.RandomRecords;
import dev.deltarecords.testkit.internal.RandomRecords.Everything;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The part of the suite that appends and reads rows. */
abstract class RowContract extends TableContract {
  private record Note(long id, @Nullable String text) {}

  private record Place(@Nullable String street, @Nullable Integer no, @Nullable String fax) {}

  private record Before(
      long id, @Nullable Integer count, @Nullable String old, @Nullable List<Place> places) {}

  private record Road(@Nullable String road, @Nullable Long no, @Nullable String zip) {}

  private record After(
      long id, @Nullable Long total, @Nullable List<Road> places, @Nullable String added) {}

  private record Event(long id, Instant at, @Nullable LocalDate day) {}

  private <R extends Record> Rows<R> rowsOf(
      Class<R> record, DesiredTable.Builder table, String... layouts) {
    assumeTrue(has(Capability.ROWS), "The backend has no rows");
    engine().sync(tables(table));
    return engine().rows(RowType.of(record, table.build(), layouts));
  }

  private Rows<Note> notes(UnaryOperator<DesiredTable.Builder> more) {
    return rowsOf(Note.class, more.apply(table(name("notes"), column("text", "STRING"))));
  }

  /** A backend without rows says so by name. */
  @Test
  public void hasRowsOrSaysThatItHasNone() {
    RowType<Note> type =
        RowType.of(Note.class, table(name("absent"), column("text", "STRING")).build());
    String expected = has(Capability.ROWS) ? "[TableMissing]" : "has no rows";
    assertThatThrownBy(() -> engine().rows(type).toList())
        .isInstanceOf(RowException.class)
        .hasMessageContaining(expected);
    assertThatThrownBy(() -> engine().rows(type).append(List.of(new Note(1, "a"))))
        .isInstanceOf(RowException.class)
        .hasMessageContaining(expected);
  }

  /** Random records of every type come back as they went in. */
  @Test
  public void roundTripsEveryType() {
    Rows<Everything> rows =
        rowsOf(
            Everything.class,
            RandomRecords.table(name("everything"), semiStructured()),
            RandomRecords.LAYOUT);
    List<Everything> written = new RandomRecords(1).rows(40);
    rows.append(written);
    assertThat(rows.toList().stream().map(Everything::describe))
        .containsExactlyInAnyOrderElementsOf(written.stream().map(Everything::describe).toList());
  }

  /** Arguments are values, whatever their text. */
  @Test
  public void filtersWithArguments() {
    Rows<Note> notes = notes(table -> table);
    Note awkward = new Note(-2, "' OR true -- \\ ? ${x}");
    notes.append(List.of(new Note(1, "a"), awkward, new Note(3, null)));
    try (Stream<Note> found =
        notes.stream(
            "(text = ? AND id < ?) OR id IN (?) OR text = '?'",
            awkward.text(),
            0L,
            List.of(3, 4))) {
      assertThat(found).containsExactlyInAnyOrder(awkward, new Note(3, null));
    }
  }

  private record Switch(boolean active) {}

  /** A filter can be one word. */
  @Test
  public void filtersByABooleanColumn() {
    Rows<Switch> rows =
        rowsOf(
            Switch.class,
            DesiredTable.builder(name("switches")).column(column("active", "BOOLEAN").notNull()));
    rows.append(List.of(new Switch(true), new Switch(false)));
    try (Stream<Switch> found = rows.stream("active")) {
      assertThat(found).containsExactly(new Switch(true));
    }
  }

  /** A batch lands whole or not at all. */
  @Test
  public void aRefusedBatchLeavesNoRow() {
    assumeTrue(has(Capability.CHECKS), "The backend has no CHECKs");
    Rows<Note> notes = notes(table -> table.check("positive", "id > 0"));
    assertThatThrownBy(() -> notes.append(List.of(new Note(1, "a"), new Note(-1, "b"))))
        .isInstanceOfSatisfying(RowException.class, e -> assertThat(e.isOutcomeUnknown()).isFalse())
        .hasMessageContaining("positive");
    assertThat(notes.toList()).isEmpty();
  }

  /** A CHECK that a row fails is not added. */
  @Test
  public void aNewCheckIsTestedAgainstTheRows() {
    assumeTrue(has(Capability.CHECKS_ON_EXISTING_TABLES), "The backend cannot add a CHECK");
    Rows<Note> notes = notes(table -> table);
    notes.append(List.of(new Note(1, "a"), new Note(5, "b")));
    assertThatThrownBy(
            () ->
                engine()
                    .sync(
                        tables(
                            table(notes.name(), column("text", "STRING"))
                                .check("small", "id < 5"))))
        .isInstanceOf(SyncFailedException.class)
        .hasMessageContaining("1 row");
    assertThat(live(notes.name()).checks()).isEmpty();
    sync(table(notes.name(), column("text", "STRING")).check("small", "id < 6"));
  }

  /** A batch that is sent again is passed over. */
  @Test
  public void appendsOnce() {
    Rows<Note> notes = notes(table -> table);
    List<Note> batch = List.of(new Note(1, "a"));
    if (!has(Capability.APPEND_ONCE)) {
      assertThatThrownBy(() -> notes.appendOnce("ingest", 1, batch))
          .isInstanceOf(RowException.class);
      assertThat(notes.toList()).isEmpty();
      return;
    }
    assertThat(
            List.of(
                notes.appendOnce("ingest", 7, batch),
                notes.appendOnce("ingest", 7, batch),
                notes.appendOnce("ingest", 6, batch),
                notes.appendOnce("other", 7, batch)))
        .containsExactly(true, false, false, true);
    assertThat(
            List.of(notes.appendOnce("ingest", 8, List.of()), notes.appendOnce("ingest", 8, batch)))
        .as("an empty batch counts")
        .containsExactly(true, false);
    assertThat(notes.toList()).hasSize(2);
  }

  /** Identities are assigned and generated columns computed, and a wrong value is refused. */
  @Test
  public void fillsInComputedColumns() {
    assumeTrue(has(Capability.COMPUTED_COLUMNS), "The backend has no computed columns");
    Rows<Event> events =
        rowsOf(
            Event.class,
            DesiredTable.builder(name("events"))
                .column(column("id", "BIGINT").notNull().withIdentity(new Identity(true, 10, 5)))
                .column(column("at", "TIMESTAMP").notNull())
                .column(column("day", "DATE").withGeneratedAs("CAST(at AS DATE)"))
                .partitionedBy("day"));
    Instant noon = Instant.parse("2026-03-01T12:00:00Z");
    LocalDate day = LocalDate.of(2026, 3, 1);
    events.append(List.of(new Event(0, noon, null), new Event(0, noon, day)));
    events.append(List.of(new Event(0, noon, null)));
    assertThatThrownBy(() -> events.append(List.of(new Event(0, noon, day.plusDays(1)))))
        .isInstanceOf(RowException.class);
    assertThatThrownBy(() -> events.append(List.of(new Event(1, noon, day))))
        .hasMessageContainingAll("\"id\"", "row 1");
    List<Event> stored = events.toList();
    assertThat(stored).extracting(Event::day).containsExactly(day, day, day);
    assertThat(stored)
        .extracting(Event::id)
        .doesNotHaveDuplicates()
        .allMatch(id -> id >= 10 && id % 5 == 0);
  }

  /** In a rolling deploy, the old record still writes and reads. */
  @Test
  public void aColumnThatTheRecordLacksGetsItsDefault() {
    assumeTrue(has(Capability.COLUMN_DEFAULTS), "The backend has no defaults");
    TableName name = name("rolling");
    DesiredTable.Builder newer =
        table(
            name,
            column("more", "INT"),
            column("state", "STRING").notNull().withDefaultValue("'NEW'"),
            column("text", "STRING"));
    assumeTrue(has(Capability.ROWS), "The backend has no rows");
    sync(newer);
    Rows<Note> older =
        engine().rows(RowType.of(Note.class, table(name, column("text", "STRING")).build()));
    older.append(List.of(new Note(1, "a")));
    try (Stream<Note> found = older.stream("state = 'NEW' AND more IS NULL")) {
      assertThat(found).containsExactly(new Note(1, "a"));
    }
  }

  /** Values follow their columns through a rename, a widening and a drop, nested too. */
  @Test
  public void rowsOutliveChanges() {
    assumeTrue(has(Capability.NESTED_CHANGES), "The backend cannot change fields");
    assumeTrue(has(Capability.TYPE_WIDENING), "The backend cannot widen");
    TableName name = name("changing");
    Rows<Before> before =
        rowsOf(
            Before.class,
            evolving(
                name,
                column("count", "INT"),
                column("old", "STRING"),
                column("places", "ARRAY<STRUCT<street: STRING, no: INT, fax: STRING>>")));
    before.append(List.of(new Before(1, 2, "x", List.of(new Place("High St", 3, "y")))));
    StructType road =
        StructType.of(
            StructField.of("road", ScalarType.STRING).withRenamedFrom("street"),
            StructField.of("no", ScalarType.BIGINT),
            StructField.of("zip", ScalarType.STRING));
    Rows<After> after =
        rowsOf(
            After.class,
            evolving(
                    name,
                    column("total", "BIGINT").withRenamedFrom("count"),
                    Column.of("places", new ArrayType(road)),
                    column("added", "STRING"))
                .dropped("old", "places.element.fax"));
    After second =
        new After(2, Long.MAX_VALUE, List.of(new Road("Low St", Long.MAX_VALUE, "z")), "new");
    after.append(List.of(second));
    assertThat(after.toList())
        .containsExactlyInAnyOrder(
            new After(1, 2L, List.of(new Road("High St", 3L, null)), null), second);
    assertThatThrownBy(before::toList)
        .isInstanceOf(RowException.class)
        .hasMessageContainingAll("[ColumnMissing]", "count");
  }
}

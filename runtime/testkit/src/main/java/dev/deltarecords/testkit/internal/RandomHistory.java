package dev.deltarecords.testkit.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableStatus;
import dev.deltarecords.engine.rows.RowType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The releases of one table's record, drawn at random. They keep their migration elements, never
 * reuse a name, and rename or convert each thing once.
 */
public final class RandomHistory {
  /** A row of the first release. */
  public record Row(long id, int a, @Nullable Integer b, String c, @Nullable String d) {}

  /** Rows for the first release. */
  public static final List<Row> ROWS =
      List.of(
          new Row(1, 5, 7, "ab cd", "x"),
          new Row(2, -3, null, "", null),
          new Row(3, 0, 100, "é'f", "yz"));

  private final Random random;
  private final List<Column> columns = new ArrayList<>();
  private final List<String> dropped = new ArrayList<>();
  private final Map<String, String> checks = new HashMap<>();
  private final Set<String> tightened = new HashSet<>();
  private final List<Function<TableName, DesiredTable>> releases = new ArrayList<>();
  private boolean renamed;
  private int names;

  /** Draws a history of two to six releases. */
  public RandomHistory(long seed) {
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    columns.addAll(
        List.of(
            Column.of("a", ScalarType.INT).notNull().withTag("k", "v"),
            Column.of("b", ScalarType.INT).withComment("B."),
            Column.of("c", ScalarType.STRING).notNull(),
            Column.of("d", ScalarType.STRING)));
    release();
    for (int left = 1 + random.nextInt(5); left > 0; left--) {
      for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
        change();
      }
      release();
    }
  }

  /** Returns the releases, for a table that starts with this name. */
  public List<DesiredTable> releases(TableName first) {
    return releases.stream().map(release -> release.apply(first)).toList();
  }

  private void release() {
    List<Column> declared = List.copyOf(columns);
    String[] drops = dropped.toArray(String[]::new);
    String[] required =
        declared.stream()
            .filter(
                column ->
                    tightened.contains(column.name()) || tightened.contains(column.renamedFrom()))
            .map(Column::name)
            .toArray(String[]::new);
    Map<String, String> constraints = Map.copyOf(checks);
    boolean hasNewName = renamed;
    int revision = releases.size() + 1;
    releases.add(
        first -> {
          DesiredTable.Builder table =
              DesiredTable.builder(
                      hasNewName ? first.schemaName().table(first.table() + "_renamed") : first)
                  .renamedFrom(hasNewName ? first.table() : "")
                  .column(Column.of("id", ScalarType.BIGINT).notNull())
                  .columns(declared)
                  .dropped(drops)
                  .tightened(required)
                  .revision(revision)
                  .property(TableProperties.COLUMN_MAPPING_MODE, "name")
                  .property(TableProperties.TYPE_WIDENING, "true");
          constraints.forEach((column, check) -> table.check(column, check));
          return table.build();
        });
  }

  private void change() {
    int at = random.nextInt(columns.size());
    Column column = columns.get(at);
    switch (random.nextInt(11)) {
      case 0 -> columns.add(Column.of(newName(), anyType()));
      case 1, 2 -> add(anyColumn());
      case 3 -> {
        add(column);
        drop(column);
      }
      case 4 -> {
        if (columns.size() > 2) {
          drop(column);
        }
      }
      case 5 -> {
        if (column.renamedFrom().isEmpty()) {
          checks.remove(column.name());
          columns.set(at, column.withName(newName()).withRenamedFrom(column.name()));
        }
      }
      case 6, 7 -> {
        if (column.convertedFrom().isEmpty()) {
          columns.set(at, converted(column));
        }
      }
      case 8 -> columns.set(at, tightenedOrWidened(column));
      case 9 ->
          checks.put(
              column.name(),
              "coalesce(length(CAST("
                  + column.name()
                  + " AS STRING)), 0) < "
                  + (random.nextInt(8) == 0 ? 2 : 100));
      default -> renamed = true;
    }
  }

  private void add(Column source) {
    DataType type = anyType();
    boolean required = random.nextBoolean();
    String value = valueOf(source, type);
    columns.add(
        Column.of(newName(), type)
            .withNullable(!required)
            .withBackfill(required ? "coalesce(" + value + ", " + constant(type) + ")" : value));
  }

  /** A component that goes takes its migration elements with it, so only one without any may. */
  private void drop(Column column) {
    if (!column.convertedFrom().isEmpty() || !column.backfill().isEmpty()) {
      return;
    }
    columns.remove(column);
    checks.remove(column.name());
    Stream.of(column.name(), column.renamedFrom())
        .filter(name -> !name.isEmpty())
        .forEach(dropped::add);
  }

  private Column converted(Column column) {
    DataType type =
        column.type() == ScalarType.STRING
            ? ScalarType.INT
            : column.type() == ScalarType.INT && random.nextBoolean()
                ? ScalarType.BIGINT
                : ScalarType.STRING;
    return column
        .withType(type)
        .withConvertedFrom(column.type().ddl())
        .withConvertedBy(valueOf(column, type));
  }

  private Column tightenedOrWidened(Column column) {
    if (!column.nullable()) {
      boolean widens = column.type() == ScalarType.INT && !column.convertedFrom().equals("BIGINT");
      if (widens) {
        checks.remove(column.name());
      }
      return widens ? column.withType(ScalarType.BIGINT) : column;
    }
    if (column.backfill().isEmpty() && random.nextInt(5) == 0) {
      tightened.add(column.name());
      return column.notNull();
    }
    return column.backfill().isEmpty()
        ? column
            .notNull()
            .withBackfill(
                "coalesce("
                    + valueOf(anyColumn(), column.type())
                    + ", "
                    + constant(column.type())
                    + ")")
        : column.notNull();
  }

  /** No result equals what a cast, or a second run, would give. */
  private String valueOf(Column source, DataType type) {
    if (type == ScalarType.STRING) {
      return "concat('" + random.nextInt(10) + ":', CAST(" + source.name() + " AS STRING))";
    }
    return (source.type() == ScalarType.STRING ? "length(" + source.name() + ")" : source.name())
        + " * 2 + "
        + (1 + random.nextInt(9));
  }

  private static String constant(DataType type) {
    return type == ScalarType.STRING ? "'none'" : "-1";
  }

  private DataType anyType() {
    return random.nextBoolean() ? ScalarType.INT : ScalarType.STRING;
  }

  private Column anyColumn() {
    return columns.get(random.nextInt(columns.size()));
  }

  private String newName() {
    return "n" + names++;
  }

  /**
   * Syncs each release in turn into one table, and only the last into another that stays behind.
   * Checks that they end alike, or with a refusal that changed nothing.
   *
   * @param read gives the rows of a table as text, with the columns in the order of their names
   * @return the rows of the two tables; empty if either was refused
   */
  public Optional<List<String>> check(
      Engine engine, TableName first, Function<ObservedTable, List<String>> read) {
    List<DesiredTable> inTurn = releases(first);
    List<DesiredTable> all = releases(first.schemaName().table(first.table() + "_behind"));
    int stays = random.nextInt(Math.max(1, all.size() - 2));
    List<DesiredTable> skipping =
        Stream.concat(all.stream().limit(stays + 1L), Stream.of(all.get(all.size() - 1))).toList();
    Optional<List<String>> expected = syncEach(engine, inTurn, read);
    Optional<List<String>> found = syncEach(engine, skipping, read);
    if (expected.isPresent() && found.isPresent()) {
      assertThat(found)
          .as(
              "%s, from release %d to the last of%n%s",
              first, stays + 1, inTurn.stream().map(RandomHistory::describe).collect(joining("\n")))
          .isEqualTo(expected);
      return found;
    }
    return Optional.empty();
  }

  private static Optional<List<String>> syncEach(
      Engine engine, List<DesiredTable> releases, Function<ObservedTable, List<String>> read) {
    engine.sync(Tables.of(releases.get(0)));
    engine.rows(RowType.of(Row.class, releases.get(0))).append(ROWS);
    ObservedTable live = inspect(engine, releases.get(0).name());
    for (DesiredTable release : releases.subList(1, releases.size())) {
      assertThat(release.errors()).isEmpty();
      try {
        engine.sync(Tables.of(release));
      } catch (SyncFailedException e) {
        assertThat(e.report().tableRuns().get(0).status())
            .as(e.getMessage())
            .isEqualTo(TableStatus.PLANNING_FAILED);
        assertThat(inspect(engine, live.name())).isEqualTo(live);
        return Optional.empty();
      }
      SyncReport next = engine.plan(Tables.of(release));
      assertThat(next.hasChanges() || next.hasFailures())
          .as(next.renderDiff() + next.render())
          .isFalse();
      live = inspect(engine, release.name());
      assertThat(live.properties().keySet())
          .noneMatch(key -> key.startsWith(TableProperties.MIGRATION_PREFIX));
    }
    return Optional.of(read.apply(live));
  }

  private static String describe(DesiredTable release) {
    return release.columns().stream()
        .map(
            column ->
                Stream.of(
                        column.name(),
                        column.type().ddl(),
                        column.nullable() ? "" : "NOT NULL",
                        column.renamedFrom(),
                        column.backfill(),
                        column.convertedFrom(),
                        column.convertedBy())
                    .filter(part -> !part.isEmpty())
                    .collect(joining(" ")))
        .collect(joining(" | "));
  }

  private static ObservedTable inspect(Engine engine, TableName name) {
    return engine.inspectTables(List.of(name)).tables().get(0);
  }
}

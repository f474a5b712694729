package dev.deltarecords.domain.internal.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.delta.StatisticsColumns;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.plan.FillColumns;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.type.ColumnPath;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one version of a live table. What cannot be done, and any value that the table
 * refuses, is an {@link IllegalArgumentException} that names neither the table nor the row.
 */
public final class LiveRows {
  /** Spark's name for the folder of a null partition. */
  private static final String NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__";

  private final ObservedTable table;
  private final List<Column> columns;
  private final Formulas formulas;

  /** Fixes the time that expressions take for the current one. */
  public LiveRows(ObservedTable table) {
    this.table = table;
    this.columns = holdingValues(table.columns());
    this.formulas = new Formulas(table, Clock.fixed(Instant.now(), ZoneOffset.UTC));
  }

  private static List<Column> holdingValues(List<Column> columns) {
    return columns.stream()
        .filter(column -> Nesting.isDeclarable(column.type()))
        .map(
            column ->
                column.withType(Nesting.holding(column.type(), holdingValues(column.inside()))))
        .toList();
  }

  /**
   * Returns the columns of a whole row. Those of a type that no record can have are left out, and
   * are written as null.
   */
  public List<Column> columns() {
    return columns;
  }

  /** Returns the live columns that a record declares, or that a condition reads. */
  public List<Column> columnsFor(List<Column> declared, String condition) {
    Set<String> names = new HashSet<>();
    declared.forEach(column -> names.add(Names.lower(column.name())));
    Expression.parse(condition, table)
        .references()
        .forEach(used -> names.add(Names.lower(used.path().column())));
    return columns.stream().filter(column -> names.contains(Names.lower(column.name()))).toList();
  }

  /** Returns the columns and fields that Delta keeps statistics for. */
  public List<ColumnPath> statisticsColumns() {
    return StatisticsColumns.of(table);
  }

  /** Returns what moves a row from some columns to others, by name. Numbers and dates may widen. */
  public static UnaryOperator<@Nullable Object[]> reshaping(List<Column> from, List<Column> to) {
    return Reshape.rows(from, to);
  }

  /**
   * Returns what turns a record's values into those of {@link #columnsFor} it. A value that is left
   * to the table is null.
   */
  public UnaryOperator<@Nullable Object[]> giving(List<Column> declared) {
    List<Column> given = columnsFor(declared, "");
    UnaryOperator<@Nullable Object[]> reshape = Reshape.rows(declared, given);
    int[] identities =
        IntStream.range(0, given.size()).filter(i -> given.get(i).identity().isPresent()).toArray();
    Consumer<@Nullable Object[]> partitions = partitionTest(given);
    int[] uncomputed = uncomputed(declared);
    return values -> {
      for (int at : uncomputed) {
        Column column = declared.get(at);
        if (values[at] == null || (column.identity().isPresent() && values[at].equals(0L))) {
          throw Values.misfit(
              column.name(),
              "is left to the table, but the live column is not "
                  + (column.identity().isPresent() ? "an identity" : "generated")
                  + ". Pass a value, or correct the record.");
        }
      }
      @Nullable Object[] row = reshape.apply(values);
      for (int at : identities) {
        if (Long.valueOf(0).equals(row[at])) {
          row[at] = null;
        } else if (row[at] != null && given.get(at).identity().orElseThrow().always()) {
          throw Values.misfit(
              given.get(at).name(),
              "is "
                  + row[at]
                  + ", but the table assigns it. Pass 0 or null, or declare @Identity(always = false).");
        }
      }
      partitions.accept(row);
      return row;
    };
  }

  /** Returns the places of the columns that the record takes for computed, and that are not. */
  private int[] uncomputed(List<Column> declared) {
    List<String> computed =
        columns.stream()
            .filter(Column::isComputed)
            .map(column -> Names.lower(column.name()))
            .toList();
    return IntStream.range(0, declared.size())
        .filter(
            i ->
                declared.get(i).isComputed()
                    && !computed.contains(Names.lower(declared.get(i).name())))
        .toArray();
  }

  /**
   * Returns what turns the results of {@link #giving} into whole rows that the table accepts.
   *
   * @param marks the last value of each identity column that has one, which it moves on
   */
  public UnaryOperator<@Nullable Object[]> completing(
      List<Column> declared, Map<String, Long> marks) {
    for (Column column : table.columns()) {
      if (!Nesting.isDeclarable(column.type())
          && (column.isComputed() || !column.defaultValue().isEmpty())) {
        throw Values.misfit(
            column.name(),
            "must be filled in, and its type "
                + column.type().ddl()
                + " is beyond the local, S3 and memory backends. Use the Spark or Databricks backend for this.");
      }
    }
    Completion completion = new Completion(formulas, columns, columnsFor(declared, ""), marks);
    Consumer<@Nullable Object[]> partitions = partitionTest(columns);
    return given -> {
      @Nullable Object[] row = completion.apply(given);
      partitions.accept(row);
      return row;
    };
  }

  /** The log keeps a partition's value as text, and takes empty text for null. */
  private Consumer<@Nullable Object[]> partitionTest(List<Column> shape) {
    List<String> partitioning = Names.lower(table.partitionedBy());
    int[] places =
        IntStream.range(0, shape.size())
            .filter(i -> partitioning.contains(Names.lower(shape.get(i).name())))
            .toArray();
    return row -> {
      for (int at : places) {
        Object value = row[at];
        String text =
            value instanceof byte[] bytes
                ? new String(bytes, UTF_8)
                : value instanceof String plain ? plain : " ";
        if (text.isEmpty() || text.equals(NULL_PARTITION)) {
          throw Values.misfit(
              shape.get(at).name(),
              "is "
                  + (text.isEmpty() ? "empty" : text)
                  + ", and Delta would read that back as null in a partition column. Pass null or another value.");
        } else if (value instanceof byte[] bytes && !Arrays.equals(bytes, text.getBytes(UTF_8))) {
          throw Values.misfit(
              shape.get(at).name(), "is not UTF-8, which a partition column must be.");
        }
      }
    };
  }

  /** Returns a filter with its arguments in the places of its question marks. */
  public static String bind(String filter, List<@Nullable Object> arguments) {
    return Literals.bind(filter, arguments);
  }

  /**
   * Returns the test of a condition on rows of some of the columns.
   *
   * @param what the condition's name in messages
   */
  public Predicate<@Nullable Object[]> condition(String what, String sql, List<Column> shape) {
    return formulas.condition(what, sql, shape);
  }

  /** Returns a test that is false if no row between two bounds can meet a {@link #condition}. */
  public BiPredicate<Function<ColumnPath, @Nullable Object>, Function<ColumnPath, @Nullable Object>>
      skipping(String sql) {
    return Skipping.of(Expression.parse(sql, table).tree());
  }

  /**
   * Tries a plan on a table's rows.
   *
   * @param rows gives the live rows, with only some of the columns
   */
  public static Rehearsal.Counts rehearse(
      Rehearsal rehearsal, Function<List<Column>, Stream<@Nullable Object[]>> rows) {
    RowMigration migration = migration(rehearsal, rehearsal.columns());
    try (Stream<@Nullable Object[]> all = rows.apply(migration.sources())) {
      return migration.count(all.iterator());
    }
  }

  /**
   * Returns a table's rows as a plan that has passed its rehearsal leaves them.
   *
   * @param after the {@link #columns()} of the table after the plan
   */
  public static Stream<@Nullable Object[]> migrate(
      Rehearsal rehearsal,
      List<Column> after,
      Function<List<Column>, Stream<@Nullable Object[]>> rows) {
    RowMigration migration = migration(rehearsal, rehearsal.shape().columns());
    return rows.apply(migration.sources())
        .map(migration::migrate)
        .map(Reshape.rows(holdingValues(rehearsal.shape().columns()), after));
  }

  private static RowMigration migration(Rehearsal rehearsal, List<Column> columns) {
    return new RowMigration(
        rehearsal,
        new LiveRows(rehearsal.shape()).formulas,
        holdingValues(columns),
        holdingValues(rehearsal.live().columns()));
  }

  /** Returns what a fill does to a whole row. */
  public UnaryOperator<@Nullable Object[]> filling(FillColumns action) {
    return new Fills(action.fills(), formulas, columns)::apply;
  }

  /** Returns how many rows fail a condition, which counts as failed if it is null. */
  public long failing(
      String what, String sql, Function<List<Column>, Stream<@Nullable Object[]>> rows) {
    List<Column> shape = columnsFor(List.of(), sql);
    Predicate<@Nullable Object[]> passes = condition(what, sql, shape);
    try (Stream<@Nullable Object[]> all = rows.apply(shape)) {
      return all.filter(passes.negate()).count();
    }
  }
}

package dev.deltarecords.sql.internal.text;

import static dev.deltarecords.sql.internal.text.Quoting.identifier;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.plan.FillColumns.Fill;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.port.ReadException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tries a plan on a table with queries, which give each row the shape and the values that the plan
 * would.
 */
public record RehearsalSql(Rehearsal rehearsal) {
  /**
   * Returns the counts. One bad value fails a whole query, so they come from a lenient form of the
   * fills. If that finds nothing, the true form runs too.
   *
   * @param query answers a query with the numbers in its one row, by their labels
   * @throws ReadException if the session would lose values silently
   */
  public Rehearsal.Counts run(Function<String, Map<String, Long>> query) {
    Map<String, Long> first =
        query.apply(select(rehearsal.lenientFills(), RehearsalSql::valueOrNull));
    if (first.getOrDefault("outside_ansi", 0L) > 0) {
      throw new ReadException(
          "The session is not in ANSI mode, so an overflow or a failed cast could spoil a value with no error, and the old values are then dropped."
              + " Add ansi_mode=true to a warehouse's JDBC URL, or set spark.sql.ansi.enabled to true in a Spark session, and sync again.",
          new UnsupportedOperationException());
    }
    Rehearsal.Counts lenient = counts(first);
    return rehearsal.fills().isEmpty() || !lenient.passed()
        ? lenient
        : counts(query.apply(select(rehearsal.fills(), Fill::value)));
  }

  private Rehearsal.Counts counts(Map<String, Long> row) {
    int fills = rehearsal.fills().size();
    return new Rehearsal.Counts(
        requireNonNull(row.get("total")),
        numbers(row, "filled_", fills),
        numbers(row, "unfit_", fills),
        numbers(row, "failing_", rehearsal.tests().size()));
  }

  private static List<Long> numbers(Map<String, Long> row, String prefix, int count) {
    return IntStream.range(0, count).mapToObj(i -> requireNonNull(row.get(prefix + i))).toList();
  }

  /** {@code try_cast} also catches the overflows that a session outside ANSI mode lets pass. */
  private static String valueOrNull(Fill fill) {
    String cast = "try_cast(" + fill.expression() + " AS " + fill.type().castDdl() + ")";
    // Unlike an INSERT, Delta's UPDATE cuts no trailing spaces.
    return fill.type() instanceof CharType limit
        ? "CASE WHEN length(" + cast + ") <= " + limit.length() + " THEN " + cast + " END"
        : cast;
  }

  private String select(List<Fill> fills, Function<Fill, String> value) {
    // A CHECK may name no column, and a SELECT needs one.
    Map<String, String> filled = new LinkedHashMap<>(Map.of("delta-records row", "1"));
    rehearsal.columns().forEach(column -> filled.put(column.name(), identifier(column.name())));
    List<String> counts = new ArrayList<>(List.of("count(*) AS total"));
    if (rehearsal.dropsSources()) {
      // Settings differ from one kind of session to the next. In ANSI mode, this type is a number.
      counts.add("CAST(typeof(coalesce(1, '1')) = 'string' AS BIGINT) AS outside_ansi");
    }

    for (int i = 0; i < fills.size(); i++) {
      Fill fill = fills.get(i);
      String column = identifier(fill.column());
      filled.put(fill.column(), "coalesce(" + column + ", " + value.apply(fill) + ")");
      filled.put("delta-records empty " + i, column + " IS NULL");
      filled.put(
          "delta-records given " + i,
          "CASE WHEN " + column + " IS NULL THEN (" + fill.expression() + ") IS NOT NULL END");
      counts.add("count_if(`delta-records empty " + i + "`) AS filled_" + i);
      counts.add(
          "count_if(`delta-records given " + i + "` AND " + column + " IS NULL) AS unfit_" + i);
      // Or the optimiser may skip computing a value of which only the nullness counts.
      counts.add("count_if(length(CAST(" + column + " AS STRING)) = 0) AS computed_" + i);
      // An aggregate takes no aggregate, window, generator or random value, and neither does an
      // UPDATE.
      counts.add("count_if(false AND (" + fill.expression() + ") IS NULL) AS analysed_" + i);
    }
    List<Rehearsal.Test> tests = rehearsal.tests();
    for (int i = 0; i < tests.size(); i++) {
      counts.add("count_if(" + tests.get(i).failsIf() + ") AS failing_" + i);
    }
    String shaped =
        Stream.concat(
                Stream.of("1 AS `delta-records row`"),
                rehearsal.columns().stream()
                    .map(
                        column ->
                            shaped(column, "t", rehearsal.live().columns(), 0)
                                + " AS "
                                + identifier(column.name())))
            .collect(joining(", "));
    return "SELECT "
        + String.join(", ", counts)
        + " FROM (SELECT "
        + filled.entrySet().stream()
            .map(entry -> entry.getValue() + " AS " + identifier(entry.getKey()))
            .collect(joining(", "))
        + " FROM (SELECT "
        + shaped
        + " FROM "
        + (rehearsal.live().isRegistered()
            ? Quoting.table(rehearsal.live().name())
            : Quoting.byPath(rehearsal.live().location()))
        + " AS t))";
  }

  /** Returns a column or field of the shape, from the live ones that {@code holder} has. */
  private static String shaped(Column column, String holder, List<Column> live, int depth) {
    return live.stream()
        .filter(other -> other.name().equals(column.renamedFrom()))
        .findFirst()
        .map(
            source ->
                converted(
                    holder + "." + identifier(source.name()), source.type(), column.type(), depth))
        .orElse("CAST(NULL AS " + column.type().castDdl() + ")");
  }

  private static String converted(String value, DataType from, DataType to, int depth) {
    if (from.hasStructureOf(to)) {
      return value;
    }
    String key = "k" + depth;
    String item = "v" + depth;
    if (to instanceof StructType struct) {
      return struct.fields().stream()
          .map(
              field ->
                  Quoting.literal(field.name())
                      + ", "
                      + shaped(Column.of(field), value, inside(from), depth))
          .collect(
              joining(", ", "CASE WHEN " + value + " IS NOT NULL THEN named_struct(", ") END"));
    } else if (from instanceof ArrayType old && to instanceof ArrayType array) {
      return "transform("
          + value
          + ", "
          + item
          + " -> "
          + converted(item, old.element(), array.element(), depth + 1)
          + ")";
    } else if (from instanceof MapType old && to instanceof MapType map) {
      String lambda = ", (" + key + ", " + item + ") -> ";
      return "transform_values(transform_keys("
          + value
          + lambda
          + converted(key, old.key(), map.key(), depth + 1)
          + ")"
          + lambda
          + converted(item, old.value(), map.value(), depth + 1)
          + ")";
    }
    return "CAST(" + value + " AS " + to.ddl() + ")";
  }

  private static List<Column> inside(DataType type) {
    return Column.of("", type).inside();
  }
}

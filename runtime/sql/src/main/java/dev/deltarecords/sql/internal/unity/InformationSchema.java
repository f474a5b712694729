package dev.deltarecords.sql.internal.unity;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.sql.internal.text.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * The {@code information_schema} answers of one round of reads. Each view is asked once per schema,
 * in the background, and its answer or failure is shared by all the schema's tables.
 */
final class InformationSchema {
  /** Up to this many tables are named in a filter, which spares reading all of a large schema. */
  private static final int MOST_NAMED = 50;

  /** What is asked of a view, and the column by which its rows are looked up. */
  enum View {
    SCHEMATA("schema_name", "schema_name", ""),
    TABLES("table_schema", "table_name", "table_type"),
    TABLE_TAGS("schema_name", "table_name", "tag_name, tag_value"),
    COLUMN_TAGS("schema_name", "table_name", "column_name, tag_name, tag_value"),
    TABLE_CONSTRAINTS("table_schema", "table_name", "constraint_name, constraint_type"),
    KEY_COLUMN_USAGE(
        "table_schema",
        "constraint_name",
        "table_name, column_name, ordinal_position, position_in_unique_constraint"),
    REFERENTIAL_CONSTRAINTS(
        "constraint_schema",
        "constraint_name",
        "unique_constraint_catalog, unique_constraint_schema, unique_constraint_name"),
    /** Sources disagree on the columns of these two, so all are asked for, of any schema. */
    COLUMN_MASKS("", "table_name", ""),
    ROW_FILTERS("", "table_name", "");

    private final String schemaColumn;
    private final String key;
    private final String others;

    View(String schemaColumn, String key, String others) {
      this.schemaColumn = schemaColumn;
      this.key = key;
      this.others = others;
    }
  }

  private final Queries queries;
  private final Map<SchemaName, List<String>> wanted;
  private final Map<List<Object>, SharedRead<Map<String, List<Row>>>> answers =
      new ConcurrentHashMap<>();

  /** Takes the tables that will be asked about; with none, any may be. */
  InformationSchema(Queries queries, Set<TableName> tables) {
    this.queries = queries;
    this.wanted =
        tables.stream()
            .sorted()
            .collect(
                groupingBy(
                    TableName::schemaName,
                    Collectors.mapping(TableName::table, Collectors.toList())));
  }

  /** Starts the queries that have not been started, so that they run side by side. */
  void prefetch(SchemaName schema, View... views) {
    for (View view : views) {
      answer(schema, view).offerToRun();
    }
  }

  /** Returns a view's rows by their lower-cased key. */
  Map<String, List<Row>> rows(SchemaName schema, View view) {
    return answer(schema, view).get();
  }

  List<Row> rows(SchemaName schema, View view, String key) {
    return rows(schema, view).getOrDefault(key.toLowerCase(Locale.ROOT), List.of());
  }

  /**
   * Returns the foreign keys that point at a constraint. Only {@code system} sees every catalog.
   */
  List<Row> keysTo(SchemaName schema, String constraint) {
    String sql =
        "SELECT unique_constraint_name, constraint_catalog, constraint_schema, constraint_name"
            + " FROM `system`.information_schema.referential_constraints WHERE unique_constraint_catalog = "
            + Quoting.literal(schema.catalog())
            + " AND unique_constraint_schema = "
            + Quoting.literal(schema.schema());
    return answers
        .computeIfAbsent(List.of(schema), id -> shared(sql, "unique_constraint_name"))
        .get()
        .getOrDefault(constraint.toLowerCase(Locale.ROOT), List.of());
  }

  /** Fails unless the schema is there, since a missing one makes every table look absent. */
  void requireSchema(SchemaName schema) {
    prefetch(schema, View.SCHEMATA, View.TABLES);
    if (!hasSchema(schema)) {
      throw new ReadException(
          "The schema "
              + schema
              + " does not exist, or you lack USE SCHEMA on it. Declare @DeltaSchema(create = true), or create it first: CREATE SCHEMA "
              + Quoting.schema(schema));
    }
  }

  /** Whether the caller can see a schema. */
  boolean hasSchema(SchemaName schema) {
    try {
      return !rows(schema, View.SCHEMATA).isEmpty();
    } catch (SessionException e) {
      if (Errors.isNotFound(e)) {
        throw new ReadException(
            "Unity Catalog has no catalog \""
                + schema.catalog()
                + "\" that you may use. Create it, have USE CATALOG granted, or map it to another with withCatalog or --catalog.",
            e.origin());
      }
      throw e;
    }
  }

  private SharedRead<Map<String, List<Row>>> answer(SchemaName schema, View view) {
    return answers.computeIfAbsent(
        List.of(schema, view), id -> shared(select(schema, view), view.key));
  }

  private SharedRead<Map<String, List<Row>>> shared(String sql, String key) {
    return new SharedRead<>(
        () ->
            queries.run(sql).stream()
                .collect(groupingBy(row -> row.text(key).toLowerCase(Locale.ROOT))));
  }

  private String select(SchemaName schema, View view) {
    List<String> tables = wanted.getOrDefault(schema, List.of());
    // The views on keys are never narrowed: they also describe the tables at a key's other end.
    boolean narrow =
        view.key.equals("table_name")
            && view != View.TABLE_CONSTRAINTS
            && !tables.isEmpty()
            && tables.size() <= MOST_NAMED;
    List<String> conditions = new ArrayList<>();
    if (!view.schemaColumn.isEmpty()) {
      conditions.add(view.schemaColumn + " = " + Quoting.literal(schema.schema()));
    }
    if (narrow) {
      conditions.add(
          tables.stream().map(Quoting::literal).collect(joining(", ", "table_name IN (", ")")));
    }
    return "SELECT "
        + (view.schemaColumn.isEmpty()
            ? "*"
            : view.key + (view.others.isEmpty() ? "" : ", " + view.others))
        + " FROM "
        + Quoting.identifier(schema.catalog())
        + ".information_schema."
        + view.name().toLowerCase(Locale.ROOT)
        + (conditions.isEmpty() ? "" : " WHERE " + String.join(" AND ", conditions));
  }
}

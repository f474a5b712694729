package dev.deltarecords.sql.internal.unity;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.sql.internal.text.Quoting;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The reads that concern one table: a DESCRIBE, and more only where that leaves something out. */
record Definitions(Queries queries) {
  /** A table's description, and its columns with their generation. */
  record Definition(Description description, List<Column> columns) {
    ObservedTable toTable() {
      return description.toBuilder(columns).build();
    }
  }

  /** Returns nothing if Databricks says that there is no such table, schema or catalog. */
  Optional<Definition> read(TableName name) {
    try {
      return Optional.of(define(Quoting.table(name), json -> Description.parse(name, json)));
    } catch (SessionException e) {
      if (Errors.isNotFound(e)) {
        return Optional.empty();
      }
      if (e.errorClass().equals("PARSE_SYNTAX_ERROR")) {
        throw new ReadException(
            "This runtime cannot describe "
                + name
                + " as JSON. Use a SQL warehouse, or Databricks Runtime 16.3 or later.",
            e.origin());
      }
      throw e;
    }
  }

  /**
   * Returns nothing unless Databricks shows a Delta table at the location. It has many ways to say
   * that there is none, and creating a table needs no privilege to read its path. Where one is
   * there after all, a CREATE fails or leaves it as it is.
   */
  Optional<Definition> readAt(TableName name, String location) {
    String table = Quoting.byPath(location);
    try {
      if (queries.run("DESCRIBE DETAIL " + table).stream()
          .noneMatch(row -> row.textOrEmpty("format").equalsIgnoreCase("delta"))) {
        return Optional.empty();
      }
    } catch (SessionException e) {
      if (e.isFromServer() && !Errors.isPassing(e)) {
        return Optional.empty();
      }
      throw e;
    }
    try {
      return Optional.of(define(table, json -> Description.parseByPath(name, json)));
    } catch (SessionException e) {
      throw new ReadException(
          location
              + " holds a Delta table that cannot be read by its path. Register it, and plan again: CREATE TABLE "
              + Quoting.table(name)
              + " USING DELTA LOCATION "
              + Quoting.literal(location)
              + "\n"
              + Errors.explain(e),
          e.origin());
    }
  }

  private Definition define(String table, Function<String, Description> parser) {
    Description description =
        parser.apply(onlyCell("DESCRIBE TABLE EXTENDED " + table + " AS JSON"));
    if (description.hasRedactedProperties()) {
      description = description.revealing(onlyRow("DESCRIBE DETAIL " + table).text("properties"));
    }
    return new Definition(
        description,
        description.mayHaveComputedColumns()
            ? ComputedColumns.mark(description.columns(), onlyCell("SHOW CREATE TABLE " + table))
            : description.columns());
  }

  private String onlyCell(String sql) {
    return only(onlyRow(sql).cells().values(), "values", sql);
  }

  private Row onlyRow(String sql) {
    return only(queries.run(sql), "rows", sql);
  }

  private static <T> T only(Collection<T> items, String what, String sql) {
    if (items.size() != 1) {
      throw new IllegalArgumentException(
          sql + " gave " + items.size() + " " + what + " instead of one.");
    }
    return items.iterator().next();
  }
}

package dev.deltarecords.databricks.standin;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A table's entry in the metastore: where its Delta log is, and what only Unity Catalog keeps. */
final class Relation {
  /** A primary key has no parent; a foreign key's columns pair with {@code parentColumns}. */
  record Key(String name, List<String> columns, Relation parent, List<String> parentColumns) {}

  /** A mask or a row filter. */
  record Policy(List<String> function, List<String> columns) {}

  List<String> name;
  final String folder;
  final Map<String, String> tags = new TreeMap<>();
  final Map<String, Map<String, String>> columnTags = new TreeMap<>();
  final List<Key> keys = new ArrayList<>();
  String type = "MANAGED";
  boolean clusterByAuto;
  boolean hidden;
  Policy filter;
  final Map<String, Policy> masks = new TreeMap<>();
  boolean mirror;

  /** Kept until DDL changes the table, so that reads cost no time in Spark. */
  DeltaTables.State cached;

  private final Map<String, Answer> answers = new TreeMap<>();

  Relation(List<String> name, String folder) {
    this.name = name;
    this.folder = folder;
  }

  DeltaTables.State state() {
    if (cached == null) {
      cached = DeltaTables.read(folder);
    }
    return cached;
  }

  /** Answers a query of the table's rows. Spark runs it once for each version of the table. */
  Answer query(String sql) {
    String[] log = new File(folder, "_delta_log").list();
    return log == null
        ? DeltaTables.query(sql)
        : answers.computeIfAbsent(log.length + " " + sql, key -> DeltaTables.query(sql));
  }

  /** Runs a statement on the Delta table, whose name goes between the two halves. */
  void run(String before, String after) {
    if (mirror) {
      throw new SqlError(
          "UNSUPPORTED_FEATURE",
          "0A000",
          "A mirror shares its Delta log, and takes only tags and keys.");
    }
    cached = null;
    DeltaTables.run(before + DeltaTables.reference(folder) + after);
  }

  /** Returns the table's own spelling of a column that a statement names. */
  String resolve(String column) {
    return Stream.of(state().schema().fieldNames())
        .filter(Sql.name(column).get(0)::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () -> new SqlError("UNRESOLVED_COLUMN", "42703", "There is no column " + column + "."));
  }

  Optional<Key> primaryKey() {
    return keys.stream().filter(key -> key.parent() == null).findFirst();
  }

  List<String> schema() {
    return name.subList(0, 2);
  }
}

package dev.deltarecords.spark;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.impact.Jobs;
import dev.deltarecords.memory.InMemoryCatalog;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.spark.sql.SparkSession;

/** The tables under the jobs of the gate's tests, and the changes that are tried on them. */
final class GateTables {
  static final Map<String, List<String>> COLUMNS = new LinkedHashMap<>();

  static {
    List<String> src =
        List.of(
            "id INT",
            "k INT",
            "a INT",
            "b STRING",
            "junk STRING",
            "st STRUCT<x: INT, y: INT>",
            "ts TIMESTAMP");
    COLUMNS.put("src", src);
    COLUMNS.put("twin", src);
    COLUMNS.put("dim", List.of("k INT", "name STRING", "extra STRING"));
    COLUMNS.put("tgt", List.of("id INT", "a INT", "b STRING", "note STRING"));
    COLUMNS.put(
        "cart", List.of("id INT", "code CHAR(2)", "lines ARRAY<STRUCT<sku: STRING, n: INT>>"));
  }

  private static boolean created;

  private GateTables() {}

  /** A change such as {@code drop src.st.y}, {@code rename tgt.b} or {@code add tgt.more}. */
  record Change(String verb, String table, String path) {
    static Change parse(String text) {
      String[] parts = text.split("[ .]", 3);
      return new Change(parts[0], parts[1], parts[2]);
    }

    private String leaf() {
      return path.replaceFirst(".*\\.", "");
    }

    private String column() {
      return path.replaceFirst("\\..*", "");
    }

    /** Makes the change with Spark, does the work, and gives the table its old schema again. */
    void during(Runnable work) {
      String alter = "ALTER TABLE s." + table;
      switch (verb) {
        case "add" ->
            around(alter + " ADD COLUMN " + path + " INT", work, alter + " DROP COLUMN " + path);
        case "rename" ->
            around(
                alter + " RENAME COLUMN " + path + " TO " + leaf() + "2",
                work,
                alter + " RENAME COLUMN " + path + "2 TO " + leaf());
        default ->
            around(alter + " DROP COLUMN " + path, work, alter + " ADD COLUMN " + restored());
      }
    }

    private static void around(String change, Runnable work, String undo) {
      TestSpark.sql(change);
      try {
        work.run();
      } finally {
        TestSpark.sql(undo);
      }
    }

    private String restored() {
      if (!path.equals(column())) {
        return path
            + (leaf().equals("sku") ? " STRING" : " INT")
            + (leaf().matches("x|sku") ? " FIRST" : "");
      }
      List<String> columns = COLUMNS.get(table);
      int at = names(table).indexOf(path);
      return columns.get(at) + (at == 0 ? " FIRST" : " AFTER " + names(table).get(at - 1));
    }

    /** Returns the declaration that asks for the change. */
    DesiredTable declared() {
      DesiredTable.Builder changed = builder(table);
      for (String text : COLUMNS.get(table)) {
        Column column = parsed(text);
        if (!column.name().equals(column())) {
          changed.column(column);
        } else if (!path.equals(column()) && verb.equals("rename")) {
          changed.column(
              column.withType(
                  new StructType(
                      ((StructType) column.type())
                          .fields().stream()
                              .map(
                                  field ->
                                      field.name().equals(leaf())
                                          ? StructField.of(leaf() + "2", field.type())
                                              .withRenamedFrom(leaf())
                                          : field)
                              .toList())));
        } else if (!path.equals(column())) {
          changed.column(
              parsed(text.replaceFirst(", " + leaf() + ": \\w+|" + leaf() + ": \\w+, ", "")));
        } else if (verb.equals("rename")) {
          changed.column(column.withName(path + "2").withRenamedFrom(path));
        }
      }
      if (verb.equals("add")) {
        changed.column(parsed(path + " INT"));
      }
      return (verb.equals("drop") ? changed.dropped(path) : changed).build();
    }

    @Override
    public String toString() {
      return verb + " " + table + "." + path;
    }
  }

  static List<String> names(String table) {
    return COLUMNS.get(table).stream().map(column -> parsed(column).name()).toList();
  }

  private static Column parsed(String text) {
    String[] parts = text.split(" ", 2);
    return Column.of(parts[0], DataType.parse(parts[1]));
  }

  private static DesiredTable.Builder builder(String table) {
    return DesiredTable.builder(TableName.of("spark_catalog", "s", table))
        .property("delta.columnMapping.mode", "name");
  }

  static Tables declared() {
    return Tables.of(
        COLUMNS.keySet().stream()
            .map(
                table ->
                    builder(table)
                        .columns(COLUMNS.get(table).stream().map(GateTables::parsed).toList())
                        .build())
            .toArray(DesiredTable[]::new));
  }

  static synchronized void create() {
    if (created) {
      return;
    }
    created = true;
    TestSpark.sql("CREATE SCHEMA s");
    COLUMNS.forEach(
        (table, columns) ->
            TestSpark.sql(
                "CREATE TABLE s.%s (%s) USING delta TBLPROPERTIES (delta.columnMapping.mode = 'name')"
                    .formatted(table, String.join(", ", columns))));
    fill();
    TestSpark.sql("CREATE VIEW s.v_some AS SELECT a, junk FROM s.src WHERE k > 0");
    TestSpark.sql("CREATE VIEW s.v_star AS SELECT * FROM s.src");
    TestSpark.sql("CREATE VIEW s.v_dim AS SELECT k, name, extra FROM s.dim");
    TestSpark.sql(
        "CREATE FUNCTION s.name_of(x INT) RETURNS STRING RETURN (SELECT max(name) FROM s.dim WHERE k = x)");
    TestSpark.sql(
        "CREATE FUNCTION s.names() RETURNS TABLE (name STRING) RETURN SELECT name FROM s.dim WHERE extra > ''");
  }

  /** Gives {@code src} its one row, whose values a drop takes with it. */
  static void fill() {
    TestSpark.sql(
        "INSERT OVERWRITE s.src VALUES (1, 1, 1, 'b', 'j', struct(1, 2), current_timestamp())");
  }

  static String folderOf(String table) {
    return TestSpark.folder().resolve("managed/s.db/" + table).toString();
  }

  /** Runs a job with the listeners writing to a folder. */
  static void record(Path folder, Callable<?> job) throws Exception {
    SparkSession spark = TestSpark.session();
    spark.sparkContext().listenerBus().waitUntilEmpty();
    spark.conf().set(LineageListener.FOLDER, folder.toString());
    try {
      job.call();
      spark.sparkContext().listenerBus().waitUntilEmpty();
    } finally {
      spark.conf().unset(LineageListener.FOLDER);
    }
  }

  /** Plans a change under the strict or the plain gate. */
  static SyncReport plan(Jobs jobs, Change change, boolean strict) {
    Engine engine = new InMemoryCatalog().engine();
    engine.sync(declared());
    return engine
        .withRule(strict ? jobs.strictRule() : jobs.rule())
        .plan(Tables.of(change.declared()));
  }

  /** Whether the gate refuses a drop or a rename, or warns of an added column. */
  static boolean objects(Jobs jobs, Change change) {
    String report = plan(jobs, change, change.verb().equals("add")).render();
    return report.contains("[ColumnReadByJobs]") || report.contains("[JobsMayBreak]");
  }
}

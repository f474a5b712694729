package dev.deltarecords.benchmarks;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.local.LocalDelta;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.sql.SparkSession;

/** Creates and changes tables one at a time: a whole sync here, the bare statements on Spark. */
final class LocalJob {
  /** Each side warms up for about ten seconds of each kind of work. */
  private static final int WARM_UP = 3_000;

  private static final int MEASURED = 101;
  private static final int SPARK_WARM_UP = 30;
  private static final int SPARK_MEASURED = 21;

  private LocalJob() {}

  private static DesiredTable.Builder mapped(DesiredTable.Builder table) {
    return table
        .property(TableProperties.COLUMN_MAPPING_MODE, "name")
        .property(TableProperties.TYPE_WIDENING, "true");
  }

  private static DesiredTable changed(int number) {
    List<Column> columns = new ArrayList<>(Workload.columns(11));
    columns.set(1, columns.get(1).withName("renamed").withRenamedFrom("c1"));
    columns.set(2, columns.get(2).withComment("Changed."));
    columns.set(5, columns.get(5).withType(ScalarType.BIGINT));
    return mapped(DesiredTable.builder(Workload.name(number)).columns(columns))
        .property("team", "sales")
        .build();
  }

  static List<Result> run() throws Exception {
    List<List<String>> creates = new ArrayList<>();
    List<List<String>> changes = new ArrayList<>();
    Engine engine = LocalDelta.engine(Measure.folder());
    double create =
        Measure.median(
            WARM_UP,
            MEASURED,
            i -> creates.add(sync(engine, mapped(Workload.table(i, 10)).build(), 1)));
    double change =
        Measure.median(WARM_UP, MEASURED, i -> changes.add(sync(engine, changed(i), 5)));

    Path folder = Measure.folder();
    SparkSession spark = LocalSpark.start(folder);
    Consumer<List<String>> onSpark =
        statements -> statements.forEach(sql -> spark.sql(LocalSpark.byPath(sql, folder)));
    double sparkCreate =
        Measure.median(SPARK_WARM_UP, SPARK_MEASURED, i -> onSpark.accept(creates.get(i)));
    double sparkChange =
        Measure.median(SPARK_WARM_UP, SPARK_MEASURED, i -> onSpark.accept(changes.get(i)));
    return List.of(
        Result.faster("Local, warm: create a table", create, sparkCreate, 40),
        Result.faster("Local, warm: five changes to a table", change, sparkChange, 100));
  }

  private static List<String> sync(Engine engine, DesiredTable table, int statements) {
    List<String> sql = engine.sync(Tables.of(table)).tableRuns().get(0).plannedSqlStatements();
    Measure.require(sql.size() == statements, "Unexpected plan: " + sql);
    return sql;
  }
}

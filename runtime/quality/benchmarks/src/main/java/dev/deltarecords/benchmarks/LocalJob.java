package dev.deltarecords.benchmarks;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.local.LocalDelta;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.spark.sql.SparkSession;

/** Creates and changes tables one at a time: a whole sync here, the bare statements on Spark. */
final class LocalJob {
  private static final int WARM_UP = 30;
  private static final int MEASURED = 31;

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
    Engine engine = LocalDelta.engine(Measure.folder());
    Path folder = Measure.folder();
    SparkSession spark = LocalSpark.start(folder);
    // Spark's turn comes second, and runs the statements of ours.
    Deque<String> statements = new ArrayDeque<>();
    SideBySide.Round onSpark =
        round -> {
          while (!statements.isEmpty()) {
            spark.sql(LocalSpark.byPath(statements.remove(), folder));
          }
        };
    double[] create =
        SideBySide.medians(
            WARM_UP,
            MEASURED,
            i -> statements.addAll(Workload.sync(engine, mapped(Workload.table(i, 10)).build(), 1)),
            onSpark);
    double[] change =
        SideBySide.medians(
            WARM_UP,
            MEASURED,
            i -> statements.addAll(Workload.sync(engine, changed(i), 5)),
            onSpark);
    return List.of(
        Result.faster("Create a table, against Spark", create[0], create[1]),
        Result.faster("Five changes to a table, against Spark", change[0], change[1]));
  }
}

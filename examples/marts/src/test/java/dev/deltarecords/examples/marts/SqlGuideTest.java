package dev.deltarecords.examples.marts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deltarecords.examples.shop.Schema;
import dev.deltarecords.impact.Jobs;
import dev.deltarecords.spark.SqlJobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks the shop's SQL against its records. No table exists, and Delta is not needed. */
class SqlGuideTest {
  private static SparkSession spark;

  @BeforeAll
  static void startSpark() {
    assumeTrue(Runtime.version().feature() <= 21, "This Spark runs on Java 17 and 21 only");
    spark =
        SparkSession.builder()
            .master("local[1]")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", "false")
            .config("spark.sql.warehouse.dir", "target/warehouse")
            .getOrCreate();
  }

  @Test
  void theSqlFitsTheRecords() {
    assertThat(SqlJobs.check(spark, Schema.tables(), Path.of("sql"))).isEmpty();
  }

  @Test
  void aMisspeltColumnIsFoundWithItsFileAndLine(@TempDir Path copy) throws IOException {
    String sql = Files.readString(Path.of("sql/gift_guide.sql"));
    Path file = Files.writeString(copy.resolve("gift_guide.sql"), sql.replace("c.name", "c.nane"));

    assertThat(SqlJobs.check(spark, Schema.tables(), copy))
        .singleElement()
        .asString()
        .startsWith(file + ":3: [UNRESOLVED_COLUMN.WITH_SUGGESTION]")
        .contains(
            "`c`.`nane` cannot be resolved", "Did you mean one of the following? [`c`.`name`");
  }

  /**
   * After a change to the SQL, gzip the files of {@code target/jobs} into {@code examples/jobs}.
   */
  @Test
  void theRecordedJobsAreCurrent() {
    SqlJobs.record(spark, Schema.tables(), Path.of("sql"), Path.of("target/jobs"));

    Jobs fresh = Jobs.load(Path.of("target/jobs"));
    Jobs stored = Jobs.load(Path.of("../jobs"));
    assertThat(stored.tables()).isEqualTo(fresh.tables());
    for (String table : fresh.tables()) {
      assertThat(stored.downstream(table).render()).isEqualTo(fresh.downstream(table).render());
    }
  }
}

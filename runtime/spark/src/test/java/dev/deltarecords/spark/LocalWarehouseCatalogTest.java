package dev.deltarecords.spark;

import static dev.deltarecords.spark.TestSpark.rows;
import static dev.deltarecords.spark.TestSpark.sql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.CatalogContents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalWarehouseCatalogTest {
  @TempDir Path root;

  private static void register(String catalog, String root) {
    TestSpark.session()
        .conf()
        .set("spark.sql.catalog." + catalog, LocalWarehouseCatalog.class.getName());
    TestSpark.session().conf().set("spark.sql.catalog." + catalog + ".root", root);
  }

  @Test
  void aFileUrlIsItsFolder() {
    register("by_url", root.resolve("my lake").toUri().toString());

    sql("CREATE TABLE by_url.s.t (id INT) USING delta");

    assertThat(root.resolve("my lake/by_url/s/t/_delta_log")).isDirectory();
  }

  @Test
  void anotherSchemeIsRefused() {
    register("remote", "s3a://lake/wh");

    assertThatThrownBy(() -> sql("CREATE TABLE remote.s.t (id INT) USING delta"))
        .hasMessageContaining("scheme s3a");
    assertThat(Path.of("s3a:")).doesNotExist();
  }

  @Test
  void foldersAreFoundInAnyCaseAndOneThatCannotBeNamedIsUnreadable() throws IOException {
    register("cased", root.toString());
    Path schema = root.resolve("Cased/Sales");
    sql("CREATE TABLE delta.`" + schema.resolve("SalesOrders") + "` USING delta AS SELECT 7 AS id");
    Files.createDirectories(schema.resolve("old orders/_delta_log"));

    assertThat(rows("SELECT * FROM cased.sales.salesorders")).containsExactly("{'id':7}");
    CatalogContents contents =
        SparkDelta.engine(TestSpark.session()).inspect(List.of(SchemaName.parse("cased.sales")));
    assertThat(contents.tables()).map(table -> table.name().table()).containsExactly("salesorders");
    assertThat(contents.unreadable())
        .containsOnlyKeys(TableName.of("cased", "sales", "old orders"));
  }

  @Test
  void aCloneLeavesTheSessionCatalogsTableOfTheSameNameAlone() {
    sql("CREATE SCHEMA spark_catalog.twins");
    sql("CREATE TABLE spark_catalog.twins.t USING delta AS SELECT 1 AS theirs");
    sql("CREATE TABLE dev.twins.t (id INT) USING delta");
    sql("CREATE TABLE dev.twins.original USING delta AS SELECT 2 AS id");

    sql("CREATE OR REPLACE TABLE dev.twins.t SHALLOW CLONE dev.twins.original");

    assertThat(rows("SELECT * FROM spark_catalog.twins.t")).containsExactly("{'theirs':1}");
    sql("DROP SCHEMA spark_catalog.twins CASCADE");
    assertThat(rows("SELECT * FROM dev.twins.t")).containsExactly("{'id':2}");
  }

  @Test
  void streamsReadAndWriteItsTablesByName() throws Exception {
    WarehouseStreams.check();
  }
}

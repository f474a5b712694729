package dev.deltarecords.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.commands.internal.importer.Importer;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.testing.Corpus;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.memory.Snapshot;
import dev.deltarecords.spark.SparkDelta;
import dev.deltarecords.spark.TestSpark;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Imports tables that others made, compiles the records, and expects an empty plan. */
class AdoptionIT {
  private static final String ROWS_SLICE =
      String.join(
          "|",
          "g_parquet_all_types_legacy_format",
          "g_type_widening_nested",
          "g_type_widening",
          "g_data_reader_partition_values",
          "g_table_with_columnmapping_mode_id",
          "g_dv_with_columnmapping",
          "g_kernel_timestamp_timestamp_millis",
          "sp_table_with_dv_special_char",
          "k_spark_shredded_variant_preview_delta");
  private static final String TWO_BILLION_ROWS = "sp_table_with_dv_gigantic";

  @TempDir Path folder;

  @Test
  void theCorpus() throws Exception {
    assertThat(Corpus.deltaTables(folder)).hasSize(124);
    Engine engine = LocalDelta.engine(folder);

    Importer.Result result =
        Importer.run(engine.inspect(List.of(SchemaName.parse("delta.golden"))), "imported");

    assertThat(result.skipped())
        .singleElement()
        .asString()
        .contains("k_catalog_owned_preview", "managed by a catalog");
    assertThat(settled(result, engine)).hasSize(123);
    assertThat(result.sources().values())
        .filteredOn(source -> source.contains("dbr_8_0_non_generated"))
        .singleElement()
        .asString()
        .doesNotContain("generatedAs");
  }

  @Test
  void whateverSparkCreates() throws IOException {
    int tables = Integer.getInteger("adoption.tables", 24);
    TestSpark.session();
    for (int seed = 0; seed < tables; seed++) {
      try {
        new RandomDdl(seed).statements("dev.drawn.t" + seed).forEach(TestSpark::sql);
      } catch (Exception refusedBySpark) {
        // The assertion below makes sure that most are made.
      }
    }
    TestSpark.sql("CREATE TABLE dev.drawn.no_columns USING delta");
    TestSpark.sql(
        "CREATE TABLE dev.drawn.only_void (p INT, v VOID) USING delta PARTITIONED BY (p)");
    Engine local = LocalDelta.engine(TestSpark.warehouse());
    CatalogContents contents = local.inspect(List.of(SchemaName.parse("dev.drawn")));

    Importer.Result result = Importer.run(contents, "imported");

    assertThat(result.skipped()).isEmpty();
    Engine snapshot = Snapshot.fromJson(Snapshot.of(contents).toJson()).engine();
    assertThat(settled(result, local, SparkDelta.engine(TestSpark.session()), snapshot))
        .hasSizeGreaterThan(tables / 2);
    assertThat(snapshot.inspect(contents.schemas())).isEqualTo(contents);
  }

  /** With {@code -Dcorpus.tables=.*} it reads them all, which takes some minutes. */
  @Test
  void localReadsTheRowsThatSparkReads() throws Exception {
    String wanted = System.getProperty("corpus.tables", ROWS_SLICE);
    SparkSession spark = TestSpark.session().newSession();
    spark.conf().set("spark.sql.datetime.java8API.enabled", "true");
    List<Path> tables = Corpus.deltaTables(folder);
    // Some of Hadoop's checksums are stale, and would stop Spark.
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path stale :
          files.filter(file -> file.getFileName().toString().matches("\\..*\\.crc")).toList()) {
        Files.delete(stale);
      }
    }
    for (Path table : tables) {
      String name = table.getFileName().toString();
      if (!name.matches(wanted) || name.equals(TWO_BILLION_ROWS)) {
        Files.move(table, folder.resolve("." + name));
      }
    }
    Engine engine = LocalDelta.engine(folder);
    Importer.Result result =
        Importer.run(engine.inspect(List.of(SchemaName.parse("delta.golden"))), "imported");

    SoftAssertions softly = new SoftAssertions();

    List<String> compared = new ArrayList<>();
    try (URLClassLoader loader = CompiledRecords.load(written(result), folder)) {
      for (RowType<?> type : rowTypes(result, loader)) {
        String name = type.table().name().table();
        List<String> expected;
        try {
          expected =
              RowTexts.of(
                  spark
                      .read()
                      .format("delta")
                      .load(folder.resolve("delta/golden/" + name).toString()),
                  type.table().columns());
        } catch (Exception e) {
          // Some tables lack their data files.
          softly
              .assertThatThrownBy(() -> engine.rows(type).toList(), name + ": " + e.getClass())
              .isInstanceOf(ReadException.class);
          continue;
        }
        compared.add(name);
        softly
            .assertThatCode(() -> assertThat(RowTexts.of(engine.rows(type))).isEqualTo(expected))
            .as(name)
            .doesNotThrowAnyException();
      }
    }
    softly.assertAll();
    assertThat(compared).hasSizeGreaterThan(result.tables() / 2);
  }

  private static List<RowType<?>> rowTypes(Importer.Result result, ClassLoader loader)
      throws ReflectiveOperationException {
    List<RowType<?>> types = new ArrayList<>();
    for (var source : result.sources().entrySet()) {
      if (source.getValue().contains("@DeltaTable")) {
        String descriptor = source.getKey().replace(".java", "Table").replace('/', '.');
        types.add((RowType<?>) loader.loadClass(descriptor).getMethod("rowType").invoke(null));
      }
    }
    return types;
  }

  private Path written(Importer.Result result) throws IOException {
    for (var source : result.sources().entrySet()) {
      Path file = folder.resolve("src").resolve(source.getKey());
      Files.createDirectories(file.getParent());
      Files.writeString(file, source.getValue());
    }
    return folder.resolve("src");
  }

  private List<DesiredTable> settled(Importer.Result result, Engine... engines) throws IOException {
    List<DesiredTable> declared = CompiledRecords.in(written(result), folder);
    for (Engine engine : engines) {
      assertThat(engine.plan(Tables.of(declared)).renderDiff()).isEqualTo("No changes.");
    }
    return declared;
  }
}

package dev.deltarecords.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.commands.internal.importer.Importer;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.testing.Corpus;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.memory.Snapshot;
import dev.deltarecords.spark.SparkDelta;
import dev.deltarecords.spark.TestSpark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Imports tables that others made, compiles the records, and expects an empty plan. */
class AdoptionIT {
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

  private List<DesiredTable> settled(Importer.Result result, Engine... engines) throws IOException {
    for (var source : result.sources().entrySet()) {
      Path file = folder.resolve("src").resolve(source.getKey());
      Files.createDirectories(file.getParent());
      Files.writeString(file, source.getValue());
    }
    List<DesiredTable> declared = CompiledRecords.in(folder.resolve("src"), folder);
    for (Engine engine : engines) {
      assertThat(engine.plan(Tables.of(declared)).renderDiff()).isEqualTo("No changes.");
    }
    return declared;
  }
}

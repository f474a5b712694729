package dev.deltarecords.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.commands.fixtures.Run;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.local.LocalDelta;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportOneTableTest {
  private static final TableName CUSTOMERS = TableName.parse("dev.s.customers");

  @TempDir Path folder;
  private Path sources;

  private static DesiredTable.Builder table(String name) {
    return DesiredTable.builder(TableName.parse(name))
        .column(Column.of("id", ScalarType.BIGINT).notNull())
        .primaryKey(PrimaryKey.of("id"));
  }

  @BeforeEach
  void createTables() throws IOException {
    sources = folder.resolve("src/p");
    LocalDelta.engine(folder.resolve("wh"))
        .sync(
            Tables.of(
                table("dev.s.customers").column(Column.of("email", ScalarType.STRING)).build(),
                table("dev.s.orders").foreignKey(ForeignKey.of("id", CUSTOMERS, "id")).build(),
                table("dev.other.caches").build()));
    Fixtures.write(folder.resolve("wh/dev/s/broken/_delta_log/00000000000000000000.json"), "{");
  }

  private Run importing(String... more) {
    return CommandLine.run(
        Stream.concat(
                Stream.of(
                    "import",
                    "--target",
                    "local:" + folder.resolve("wh"),
                    "--package",
                    "p",
                    "--out",
                    folder.resolve("src")),
                Stream.of(more))
            .toArray());
  }

  @Test
  void onlyThatTableIsImported() {
    assertThat(importing("dev.s.Orders").expect(0).out())
        .contains("Imported 1 table")
        .doesNotContain("broken");

    assertThat(sources.toFile().list())
        .containsExactlyInAnyOrder("Order.java", "Customer.java", "package-info.java");
    assertThat(sources.resolve("Customer.java")).content().contains("Scope.REFERENCE");
  }

  @Test
  void theOtherFilesOfItsPackageStayEvenWhenForced() throws IOException {
    importing("dev.s.customers").expect(0);
    Path info = sources.resolve("package-info.java");
    Files.writeString(info, "// Mine.\n" + Files.readString(info));

    assertThat(importing("--force", "dev.s.orders").expect(0).out())
        .contains("wrote 1 file", "kept");

    assertThat(info).content().startsWith("// Mine.");
    assertThat(sources.resolve("Customer.java")).content().contains("email");
  }

  @Test
  void itsOwnRecordIsNotOverwritten() throws IOException {
    Path mine = Fixtures.write(sources.resolve("Order.java"), "// Mine.");

    importing("dev.s.orders").refused(1, "Order.java", "--force");

    assertThat(sources.toFile().list()).containsExactly("Order.java");
    assertThat(mine).hasContent("// Mine.");
  }

  @Test
  void itDoesNotJoinThePackageOfAnotherSchema() {
    importing("dev.other.caches").expect(0);

    importing("dev.s.customers").refused(1, "package-info.java", "schema = \"s\"");

    assertThat(sources.toFile().list())
        .containsExactlyInAnyOrder("Cache.java", "package-info.java");
  }

  @Test
  void aTableByPathGetsARecordThatPlansEmpty() throws IOException {
    Path elsewhere = folder.resolve("else where");
    LocalDelta.engine(folder)
        .sync(Tables.of(table("a.b.c").location(elsewhere.toString()).build()));
    importing("--path", elsewhere.toUri().toString(), "dev.s.visits").expect(0);
    assertThat(sources.resolve("Visit.java")).content().contains("location = ", "else where");
    Path classes = Fixtures.compile(folder.resolve("src"));
    assertThat(
            CommandLine.run("plan", "-cp", classes, "--target", "local:" + folder.resolve("wh"))
                .expect(0)
                .out())
        .contains("1 unchanged");
  }

  @Test
  void aPathMustHoldOneTableUnderAFreeName() {
    String nothing = folder.resolve("nothing").toString();
    importing("--path", nothing, "dev.s.visits").refused(1, "no Delta table at " + nothing);
    importing("--path", folder.resolve("wh").toString(), "dev.s.visits")
        .refused(1, "Give the folder that holds _delta_log");
    importing("--path", nothing, "dev.s").refused(2, "CATALOG.SCHEMA.TABLE");
    importing("--path", "s3://lake/t", "dev.s.visits").refused(2, "scheme s3");
    assertThat(importing("--path", nothing, "dev.s.orders").expect(1).out())
        .contains("A table of that name exists");
    assertThat(sources).doesNotExist();
  }

  @Test
  void aMissingTableStopsTheImport() {
    importing("dev.s.orders", "dev.s.odrers").refused(1, "dev.s.odrers does not exist");
    importing("dev.s.orders.id").refused(2, "catalog.schema.table");

    assertThat(sources).doesNotExist();
  }
}

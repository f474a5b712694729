package dev.deltarecords.local;

import static dev.deltarecords.local.LocalDeltaTest.table;
import static dev.deltarecords.local.LocalDeltaTest.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.ReadFailure;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.TableStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A table is absent only if its folder is certainly not there. */
class WarehouseFoldersTest {
  private static final List<SchemaName> SCHEMA = List.of(SchemaName.parse("dev.s"));
  private static final Tables ORDERS = tables(table("salesorders"));

  @TempDir Path folder;
  private Path root;
  private Engine engine;

  @BeforeEach
  void createATable() {
    root = folder.resolve("wh");
    engine = LocalDelta.engine(root);
    engine.sync(ORDERS);
  }

  private String readFailure() {
    TableRun run = engine.plan(ORDERS).tableRuns().get(0);
    assertThat(run.status()).isEqualTo(TableStatus.READ_FAILED);
    return ((ReadFailure) run.failures().get(0)).diagnostic();
  }

  @ParameterizedTest
  @CsvSource({"dev, Dev", "dev/s, dev/S", "dev/s/salesorders, dev/s/SalesOrders"})
  void aFolderInAnotherCaseIsThatTable(String from, String to) throws IOException {
    Files.move(root.resolve(from), root.resolve(to));

    assertThat(engine.plan(ORDERS).hasChanges()).isFalse();
    engine.sync(tables(table("salesorders", "note"), table("other")));

    assertThat(engine.inspect(SCHEMA).tables())
        .map(table -> table.columns().size())
        .containsExactly(1, 2);
    try (Stream<Path> siblings = Files.list(root.resolve(to).getParent())) {
      assertThat(siblings.map(Path::toString)).doesNotContain(root.resolve(from).toString());
    }
  }

  @ParameterizedTest
  @CsvSource({"dev, Dev", "dev/s, dev/S", "dev/s/salesorders, dev/s/SalesOrders"})
  void twoFoldersThatDifferOnlyByCaseAreBothNamed(String one, String other) throws IOException {
    assumeFalse(Files.exists(root.resolve(other)), "this file system ignores case");
    Files.setLastModifiedTime(root.resolve(one).getParent(), FileTime.fromMillis(0));
    assertThat(engine.plan(ORDERS).hasFailures()).isFalse();

    Files.createDirectory(root.resolve(other));

    assertThat(readFailure())
        .contains(root.resolve(other) + " and " + root.resolve(one), "only by case");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "dev", "dev/s", "dev/s/salesorders", "dev/s/salesorders/_delta_log"})
  void aBrokenLinkIsNotAnAbsentTable(String place) throws IOException {
    Files.move(root.resolve(place), folder.resolve("moved"));
    Files.createSymbolicLink(root.resolve(place), folder.resolve("unmounted"));

    assertThat(readFailure()).contains(root.resolve(place) + " is a link");
    assertNotLeftOut(place);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "dev", "dev/s", "dev/s/salesorders", "dev/s/salesorders/_delta_log"})
  void aFolderThatMayNotBeReadIsNotAnAbsentTable(String place) throws IOException {
    Path closed = root.resolve(place);
    Files.setPosixFilePermissions(closed, Set.of());
    try {
      assumeFalse(Files.isReadable(closed), "this user may read everything");
      assertThat(readFailure()).contains(closed.toString());
      assertNotLeftOut(place);
    } finally {
      Files.setPosixFilePermissions(closed, PosixFilePermissions.fromString("rwx------"));
    }
  }

  private void assertNotLeftOut(String place) {
    if (place.contains("salesorders")) {
      assertThat(engine.inspect(SCHEMA).unreadable())
          .containsOnlyKeys(TableName.parse("dev.s.salesorders"));
    } else {
      assertThatThrownBy(() -> engine.inspect(SCHEMA)).isInstanceOf(ReadException.class);
    }
  }

  /**
   * A folder that is slipped in behind an unchanged time shows whether there was another listing.
   */
  @Test
  void aSchemaIsListedAgainOnlyOnceItHasChanged() throws IOException {
    Path schema = root.resolve("dev/s");
    Files.setLastModifiedTime(schema, FileTime.fromMillis(0));
    assertThat(engine.undeclaredTables(ORDERS)).isEmpty();

    Files.createDirectories(schema.resolve("late/_delta_log"));
    Files.setLastModifiedTime(schema, FileTime.fromMillis(0));
    assertThat(engine.undeclaredTables(ORDERS)).isEmpty();

    Files.setLastModifiedTime(schema, FileTime.fromMillis(5_000));
    assertThat(engine.undeclaredTables(ORDERS)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"s3://lake/wh", "abfss://c@a/wh", "dbfs:/wh", "/project/s3://lake"})
  void aUrlIsNotAFolder(String url) {
    assertThatThrownBy(() -> LocalDelta.engine(Path.of(url)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("is a URL");
  }

  @Test
  void aFileUrlIsItsFolder() {
    assertThat(LocalDelta.engine(Path.of("file://" + root)).inspect(SCHEMA).tables()).hasSize(1);
  }
}

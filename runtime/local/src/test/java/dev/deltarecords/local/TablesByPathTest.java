package dev.deltarecords.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.memory.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TablesByPathTest {
  record Item(int id) {}

  @TempDir Path folder;

  private Engine engine() {
    return LocalDelta.engine(folder.resolve("w"));
  }

  private static DesiredTable.Builder table(String name) {
    return DesiredTable.builder(TableName.of("dev", "s", name))
        .column(Column.of("id", ScalarType.INT).notNull());
  }

  private DesiredTable.Builder at(String name, String path) {
    return table(name).location(folder.resolve(path).toString());
  }

  private static Tables tables(DesiredTable.Builder... tables) {
    return Tables.of(Stream.of(tables).map(DesiredTable.Builder::build).toList());
  }

  private static String refusal(Engine engine, DesiredTable.Builder... tables) {
    SyncReport plan = engine.plan(tables(tables));
    assertThat(plan.hasFailures()).as(plan.render()).isTrue();
    return plan.render().replaceAll("\\s+", " ");
  }

  @Test
  void aTableAndItsRowsAreAtTheMappedLocation() {
    Engine mapped =
        engine()
            .withCatalog("dev", "prod")
            .withLocation("s3://dev", folder.resolve("lake").toUri().toString());
    DesiredTable table = table("t").location("s3://dev/t").build();
    mapped.sync(Tables.of(table));
    mapped.rows(RowType.of(Item.class, table)).append(List.of(new Item(1)));
    assertThat(mapped.plan(Tables.of(table)).render()).contains("1 unchanged");
    assertThat(engine().rows(RowType.of(Item.class, at("other", "lake/t").build())).toList())
        .containsExactly(new Item(1));
    assertThat(folder.resolve("w")).doesNotExist();
  }

  @Test
  void aLocationInOtherStorageIsRefused() {
    assertThat(refusal(engine(), table("t").location("s3://dev/t")))
        .contains("scheme s3", "--location FROM=TO");
  }

  @Test
  void aRecordThatGainsALocationMakesNoEmptyTwin() {
    engine().sync(tables(table("t")));
    assertThat(refusal(engine(), at("t", "elsewhere"))).contains("LocationChangeNotSupported");
    assertThat(engine().plan(tables(at("t", "w/dev/s/t"))).render()).contains("1 unchanged");
  }

  @Test
  void twoRecordsCannotShareAFolder() {
    assertThat(refusal(engine(), at("a", "x"), at("b", "x/../x")))
        .contains("would both be the table in");
    assertThat(refusal(engine(), table("a"), at("b", "w/dev/s/a")))
        .contains("would both be the table in");
  }

  @Test
  void aKeyFromATableByPathProtectsItsTarget() {
    DesiredTable.Builder child =
        at("child", "x").foreignKey(ForeignKey.of("id", TableName.parse("dev.s.parent"), "id"));
    engine().sync(tables(table("parent").primaryKey(PrimaryKey.of("id")), child));
    assertThat(refusal(engine(), table("parent"), child)).contains("[PrimaryKeyReferenced");
  }

  @Test
  void aSnapshotDoesNotCallItAbsent() {
    engine().sync(tables(at("t", "x")));
    Engine snapshot = Snapshot.of(engine().inspect(List.of(SchemaName.parse("dev.s")))).engine();
    assertThat(refusal(snapshot, at("t", "x"))).contains("does not cover tables by path");
  }
}

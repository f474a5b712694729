package dev.deltarecords.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.SyncListener;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.ChangeState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The part of the suite about tables, top-level columns, text, tags and keys. */
abstract class TableContract extends ContractFixture {
  private static final List<String> AWKWARD =
      List.of(
          "it's C:\\new\n\uD83D\uDE00",
          "${x} and ${env:HOME}",
          "escape \"\" ESCAPE '' x",
          "a\\%b \\u0041 `c` -- /* ; ?",
          "tab\tend\\");

  /** Every type survives creation. */
  @Test
  public void createsEveryType() {
    TableName name = name("types");
    List<Column> columns = new ArrayList<>(List.of(column("id", "BIGINT").notNull()));
    Stream.of(ScalarType.values())
        .filter(type -> type != ScalarType.VARIANT || !lacks().contains(Capability.VARIANT))
        .forEach(type -> columns.add(Column.of("c_" + type.name(), type)));
    columns.add(column("price", "DECIMAL(38,10)"));
    columns.add(column("bids", "MAP<DOUBLE, ARRAY<STRUCT<x: INT, `select`: TIMESTAMP_NTZ>>>"));
    columns.add(
        column("strict", "STRUCT<a: INT NOT NULL, b: STRUCT<c: DATE NOT NULL> NOT NULL>")
            .notNull());
    columns.add(
        Column.of(
            "wide",
            new StructType(
                IntStream.range(0, 100)
                    .mapToObj(i -> StructField.of("f" + i, ScalarType.INT))
                    .toList())));
    assertThat(find(name)).isEmpty();
    sync(DesiredTable.builder(name).columns(columns).partitionedBy("c_DATE", "c_STRING"));
    assertThat(live(name).columns()).isEqualTo(columns);
    assertThat(live(name).partitionedBy()).containsExactly("c_DATE", "c_STRING");
  }

  /** A dry run leaves the catalog alone. */
  @Test
  public void aPlanWritesNothing() {
    TableName name = name("dry");
    assertThat(engine().plan(tables(table(name))).plannedSqlStatements().get(name)).hasSize(1);
    assertThat(find(name)).isEmpty();
  }

  /** Added columns go last, in declared order, and nothing else moves. */
  @Test
  public void appendsAndLoosensColumns() {
    TableName name = name("add");
    sync(table(name, column("a", "STRING").notNull(), column("b", "STRING")));
    sync(
        table(
            name,
            column("z", "TIMESTAMP_NTZ").withComment("Late."),
            column("b", "STRING"),
            column("a", "STRING"),
            column("m", semiStructured().ddl())));
    assertThat(live(name).columns())
        .extracting(Column::name)
        .containsExactly("id", "a", "b", "z", "m");
    assertThat(live(name, "a").nullable()).isTrue();
    assertThat(live(name, "z").comment()).isEqualTo("Late.");
  }

  /** A backend stores {@code VARIANT}, or refuses it by name. */
  @Test
  public void addsAVariant() {
    TableName name = name("variant");
    sync(table(name));
    if (syncIfAble(Capability.VARIANT, table(name, column("v", "ARRAY<VARIANT>")))) {
      assertThat(live(name, "v").type().ddl()).isEqualTo("ARRAY<VARIANT>");
    }
  }

  /** Comments stay text, whether set on creation or later, and can be cleared. */
  @Test
  public void commentsReadBackUnchanged() {
    TableName name = name("comments");
    for (String text :
        List.of(String.join(" | ", AWKWARD), "Now: " + String.join("", AWKWARD), "")) {
      sync(
          table(name, column("a", "INT").withComment(text), column("b", "INT").withComment(text))
              .comment(text));
      assertThat(
              List.of(live(name).comment(), live(name, "a").comment(), live(name, "b").comment()))
          .containsOnly(text);
    }
  }

  /** Tags stay text, an empty value is a value, and undeclared ones go unless they are ignored. */
  @Test
  public void reconcilesTags() {
    TableName name = name("tags");
    Map<String, String> tags =
        new HashMap<>(Map.of("flag", "", "Flag", "other", "it's ${k}", "key", "owned_by_x", "x"));
    AWKWARD.forEach(text -> tags.put("k" + tags.size(), text));
    DesiredTable.Builder tagged = table(name, column("a", "INT").withTags(tags));
    tags.forEach(tagged::tag);
    if (syncIfAble(Capability.TAGS, tagged)) {
      assertThat(List.of(live(name).tags(), live(name, "a").tags())).containsOnly(tags);
      sync(
          table(name, column("a", "INT").withTag("flag", "on"))
              .tag("flag", "on")
              .ignoredTags("owned_*"));
      assertThat(List.of(live(name).tags(), live(name, "a").tags()))
          .containsOnly(Map.of("flag", "on", "owned_by_x", "x"));
    }
  }

  /** Declared properties are set, changed and removed; undeclared ones stay. */
  @Test
  public void reconcilesProperties() {
    TableName name = name("properties");
    sync(
        table(name)
            .property(TableProperties.LOG_RETENTION, "interval 40 days")
            .property("team", "a")
            .property("my.password", AWKWARD.get(0))
            .property("kept", "1"));
    sync(
        table(name)
            .absentProperties(TableProperties.LOG_RETENTION)
            .property("team", "b")
            .property("my.password", AWKWARD.get(0))
            .property(TableProperties.CHANGE_DATA_FEED, "true"));
    assertThat(live(name).properties())
        .contains(entry("team", "b"), entry("kept", "1"), entry("my.password", AWKWARD.get(0)))
        .doesNotContainKey(TableProperties.LOG_RETENTION);
  }

  /**
   * Mapping, a rename and a drop go together, and a column's comment and partitioning follow it.
   */
  @Test
  public void renamesAndDropsColumns() {
    TableName name = name("rename");
    sync(
        table(
                name,
                column("name", "STRING").withComment("Who."),
                column("fax", "STRING"),
                column("day", "DATE"))
            .partitionedBy("day"));
    DesiredTable.Builder next =
        evolving(
                name,
                column("full name", "STRING").withComment("Who.").withRenamedFrom("name"),
                column("o`n.é", "DATE").withRenamedFrom("day"))
            .partitionedBy("o`n.é")
            .dropped("fax");
    if (syncIfAble(Capability.RENAME_AND_DROP, next)) {
      assertThat(live(name).columns())
          .extracting(Column::name)
          .containsExactly("id", "full name", "o`n.é");
      assertThat(live(name).partitionedBy()).containsExactly("o`n.é");
    }
  }

  /** Tags follow a renamed column, and do not return with a dropped one's namesake. */
  @Test
  public void tagsBelongToTheirColumn() {
    assumeTrue(has(Capability.TAGS) && has(Capability.RENAME_AND_DROP));
    TableName name = name("follow");
    sync(
        evolving(
            name,
            column("a", "INT").withTag("pii", "1").withTag("theirs", "2"),
            column("b", "INT").withTag("pii", "3")));
    sync(
        evolving(name, column("c", "INT").withTag("pii", "1").withRenamedFrom("a"))
            .dropped("b")
            .ignoredTags("theirs"));
    sync(
        evolving(
                name,
                column("c", "INT").withTag("pii", "1"),
                column("a", "INT"),
                column("b", "INT"))
            .ignoredTags("*"));
    assertThat(live(name).columns())
        .extracting(Column::tags)
        .containsExactly(Map.of(), Map.of("pii", "1", "theirs", "2"), Map.of(), Map.of());
  }

  /** Each family of widenings is really made. */
  @Test
  public void widensColumns() {
    TableName name = name("widen");
    sync(
        table(
            name,
            column("a", "INT"),
            column("b", "FLOAT"),
            column("c", "DECIMAL(5,2)"),
            column("d", "DATE"),
            column("e", "SMALLINT")));
    Column[] wider = {
      column("a", "BIGINT"),
      column("b", "DOUBLE"),
      column("c", "DECIMAL(9,4)"),
      column("d", "TIMESTAMP_NTZ"),
      column("e", "DECIMAL(12,2)")
    };
    if (syncIfAble(
        Capability.TYPE_WIDENING,
        table(name, wider).property(TableProperties.TYPE_WIDENING, "true"))) {
      assertThat(live(name).columns()).endsWith(wider);
    }
  }

  /** Clustering is set, follows a rename, moves to a struct field and ends. */
  @Test
  public void changesClustering() {
    TableName name = name("cluster");
    Column struct = column("s", "STRUCT<x: INT>").withComment(awkwardText());
    if (syncIfAble(
        Capability.CLUSTERING, evolving(name, column("a", "INT"), struct).clusteredBy("a"))) {
      assertThat(live(name).clusteredBy()).containsExactly(ColumnPath.of("a"));
      String kept = has(Capability.RENAME_AND_DROP) ? "b" : "a";
      sync(
          evolving(name, column(kept, "INT").withRenamedFrom(kept.equals("a") ? "" : "a"), struct)
              .clusteredBy(kept, "s.x"));
      assertThat(live(name).clusteredBy())
          .containsExactly(ColumnPath.of(kept), ColumnPath.of("s", "x"));
      sync(evolving(name, column(kept, "INT"), struct));
      assertThat(live(name).clusteredBy()).isEmpty();
    }
  }

  /** Keys are made parents first, a referenced one cannot change, and two syncs change it. */
  @Test
  public void managesKeys() {
    TableName parent = name("z_parent");
    TableName child = name("a_child");
    Column region = column("Region", "STRING").notNull();
    Column[] links = {
      column("p_region", "STRING"), column("p_id", "BIGINT"), column("boss", "BIGINT")
    };
    ForeignKey toParent =
        ForeignKey.of(List.of("p_id", "p_region"), parent, List.of("id", "Region"));
    DesiredTable.Builder linked =
        table(child, links)
            .primaryKey(PrimaryKey.of("id"))
            .foreignKey(toParent.withRely())
            .foreignKey(ForeignKey.of("boss", child, "id"));
    if (syncIfAble(
        Capability.KEYS,
        table(parent, region).primaryKey(PrimaryKey.of("Region", "id").withRely()),
        linked)) {
      assertThat(live(parent).primaryKey().orElseThrow().columns()).containsExactly("Region", "id");
      assertThat(live(child).foreignKeys()).hasSize(2).anyMatch(toParent::hasIdentityOf);
      DesiredTable.Builder rekeyed = table(parent, region).primaryKey(PrimaryKey.of("id"));
      assertRefused("PrimaryKeyReferencedByForeignKeys", rekeyed);
      sync(table(child, links));
      sync(rekeyed);
      assertThat(live(child).primaryKey()).isEmpty();
      assertThat(live(parent).primaryKey().orElseThrow().columns()).containsExactly("id");
    }
  }

  /** An unsafe change holds back the safe ones beside it. */
  @Test
  public void leavesARefusedTableUntouched() {
    TableName name = name("refuse");
    sync(table(name, column("qty", "INT")));
    assertRefused(
        "NonWideningColumnTypeChange",
        table(name, column("qty", "STRING"), column("safe", "INT")).comment("Safe."));
    assertRefused("ColumnDropMustBeDeclared", evolving(name));
    assertRefused("ColumnSpellingMustMatchCatalog", table(name, column("Qty", "INT")));
  }

  /** A plan that another writer has overtaken is made again, and its change lands once. */
  @Test
  public void survivesALostRace() {
    TableName name = name("race");
    for (Tables declared : List.of(tables(table(name)), tables(table(name, column("a", "INT"))))) {
      SyncListener anotherWriter =
          new SyncListener() {
            @Override
            public void writingStarted(int tables) {
              engine().sync(declared);
            }
          };
      assertThat(engine().withListener(anotherWriter).sync(declared).tableChangeStates())
          .containsEntry(name, ChangeState.UNCHANGED);
      assertThat(live(name).columns()).isEqualTo(declared.toList().get(0).columns());
    }
  }

  /** A schema's listing has its tables. */
  @Test
  public void listsTables() {
    boolean listing = has(Capability.LISTING);
    TableName declared = name("declared");
    TableName stray = name("stray");
    sync(table(declared), table(stray));
    if (!listing) {
      assertThatThrownBy(() -> engine().undeclaredTables(tables(table(declared))))
          .isInstanceOf(ReadException.class);
    } else {
      assertThat(engine().undeclaredTables(tables(table(declared))))
          .contains(stray)
          .doesNotContain(declared);
    }
  }

  static String awkwardText() {
    return String.join(" ", AWKWARD);
  }

  /**
   * A change of {@code RELY} is applied where the backend can read it, even to a referenced key.
   */
  @Test
  public void followsRely() {
    assumeTrue(has(Capability.KEYS) && has(Capability.RELY));
    TableName name = name("rely");
    ForeignKey self = ForeignKey.of("boss", name, "id");
    Column boss = column("boss", "BIGINT");
    DesiredTable.Builder child = table(name("rely_child"), boss).foreignKey(self);
    sync(
        table(name, boss)
            .primaryKey(PrimaryKey.of("id").named(name.table() + "_key"))
            .foreignKey(self),
        child);
    sync(table(name, boss).primaryKey(PrimaryKey.of("id").withRely()).foreignKey(self.withRely()));
    assertThat(live(name).primaryKey())
        .contains(PrimaryKey.of("id").named(name.table() + "_key").withRely());
    assertThat(live(name).foreignKeys()).singleElement().matches(ForeignKey::rely);
  }

  /** Limits on text are stored at any depth, can grow, and stay under a plain string. */
  @Test
  public void limitsText() {
    TableName name = name("limits");
    Column[] limited = {
      column("a", "VARCHAR(3)"), column("s", "ARRAY<STRUCT<n: INT, c: CHAR(2)>>")
    };
    if (syncIfAble(Capability.TEXT_LIMITS, table(name, limited))) {
      assertThat(live(name).columns()).endsWith(limited);
      assertSettled(
          tables(
              table(name, column("a", "STRING"), column("s", "ARRAY<STRUCT<n: INT, c: STRING>>"))));
      limited[0] = column("a", "VARCHAR(9)");
      sync(table(name, limited));
      assertThat(live(name).columns()).endsWith(limited);
    }
  }

  /** A column that another tool adds is left alone if the record ignores it. */
  @Test
  public void ignoresColumns() {
    TableName name = name("ignored");
    sync(table(name, column("_rescued_data", "STRING")));
    sync(table(name, column("a", "INT")).ignoredColumns("_*"));
    assertThat(live(name).columns())
        .extracting(Column::name)
        .containsExactly("id", "_rescued_data", "a");
  }
}

package dev.deltarecords.commands.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.commands.fixtures.Manual;
import dev.deltarecords.commands.fixtures.Run;
import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.OpaqueType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.memory.InMemoryCatalog;
import dev.deltarecords.memory.Snapshot;
import dev.deltarecords.testkit.internal.RandomTables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportTest {
  private static final SchemaName SALES = SchemaName.parse("prod.sales");
  private static final Column ID = Column.of("id", ScalarType.BIGINT).notNull();
  private static final List<ScalarType> SCALARS = List.of(ScalarType.values());
  private static final List<String> AWKWARD =
      List.of(
          "class",
          "string",
          "strings",
          "schema",
          "list",
          "column",
          "table",
          "record",
          "object",
          "_",
          "1st",
          "hashcode",
          "to_string",
          "顧客",
          "größe",
          "имя",
          "a-b",
          "a_b",
          "a__b",
          "ab",
          "*",
          "$x",
          "nullable",
          "com",
          "java",
          "dev",
          "tables",
          "engine",
          "provider",
          "order",
          "orders",
          "order_table",
          "desired_table",
          "con",
          "part1",
          "𝒳",
          "x\\u0022",
          "q\"");

  @TempDir Path folder;
  private final InMemoryCatalog catalog = new InMemoryCatalog();

  private String target(String... schemas) throws IOException {
    CatalogContents contents =
        catalog.engine().inspect(Stream.of(schemas).map(SchemaName::parse).toList());
    return "snapshot:"
        + Fixtures.write(folder.resolve("live.json"), Snapshot.of(contents).toJson());
  }

  private Run importing(String target, String... schemas) {
    return importing(target, false, schemas);
  }

  private Run importing(String target, boolean force, String... schemas) {
    return Run.of(
        () ->
            Command.importTables(
                target,
                folder,
                List.of(schemas),
                Optional.empty(),
                "com.acme",
                folder.resolve("src"),
                force));
  }

  /** Compiles what was imported, expects an empty plan, and returns the declarations. */
  private List<DesiredTable> converged(String target) throws IOException {
    Path classes = Fixtures.compile(folder.resolve("src"));
    Declarations declarations = Declarations.onClassPath(classes.toString(), List.of());
    Deployment deployment =
        new Deployment(declarations, target, folder, List.of(), List.of(), List.of());
    Run plan =
        Run.of(
                () ->
                    Command.plan(
                        deployment,
                        Optional.empty(),
                        List.of(),
                        false,
                        "text",
                        true,
                        Optional.empty()))
            .expect(0);
    assertThat(plan.out()).doesNotContain("Warnings");
    return declarations.load().toList();
  }

  private static ObservedTable.Builder table(String name) {
    return ObservedTable.builder(SALES.table(name))
        .feature("timestampNtz")
        .feature("variantType")
        .column(ID)
        .primaryKey(PrimaryKey.of("id"));
  }

  private String source(String name) throws IOException {
    return Files.readString(folder.resolve("src/com/acme/" + name + ".java"));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void anyTablesGiveRecordsWithAnEmptyPlan(long seed) throws IOException {
    RandomTables tables = new RandomTables(seed);
    List<DesiredTable> drawn = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      drawn.add(tables.table(TableName.of("prod", i % 2 == 0 ? "sales" : "default", "t" + i)));
    }
    catalog.engine().sync(Tables.of(drawn));
    Random random = new Random(seed);
    for (String name : AWKWARD) {
      catalog.put(awkward(name, random));
    }
    String target = target("prod.sales", "prod.default");

    assertThat(importing(target, "prod.sales", "prod.default").expect(0).out())
        .doesNotContain("Skipped");
    List<DesiredTable> imported = converged(target);
    assertThat(imported).hasSize(drawn.size() + AWKWARD.size());
    // A plan passes over these when a record leaves them out.
    for (DesiredTable table : imported) {
      ObservedTable live = catalog.table(table.name()).orElseThrow();
      assertThat(table.columns()).isEqualTo(live.columns());
      assertThat(table.primaryKey()).isEqualTo(live.primaryKey());
      assertThat(table.foreignKeys()).containsExactlyInAnyOrderElementsOf(live.foreignKeys());
    }
  }

  private static ObservedTable awkward(String name, Random random) {
    List<String> names = new ArrayList<>(AWKWARD);
    names.addAll(List.of("with space", "a.b", "OrderID", "line\nbreak", "`", "İ", "ß_ß"));
    Collections.shuffle(names, random);
    ObservedTable.Builder table =
        table(name)
            .property(TableProperties.COLUMN_MAPPING_MODE, "name")
            .comment("*/ \\u000a \"\u2028\u202e\0 é");
    for (String column : names.subList(0, 12)) {
      table.column(Column.of(column, type(random, names, 2)).withNullable(random.nextBoolean()));
    }
    TableName parent = SALES.table(AWKWARD.get(random.nextInt(AWKWARD.size())));
    return table
        .column(ID.withName("parent"))
        .foreignKey(ForeignKey.of("parent", parent, "id"))
        .build();
  }

  private static DataType type(Random random, List<String> names, int depth) {
    int at = random.nextInt(names.size() - 1);
    return switch (random.nextInt(depth == 0 ? 2 : 5)) {
      case 0 -> SCALARS.get(random.nextInt(SCALARS.size()));
      case 1 -> new DecimalType(10 + random.nextInt(3), random.nextInt(3));
      case 2 -> new ArrayType(type(random, names, depth - 1));
      case 3 -> new MapType(type(random, names, 0), type(random, names, depth - 1));
      default ->
          new StructType(
              names.subList(at, at + 2).stream()
                  .map(
                      name ->
                          StructField.of(name, type(random, names, depth - 1))
                              .withComment("it's " + name))
                  .toList());
    };
  }

  @Test
  void tablesAndStructsTooWideForARecordAreSplit() throws IOException {
    Random random = new Random(3);
    List<Column> columns =
        IntStream.range(2, 1000)
            .mapToObj(
                i ->
                    Column.of("c" + i, type(random, AWKWARD, i % 50 == 0 ? 1 : 0))
                        .withNullable(random.nextBoolean()))
            .toList();
    StructType wide =
        new StructType(
            IntStream.range(0, 300)
                .mapToObj(i -> StructField.of("f" + i, ScalarType.INT))
                .toList());
    catalog.put(table("wide").columns(columns).column(Column.of("inside", wide)).build());
    for (int longs : List.of(127, 128)) {
      catalog.put(
          table("longs" + longs)
              .columns(IntStream.range(1, longs).mapToObj(i -> ID.withName("c" + i)).toList())
              .build());
    }
    String target = target("prod.sales");
    importing(target, "prod.sales").expect(0);
    assertThat(converged(target))
        .extracting(table -> table.columns().size())
        .containsExactlyInAnyOrder(1000, 127, 128);
    assertThat(source("Longs127")).doesNotContain("@Embedded");
    assertThat(source("Longs128")).contains("@Embedded Part1 part1");
  }

  @Test
  void everyKindOfDeclarationIsWrittenAsTheManualShows() throws IOException {
    catalog.put(
        table("customers")
            .column(Column.of("last_order_id", ScalarType.BIGINT))
            .foreignKey(ForeignKey.of("last_order_id", SALES.table("orders"), "id"))
            .clusterByAuto()
            .location("s3://lake/customers")
            .property(TableProperties.REVISION, "7")
            .build());
    catalog.put(
        ObservedTable.builder(SALES.table("orders"))
            .feature("allowColumnDefaults")
            .column(ID.withIdentity(new Identity(false, 5_000_000_000L, 1)))
            .column(ID.withName("customer_id"))
            .column(Column.of("class", ScalarType.STRING).withDefaultValue("'new'"))
            .column(Column.of("total", new DecimalType(12, 2)).notNull())
            .column(Column.of("is_free", ScalarType.BOOLEAN).withGeneratedAs("total = 0"))
            .column(Column.of("lines", DataType.parse("ARRAY<STRUCT<sku: STRING, quantity: INT>>")))
            .primaryKey(PrimaryKey.of("id"))
            .foreignKey(ForeignKey.of("customer_id", SALES.table("customers"), "id"))
            .check("not_negative", "total >= 0")
            .build());
    String target = target("prod.sales");
    importing(target, "prod.sales").expect(0);
    converged(target);
    assertThat(source("package-info")).contains("revision = 7");
    assertThat(source("Customer"))
        .contains(
            "clusterByAuto = true",
            "location = \"s3://lake/customers\"",
            "@ForeignKey(Order.class)");
    assertThat(source("Order")).endsWith(Manual.blocks("guides/import.md", "java").get(0));
  }

  @Test
  void whatCannotBeDeclaredIsListedAndKeysToItAreKept() throws IOException {
    TableName elsewhere = TableName.of("prod", "crm", "people");
    catalog.put(
        ObservedTable.builder(elsewhere)
            .column(ID)
            .column(Column.of("more", ScalarType.INT))
            .primaryKey(PrimaryKey.of("id"))
            .build());
    catalog.put(table("broken").build()).failReads(SALES.table("broken"));
    catalog.put(table("odd").tag("long", "x".repeat(300)).build());
    catalog.put(table("feed").kind(TableKind.STREAMING_TABLE).build());
    catalog.put(
        table("child")
            .column(ID.withName("odd_id"))
            .foreignKey(ForeignKey.of("id", elsewhere, "id"))
            .foreignKey(ForeignKey.of("odd_id", SALES.table("odd"), "id"))
            .property("delta.somethingQuiteNew", "1")
            .property("delta.minReaderVersion", "3")
            .build());
    String target = target("prod.sales", "prod.crm");
    assertThat(importing(target, "prod.sales").expect(0).out())
        .containsSubsequence(
            "Imported 2 tables",
            "Skipped",
            "prod.sales.broken",
            "prod.sales.odd",
            "at most 256",
            "Notes",
            "delta.somethingQuiteNew",
            "pipeline",
            "prod.crm.people")
        .doesNotContain("minReaderVersion", "Shorten it");
    assertThat(converged(target))
        .extracting(DesiredTable::scope)
        .containsExactlyInAnyOrder(
            TableScope.FULL, TableScope.ANNOTATIONS, TableScope.REFERENCE, TableScope.REFERENCE);
  }

  @Test
  void noFileIsReplacedUnasked() throws IOException {
    catalog.put(table("a").build()).put(table("b").build());
    String target = target("prod.sales");
    Path mine = Fixtures.write(folder.resolve("src/com/acme/B.java"), "mine");
    importing(target, "prod.sales").refused(1, "B.java", "<FORCE>");
    assertThat(mine).hasContent("mine");
    assertThat(mine.resolveSibling("A.java")).doesNotExist();
    importing(target, true, "prod.sales").expect(0);
    assertThat(source("B")).contains("record B(");
    assertThat(importing(target, "prod.sales").expect(0).out()).contains("wrote 0 files");
  }

  @Test
  void masksFiltersAndGrantsAreDeclaredOrSaidToStay() throws IOException {
    Column email = Column.of("email", ScalarType.STRING);
    catalog.put(
        table("grants")
            .column(email.withMask(AccessPolicy.of("prod.security.hide", "id")))
            .rowFilter(AccessPolicy.of("shared.security.own"))
            .grant(Grant.of("data \"x\"", "APPLY TAG", "SELECT"))
            .build());
    catalog.put(
        table("odd")
            .column(Column.of("nothing", new OpaqueType("void")))
            .column(email.withMask(AccessPolicy.of("prod.security.hide", "nothing")))
            .rowFilter(AccessPolicy.of("prod.security.own", "nothing"))
            .grant(Grant.of("etl", "SELECT", "TIME TRAVEL"))
            .grant(Grant.of("bi", "SELECT"))
            .build());
    String target = target("prod.sales");

    assertThat(importing(target, "prod.sales").expect(0).out())
        .contains("Imported 2 tables", "the mask of email", "the row filter", "the grants to etl");
    assertThat(source("GrantRow"))
        .contains(
            "@Mask(function = \"security.hide\", using = \"id\")",
            "@RowFilter(function = \"shared.security.own\")");
    assertThat(converged(target))
        .flatMap(DesiredTable::grants)
        .containsExactlyInAnyOrder(
            Grant.of("data \"x\"", "APPLY TAG", "SELECT"), Grant.of("bi", "SELECT"));
  }
}

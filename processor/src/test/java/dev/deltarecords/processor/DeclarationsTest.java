package dev.deltarecords.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.annotations.Scope;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What valid records mean, read back by running the generated code. */
class DeclarationsTest {
  @Test
  void everyAnnotationReachesTheTable() {
    TableName customers = TableName.parse("dev.sales.customers");
    TableName orders = TableName.parse("dev.sales.orders");
    StructType address =
        StructType.of(
            StructField.of("street", ScalarType.STRING).withComment("it's C:\\new\n😀"),
            StructField.of("zip_code", ScalarType.STRING).withRenamedFrom("postcode"),
            StructField.of("floor", ScalarType.INT));

    assertThat(Compiled.of(Fixtures.folder("valid")).tables("sales.Schema"))
        .containsExactly(
            sales(customers)
                .comment("One row per customer.")
                .clusterByAuto()
                .property("delta.appendOnly", "true")
                .column(
                    Column.of("id", ScalarType.BIGINT)
                        .notNull()
                        .withIdentity(new Identity(false, 100, -5)))
                .column(
                    Column.of("email", ScalarType.STRING)
                        .notNull()
                        .withTag("pii", "email")
                        .withTag("masked", ""))
                .column(Column.of("name", ScalarType.STRING))
                .column(Column.of("photo", ScalarType.BINARY))
                .column(Column.of("last_order_id", ScalarType.BIGINT))
                .primaryKey(PrimaryKey.of("id").named("customers_pk").withRely())
                .foreignKey(
                    ForeignKey.of("last_order_id", orders, "id")
                        .named("customers_last_order_id_fk"))
                .build(),
            sales(orders)
                .location("s3://bucket/orders")
                .clusteredBy("placed_on", "ship_to.zip_code")
                .tag("tier", "gold")
                .absentProperties("delta.appendOnly")
                .dropped("fax", "ship_to.county")
                .check("positive", "total >= 0")
                .check("known", "status IN ('new', 'paid')")
                .column(Column.of("id", ScalarType.BIGINT).notNull())
                .column(Column.of("customer_id", ScalarType.BIGINT).notNull())
                .column(
                    Column.of("total", new DecimalType(12, 2)).notNull().withRenamedFrom("amount"))
                .column(Column.of("status", ScalarType.STRING).withDefaultValue("'new'"))
                .column(Column.of("placed_at", ScalarType.TIMESTAMP))
                .column(
                    Column.of("placed_on", ScalarType.DATE)
                        .withGeneratedAs("CAST(placed_at AS DATE)"))
                .column(Column.of("ship_to", address))
                .column(Column.of("stops", new MapType(ScalarType.STRING, new ArrayType(address))))
                .column(Column.of("audit_version", ScalarType.BIGINT).notNull())
                .column(
                    Column.of("audit_changed_by", ScalarType.STRING)
                        .withTag("pii", "")
                        .withSharedRenamedFrom("audit_author"))
                .primaryKey(PrimaryKey.of("id").named("order_key"))
                .foreignKey(ForeignKey.of("customer_id", customers, "id").withRely())
                .build());
  }

  private static DesiredTable.Builder sales(TableName name) {
    return DesiredTable.builder(name)
        .revision(3)
        .ignoredTags("auto_*")
        .tag("team", "sales")
        .tag("tier", "silver")
        .property("delta.columnMapping.mode", "name");
  }

  @Test
  void javaTypesMapToColumnTypes() {
    assertColumns(
        """
        enum Colour { RED }
        record Point(int x, int y) {}
        record Price(BigDecimal amount, @Column(precision = 3) BigDecimal rate) {}
        record Pair<A, B>(A first, B second) {}
        class Money {}
        @DeltaTable
        """,
        """
        boolean => BOOLEAN NOT NULL
        byte => TINYINT NOT NULL
        short => SMALLINT NOT NULL
        int => INT NOT NULL
        long => BIGINT NOT NULL
        float => FLOAT NOT NULL
        double => DOUBLE NOT NULL
        Boolean => BOOLEAN
        Byte => TINYINT
        Short => SMALLINT
        Integer => INT
        Long => BIGINT
        Float => FLOAT
        Double => DOUBLE
        String => STRING
        UUID => STRING
        Colour => STRING
        byte[] => BINARY
        LocalDate => DATE
        Instant => TIMESTAMP
        OffsetDateTime => TIMESTAMP
        LocalDateTime => TIMESTAMP_NTZ
        com.fasterxml.jackson.databind.JsonNode => VARIANT
        Optional<String> => STRING
        OptionalInt => INT
        OptionalLong => BIGINT
        OptionalDouble => DOUBLE
        int[] => ARRAY<INT>
        Byte[] => ARRAY<TINYINT>
        byte[][] => ARRAY<BINARY>
        Set<? extends UUID> => ARRAY<STRING>
        List<Optional<Long>> => ARRAY<BIGINT>
        Map<Double, Double> => MAP<DOUBLE, DOUBLE>
        List<Point> => ARRAY<STRUCT<x: INT, y: INT>>
        Pair<Pair<Long, String>, Long> => STRUCT<first: STRUCT<first: BIGINT, second: STRING>, second: BIGINT>
        @Column(precision = 9) BigDecimal => DECIMAL(9,0)
        @Column(precision = 9, scale = 2) Map<String, List<BigDecimal>> => MAP<STRING, ARRAY<DECIMAL(9,2)>>
        @Column(precision = 9) Pair<BigDecimal, Long> => STRUCT<first: DECIMAL(9,0), second: BIGINT>
        @Column(type = "variant") String => VARIANT
        @Column(type = "long") long => BIGINT NOT NULL
        @Column(type = "ARRAY<VARIANT>") List<String> => ARRAY<VARIANT>
        @Column(type = "DECIMAL(12,2)") Money => DECIMAL(12,2)
        @Column(type = "STRUCT<a: INT COMMENT 'x'>") Object => STRUCT<a: INT COMMENT 'x'>
        @Column(type = "ARRAY<DATE>") List<?> => ARRAY<DATE>
        @Column(type = "MAP<DEC(4,2), DEC(20,6)>") Map<BigDecimal, BigDecimal> => MAP<DECIMAL(4,2), DECIMAL(20,6)>
        @Column(type = "STRUCT<amount: DEC(5,1) COMMENT 'x', rate: DEC(3)>") Price => STRUCT<amount: DECIMAL(5,1) COMMENT 'x', rate: DECIMAL(3,0)>
        """);
  }

  @Test
  void nullnessAnnotationsOfAnyLibraryCount() {
    assertColumns(
        """
        @interface NotNull {}
        @java.lang.annotation.Target(java.lang.annotation.ElementType.METHOD) @interface Nonnull {}
        record Strict(@Column(nullable = false) String a, @NonNull String b, int c) {}
        @DeltaTable
        """,
        """
        @NonNull String => STRING NOT NULL
        @NotNull String => STRING NOT NULL
        @Nonnull String => STRING NOT NULL
        @PrimaryKey Long => BIGINT NOT NULL
        @Column(nullable = true) String => STRING
        List<@NonNull String> => ARRAY<STRING>
        @Column(nullable = false) Strict => STRUCT<a: STRING NOT NULL, b: STRING, c: INT> NOT NULL
        """);
  }

  @Test
  void nullMarkedCodeIsNotNullByDefault() {
    assertColumns(
        "@NullMarked record Loose(String a) {} @NullMarked @DeltaTable",
        """
        String => STRING NOT NULL
        @Nullable String => STRING
        Optional<String> => STRING
        List<@Nullable String> => ARRAY<STRING> NOT NULL
        @Nullable String[] => ARRAY<STRING> NOT NULL
        String @Nullable [] => ARRAY<STRING>
        @Nullable byte[] => BINARY
        Loose => STRUCT<a: STRING> NOT NULL
        """);
  }

  @Test
  void nullMarkingIsInheritedUntilItIsUndone() {
    Compiled compiled =
        Compiled.of(
            Map.of(
                "p/package-info.java",
                "@NullMarked " + Fixtures.packageInfo("p", ""),
                "p/A.java",
                Fixtures.inPackage(
                    "p",
                    "@DeltaTable record A(String a) { @NullUnmarked @DeltaTable record B(String b) {} }")));

    assertThat(compiled.table("A").columns().get(0).nullable()).isFalse();
    assertThat(compiled.table("A_B").columns().get(0).nullable()).isTrue();
  }

  /**
   * Declares a component for each line {@code java => ddl}, in a record that follows the prelude.
   */
  private static void assertColumns(String prelude, String cases) {
    List<String> components = new ArrayList<>();
    List<Column> expected = new ArrayList<>();
    for (String line : cases.lines().toList()) {
      String[] sides = line.split(" => ", -1);
      String name = "c" + components.size();
      components.add(sides[0] + " " + name);
      expected.add(
          Column.of(name, DataType.parse(sides[1].replaceFirst(" NOT NULL$", "")))
              .withNullable(!sides[1].endsWith(" NOT NULL")));
    }
    Compiled compiled =
        Compiled.records(prelude + " record T(" + String.join(",\n", components) + ") {}");
    assertThat(compiled.table("T").columns()).containsExactlyElementsOf(expected);
  }

  @Test
  void namesBecomeSnakeCase() {
    DesiredTable table =
        Compiled.records(
                "@DeltaTable record OrderLine(int customerID, int rawHTTPBody, int line2Text, int a_B, int URL, @Column(name = \"asIs\") int x) {}")
            .table("OrderLine");

    assertThat(table.name()).hasToString("dev.p.order_line");
    assertThat(table.columns())
        .extracting(Column::name)
        .containsExactly("customer_id", "raw_http_body", "line2_text", "a_b", "url", "asIs");
  }

  @Test
  void namesCanStayAsWritten() {
    DesiredTable table =
        Compiled.records(
                ", naming = Naming.AS_WRITTEN",
                "record In(int zipCode) {} @DeltaTable(schema = \"Own\") record OrderLine(In shipTo) {}")
            .table("OrderLine");

    assertThat(table.name()).hasToString("dev.own.orderline");
    assertThat(table.columns())
        .containsExactly(Column.of("shipTo", DataType.parse("STRUCT<zipCode: INT>")));
  }

  @Test
  void aColumnsOwnNameWinsOverAComponents() {
    DesiredTable table =
        Compiled.records(
                """
                record Place(String city, String zipCode) {}
                @DeltaTable(partitionedBy = {"a", "DAY", "home.city", "zipCode"})
                record T(@Column(name = "b") int a, @Column(name = "a") int b, int day, @Embedded(prefix = "h_") Place home) {}
                """)
            .table("T");

    assertThat(table.partitionedBy()).containsExactly("a", "day", "h_city", "h_zip_code");
  }

  @Test
  void compositeKeysPairByNameOrAsListed() {
    Compiled compiled =
        Compiled.records(
            """
            record Id(Long partKey, Long suppKey) {}
            @DeltaTable record Stock(@PrimaryKey @Embedded Id id) {}
            @DeltaTable record ByName(@ForeignKey(Stock.class) @Embedded Id stock) {}
            @DeltaTable
            @PrimaryKey(columns = {"b", "a"})
            @ForeignKey(value = Stock.class, columns = {"b", "a"}, referencedColumns = {"partKey", "supp_key"})
            @ForeignKey(value = Listed.class, columns = {"c", "d"}, referencedColumns = {"a", "b"}, name = "self")
            record Listed(long a, long b, long c, long d) {}
            """);
    TableName stock = TableName.parse("dev.p.stock");
    List<String> key = List.of("part_key", "supp_key");

    assertThat(compiled.table("Stock").primaryKey()).contains(PrimaryKey.of(key).named("stock_pk"));
    assertThat(compiled.table("ByName").foreignKeys())
        .containsExactly(ForeignKey.of(key, stock, key).named("by_name_part_key_supp_key_fk"));
    assertThat(compiled.table("Listed").primaryKey())
        .contains(PrimaryKey.of("b", "a").named("listed_pk"));
    assertThat(compiled.table("Listed").foreignKeys())
        .containsExactly(
            ForeignKey.of(List.of("a", "b"), stock, List.of("supp_key", "part_key"))
                .named("listed_a_b_fk"),
            ForeignKey.of(List.of("c", "d"), TableName.parse("dev.p.listed"), List.of("a", "b"))
                .named("self"));
  }

  @Test
  void aTablesRecordCanAlsoBeAStruct() {
    DesiredTable table =
        Compiled.records(
                """
                @DeltaTable record Customer(@PrimaryKey @Tag(key = "pii") long id) {}
                @DeltaTable record Event(Customer before) {}
                """)
            .table("Event");

    assertThat(table.columns())
        .containsExactly(Column.of("before", DataType.parse("STRUCT<id: BIGINT>")));
    assertThat(table.primaryKey()).isEmpty();
  }

  @Test
  void everyScopeHasItsCounterpart() {
    Compiled compiled =
        Compiled.records(
            Arrays.stream(Scope.values())
                .map(
                    scope ->
                        "@DeltaTable(scope = Scope." + scope + ") record " + scope + "(int id) {}")
                .collect(joining("\n")));

    assertThat(Arrays.stream(Scope.values()).map(scope -> compiled.table(scope.name()).scope()))
        .containsExactly(TableScope.values());
  }

  @Test
  void anIdentityHasTheDefaultsOfItsAnnotation() {
    assertThat(
            Compiled.records("@DeltaTable record T(@Identity long id) {}")
                .table("T")
                .columns()
                .get(0)
                .identity())
        .contains(new Identity(true, 1, 1));
  }

  @Test
  void aGeneratedKeyNameIsShortenedToFit() {
    String name = "t".repeat(255);

    DesiredTable table =
        Compiled.records("@DeltaTable(name = \"" + name + "\") record T(@PrimaryKey int id) {}")
            .table("T");

    assertThat(table.primaryKey().orElseThrow().name()).hasSize(255).startsWith("ttt");
  }

  @Test
  void aColumnMayBeNamedLikeATypeOrADatePartOfItsOwnExpression() {
    DesiredTable table =
        Compiled.records(
                """
        @DeltaTable record Visit(
            java.time.Instant ts,
            @Column(generatedAs = "CAST(ts AS DATE)") java.time.LocalDate date,
            @Column(generatedAs = "extract(year from ts)") Integer year) {}
        """)
            .table("Visit");

    assertThat(table.columns())
        .map(Column::generatedAs)
        .containsExactly("", "CAST(ts AS DATE)", "extract(year from ts)");
  }

  @Test
  void limitsOnTextAndIgnoredColumnsReachTheTable() {
    DesiredTable table =
        Compiled.records(
                ", ignoredColumns = \"_*\"",
                """
    @DeltaTable(ignoredColumns = "tmp") record T(@Column(type = "VARCHAR(10)") String a, @Column(type = "ARRAY<CHAR(36)>") java.util.List<java.util.UUID> b) {}
    """)
            .table("T");

    assertThat(table.columns())
        .map(column -> column.type().ddl())
        .containsExactly("VARCHAR(10)", "ARRAY<CHAR(36)>");
    assertThat(table.ignoredColumns()).containsExactly("_*", "tmp");
  }
}

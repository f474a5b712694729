package dev.deltarecords.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Generated classes compile and mean the same, whatever the names, text and size of the tables. */
class GeneratedCodeTest {
  private static final String MAPPED =
      ", properties = @Property(key = Property.COLUMN_MAPPING_MODE, value = \"name\")";

  @Test
  void recordsMayHaveTheNamesThatGeneratedCodeUses() {
    List<String> names =
        List.of(
            "String",
            "Override",
            "Schema",
            "Column",
            "List",
            "Stream",
            "Desired",
            "Tables",
            "Engine",
            "Provider",
            "Generated",
            "TableName",
            "ScalarType",
            "Order",
            "OrderTable",
            "NAME",
            "A$B",
            "顧客");
    Compiled compiled =
        Compiled.records(
            names.stream()
                .map(name -> "@DeltaTable record " + name + "(@PrimaryKey int table) {}")
                .collect(joining("\n")));

    assertThat(compiled.tables("p.Schema_")).hasSameSizeAs(names);
    assertThat(compiled.table("OrderTable").name()).hasToString("dev.p.order_table");
    assertThat(compiled.table("顧客").name()).hasToString("dev.p.顧客");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Provider", "Tables", "String", "Generated"})
  void theSchemaClassMayHaveAnyFreeName(String name) {
    Compiled compiled =
        Compiled.records(", className = \"" + name + "\"", "@DeltaTable record A(int id) {}");

    assertThat(compiled.tables("p." + name)).hasSize(1);
  }

  @Test
  void everyColumnGetsAConstantOfItsOwn() throws Exception {
    Compiled compiled =
        Compiled.records(
            MAPPED,
            """
            @DeltaTable record T(
                int name, int nameColumn, int placedOn, int größe, int 名前,
                @Column(name = "class") int a, @Column(name = "placed on") int b,
                @Column(name = "1st") int c, @Column(name = "%") int d, @Column(name = "_") int e,
                @Column(name = "$L*/") int f) {}
            """);

    assertThat(compiled.constants("p.TTable"))
        .containsOnly(
            entry("NAME_COLUMN", "name"),
            entry("NAME_COLUMN_2", "name_column"),
            entry("PLACED_ON", "placed_on"),
            entry("GRÖSSE", "größe"),
            entry("名前", "名前"),
            entry("CLASS", "class"),
            entry("PLACED_ON_2", "placed on"),
            entry("COLUMN_1ST", "1st"),
            entry("COLUMN", "%"),
            entry("COLUMN_2", "_"),
            entry("L", "$L*/"));
    assertThat(compiled.source("p.TTable")).matches("\\p{ASCII}*");
  }

  @Test
  void anyTextStaysText() {
    List<String> pieces =
        List.of(
            "\\",
            "u",
            "\"",
            "'",
            "\n",
            "\r",
            "\t",
            "\0",
            "$",
            "$L",
            "*/",
            "//",
            " ",
            "é",
            "😀",
            "\u2028",
            "\u007f",
            "0041",
            "digest = \"\"",
            "ǰ",
            "ß",
            "\u0301");
    Random random = new Random(7);
    List<String> texts = new ArrayList<>();
    StringJoiner components = new StringJoiner(",\n");
    for (int i = 0; i < 120; i++) {
      String text =
          random
              .ints(1 + random.nextInt(40), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(joining());
      texts.add(text);
      components.add(
          "@Column(name = "
              + literal(text + i + "x")
              + ", comment = "
              + literal(text)
              + ") int c"
              + i);
    }

    List<Column> columns =
        Compiled.records(MAPPED, "@DeltaTable record T(" + components + ") {}")
            .table("T")
            .columns();

    assertThat(columns).extracting(Column::comment).isEqualTo(texts);
    assertThat(columns)
        .extracting(Column::name)
        .isEqualTo(IntStream.range(0, texts.size()).mapToObj(i -> texts.get(i) + i + "x").toList());
  }

  private static String literal(String text) {
    return text.chars()
        .mapToObj(c -> String.format(Locale.ROOT, c < 256 ? "\\%03o" : "\\u%04x", c))
        .collect(joining("", "\"", "\""));
  }

  @Test
  void tablesAndStructsMayBeFarWiderThanARecord() {
    Compiled compiled =
        Compiled.records(
            "record Part("
                + repeat(
                    100, ", ", i -> "@Column(comment = \"About " + i + "\") List<String> c" + i)
                + ") {}\nrecord Wide("
                + repeat(30, ", ", i -> "@Embedded(prefix = \"p" + i + "_\") Part part" + i)
                + ") {}\n@DeltaTable record T(@Embedded Wide columns, Wide fields) {}");

    List<Column> columns = compiled.table("T").columns();

    assertThat(columns).hasSize(3001);
    assertThat(columns.get(2999))
        .isEqualTo(Column.of("p29_c99", new ArrayType(ScalarType.STRING)).withComment("About 99"));
    assertThat(((StructType) columns.get(3000).type()).fields())
        .isEqualTo(columns.subList(0, 3000).stream().map(Column::toField).toList());
  }

  @Test
  void aThousandTablesOfFiftyCommentedColumnsCompile() {
    Compiled compiled =
        Compiled.records(
            "record Part("
                + repeat(50, ", ", i -> "@Column(comment = \"About " + i + "\") String c" + i)
                + ") {}\n"
                + repeat(1000, "\n", i -> "@DeltaTable record T" + i + "(@Embedded Part part) {}"));

    assertThat(compiled.tables("p.Schema"))
        .hasSize(1000)
        .allSatisfy(table -> assertThat(table.columns()).hasSize(50));
  }

  private static String repeat(int count, String separator, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(joining(separator));
  }

  @Test
  void theUnnamedPackageHasASchemaToo() {
    Compiled compiled =
        Compiled.of(
            Map.of(
                "A.java",
                "@dev.deltarecords.annotations.DeltaTable(catalog = \"c\", schema = \"s\") record A(int id) {}"));

    assertThat(compiled.tables("Schema")).hasSize(1);
  }

  @Test
  void aPackageWithNoTablesYetHasAnEmptySchema() {
    assertThat(Compiled.records("").tables("p.Schema")).isEmpty();
  }
}

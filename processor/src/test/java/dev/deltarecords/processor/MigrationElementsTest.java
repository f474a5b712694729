package dev.deltarecords.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.DesiredTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MigrationElementsTest {
  @TempDir Path root;

  @Test
  void anEnumsCheckListsItsConstantsInOneOrder() {
    DesiredTable table =
        Compiled.records(
                """
 enum Size { S, L, M }
 enum None {}
 @DeltaTable record A(@Column(checkEnum = true, name = "the`size") Optional<Size> size, @Column(checkEnum = true) None none, Size free) {}
 """)
            .table("A");

    assertThat(table.checks())
        .isEqualTo(
            Map.of(
                "the`size_enum",
                "`the``size` IS NULL OR `the``size` IN ('L', 'M', 'S')",
                "none_enum",
                "`none` IS NULL"));
  }

  @Test
  void theCheckFollowsAnEnumThatIsRecompiledAlone() throws IOException {
    Build build = new Build(root);
    build.declare("p.Size", "enum Size { S }");
    build.declare(
        "p.A",
        "@DeltaTable(catalog = \"c\", schema = \"s\") record A(@Column(checkEnum = true) Size size) {}");
    build.declare("p.B", "@DeltaTable(catalog = \"c\", schema = \"s\") record B(int id) {}");
    assertThat(build.javac()).isEmpty();

    build.edit("p/Size.java", "{ S }", "{ S, XL }");
    assertThat(build.javac("p/Size.java", "p/B.java")).isEmpty();

    assertThat(build.tables().get(0).checks().get("size_enum")).endsWith("('S', 'XL')");
  }

  @Test
  void onlyThePackagesOwnSchemaGetsItsComment() {
    Compiled compiled =
        Compiled.records(
            ", create = true, comment = \"Ours.\"",
            "@DeltaTable record A(int id) {} @DeltaTable(schema = \"elsewhere\") record B(int id) {}");

    assertThat(List.of(compiled.table("A"), compiled.table("B")))
        .allMatch(DesiredTable::createsSchema)
        .map(DesiredTable::schemaComment)
        .containsExactly("Ours.", "");
  }

  @Test
  void aSchemasCommentNeedsCreate() {
    assertThat(
            Compiled.records(
                    ", comment = \"Ours.\"",
                    "@DeltaTable record A(int id) {} @DeltaTable record B(int id) {}")
                .messages())
        .singleElement()
        .asString()
        .startsWith("package-info.java:1: error: [UnusedSchemaComment]");
  }
}

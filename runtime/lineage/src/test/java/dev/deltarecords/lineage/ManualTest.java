package dev.deltarecords.lineage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.SourceColumn;
import dev.deltarecords.lineage.result.TableName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the manual's examples true. Run with {@code -Dmanual.update} to redraw its picture. */
class ManualTest {
  private static final Path ROOT = Path.of(System.getProperty("project.root"));

  @Test
  void thePictureAndTheTextComeFromTheQueryShown() throws IOException {
    Lineage lineage = Spark.lineage(blocks("sql").get(0));
    Path picture = ROOT.resolve("docs/images/lineage.svg");
    if (Boolean.getBoolean("manual.update")) {
      Lineages.save(lineage, picture);
    }

    assertThat(Files.readString(picture))
        .isEqualToNormalizingNewlines(LineageFormat.SVG.render(lineage));
    assertThat(LineageFormat.TEXT.render(lineage).replace(Spark.SHOP, "").lines().toList())
        .containsSubsequence(blocks("text").get(0).lines().toList());
  }

  @Test
  void theJavaShownIsTheJavaBelow() throws IOException {
    String source =
        Files.readString(
            ROOT.resolve("runtime/lineage/src/test/java/dev/deltarecords/lineage/ManualTest.java"));

    assertThat(blocks("java"))
        .isNotEmpty()
        .allSatisfy(block -> assertThat(source).containsIgnoringWhitespaces(block));
  }

  @Test
  void theJavaWorks(@TempDir Path folder) throws IOException {
    var frame = Spark.session().sql(blocks("sql").get(0));
    Path file = folder.resolve("pay.json");
    Path out = folder.resolve("out");

    Files.writeString(file, frame.queryExecution().analyzed().toJSON());

    Lineage lineage = Lineages.analyze(file);
    List<SourceColumn> sources = lineage.columns().get(0).sources();
    Lineages.save(lineage, out.resolve("pay.html"));

    Lineage named = Plan.parse(file).withTarget(TableName.parse("prod.shop.pay")).analyze();

    assertThat(sources).hasToString("[spark_catalog.shop.dept.dname]");
    assertThat(out.resolve("pay.html")).content(UTF_8).contains("<title>Column lineage</title>");
    assertThat(named.targetTable()).hasToString("prod.shop.pay");
  }

  @Test
  void theWrapperShownIsRead() throws IOException {
    Object leaf =
        List.of(Plans.node("LogicalRelation", 0, "output", List.of(Plans.attribute(17, "a"))));

    Lineage lineage = Lineages.analyze(blocks("json").get(0).replace("[...]", Plans.json(leaf)));

    assertThat(lineage.targetTable()).hasToString("prod.shop.pay");
    assertThat(lineage.tablesRead()).hasToString("[prod.shop.emp]");
  }

  private static List<String> blocks(String language) throws IOException {
    return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
        .matcher(Files.readString(ROOT.resolve("docs/guides/lineage.md")))
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}

package dev.deltarecords.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.memory.InMemoryCatalog;
import dev.deltarecords.testkit.internal.WholeRows;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Makes each edit of the page of tasks to the page's own records, compiles them and syncs. The
 * block after an edit holds its statements, its rows, or else words from its report.
 */
class HowToTest {
  private static final String PACKAGE = "com.acme.sales";
  private static final String IMPORTS = "import dev.deltarecords.annotations.*;\n";

  private record Block(String language, String text) {
    static Block of(MatchResult match) {
      return new Block(match.group(1), match.group(2));
    }
  }

  private record Address(String city) {}

  private record Order(long id, long customerId, int quantity, String note, Address shipTo) {}

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> everyEditHasTheEffectShown() throws IOException {
    String page =
        Files.readString(Path.of(System.getProperty("project.root"), "docs/guides/how-to.md"));
    List<Block> blocks =
        Pattern.compile("(?s)```(\\w+)\n(.*?)```").matcher(page).results().map(Block::of).toList();
    String packageInfo = blocks.get(0).text();
    String records = blocks.get(1).text();
    Tables before = compile(packageInfo, records);
    List<Integer> edits =
        IntStream.range(0, blocks.size())
            .filter(i -> blocks.get(i).language().equals("diff"))
            .boxed()
            .toList();
    assertThat(edits).isNotEmpty();
    return edits.stream()
        .map(
            i -> {
              String diff = blocks.get(i).text();
              return dynamicTest(
                  diff,
                  () ->
                      check(before, compile(packageInfo, edit(records, diff)), blocks.get(i + 1)));
            });
  }

  private static void check(Tables before, Tables after, Block expected) {
    InMemoryCatalog catalog = new InMemoryCatalog();
    Engine engine = catalog.engine();
    engine.sync(before);
    if (expected.language().equals("rows")) {
      engine
          .rows(RowType.of(Order.class, orders(before)))
          .append(List.of(new Order(1, 7, 2, "Ring twice", null), new Order(2, 7, 30, null, null)));
      String old = rows(catalog, orders(before));
      engine.sync(after);
      assertThat("before:" + old + "after:" + rows(catalog, orders(after)))
          .isEqualToIgnoringWhitespace(expected.text());
    } else if (expected.language().equals("sql")) {
      int earlier = catalog.executedStatements().size();
      engine.sync(after);
      assertThat(
              catalog.executedStatements().stream()
                  .skip(earlier)
                  .filter(sql -> !sql.contains("deltarecords.revision"))
                  .collect(joining(";\n", "", ";")))
          .isEqualToIgnoringWhitespace(expected.text());
    } else {
      SyncReport plan = engine.plan(after);
      assertThat(plan.hasChanges()).isFalse();
      assertThat(plan.render()).contains(expected.text().strip());
    }
  }

  private static DesiredTable orders(Tables tables) {
    return tables.only(TableName.parse("dev.sales.orders")).toList().get(0);
  }

  /** Reads through the port, since each edit gives the record other components. */
  private static String rows(InMemoryCatalog catalog, DesiredTable table) {
    List<Column> columns =
        catalog.table(table.name()).orElseThrow().columns().stream()
            .filter(column -> !column.type().isNested())
            .toList();
    return catalog.read(new WholeRows(table.name(), columns)).collect(joining("\n"));
  }

  private static String edit(String source, String diff) {
    String edited = source;
    for (String hunk : diff.split("@@\n", -1)) {
      String old = without('+', hunk);
      assertThat(edited).containsOnlyOnce(old);
      edited = edited.replace(old, without('-', hunk));
    }
    return edited;
  }

  private static String without(char sign, String hunk) {
    return hunk.lines()
        .filter(line -> line.charAt(0) != sign)
        .map(line -> line.substring(1) + "\n")
        .collect(joining());
  }

  private Tables compile(String packageInfo, String records) throws IOException {
    Path out = Files.createTempDirectory(folder, "records");
    Path info = Files.writeString(out.resolve("package-info.java"), packageInfo + IMPORTS);
    Path source =
        Files.writeString(
            out.resolve("Sales.java"), "package " + PACKAGE + ";\n" + IMPORTS + records);
    String classPath = System.getProperty("java.class.path");
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                errors,
                "-cp",
                classPath,
                "-processorpath",
                classPath,
                "-d",
                out.toString(),
                info.toString(),
                source.toString());
    assertThat(status).as(errors.toString(UTF_8)).isZero();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {out.toUri().toURL()}, getClass().getClassLoader())) {
      return Tables.discover(loader, PACKAGE);
    }
  }
}

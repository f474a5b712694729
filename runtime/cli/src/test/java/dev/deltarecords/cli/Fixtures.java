package dev.deltarecords.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.TablesProvider;
import dev.deltarecords.examples.tpch.Region;
import dev.deltarecords.processor.SchemaProcessor;
import dev.deltarecords.processor.TableProcessor;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles records and writes inputs, as a user would have them. */
final class Fixtures {
  static final String TPCH = Region.class.getPackageName();
  static final Path EXAMPLES = locationOf(Region.class);

  /** Spark's plan for {@code SELECT 1 AS größe}. */
  static final String CATALYST_PLAN =
      """
      [{"class": "org.apache.spark.sql.catalyst.plans.logical.Project", "num-children": 1, "child": 0,
        "projectList": [[
          {"class": "org.apache.spark.sql.catalyst.expressions.Alias", "num-children": 1, "child": 0,
           "name": "größe", "exprId": {"id": 1, "jvmId": "a"}},
          {"class": "org.apache.spark.sql.catalyst.expressions.Literal", "num-children": 0,
           "value": "1", "dataType": "integer"}]]},
       {"class": "org.apache.spark.sql.catalyst.plans.logical.OneRowRelation", "num-children": 0}]
      """;

  private Fixtures() {}

  static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  static Path write(Path file, String content) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, content);
  }

  /** Compiles records into the schema dev.app, with column mapping, and returns their classes. */
  static Path records(Path folder, String body) throws IOException {
    Path sources = Files.createTempDirectory(folder, "src");
    String imports = "package app; import dev.deltarecords.annotations.*;\n";
    write(
        sources.resolve("app/package-info.java"),
        "@DeltaSchema(catalog = \"dev\", schema = \"app\", properties = @Property(key = Property.COLUMN_MAPPING_MODE, value = \"name\"))\n"
            + imports);
    write(sources.resolve("app/Records.java"), imports + "final class Records {" + body + "}");
    return compile(sources);
  }

  /** Compiles a source root with the processor. A warning fails too. */
  static Path compile(Path sources) throws IOException {
    Path classes = Files.createTempDirectory(sources.getParent(), "classes");
    String classPath =
        Stream.of(
                dev.deltarecords.annotations.DeltaTable.class,
                DesiredTable.class,
                Engine.class,
                Nullable.class)
            .map(type -> locationOf(type).toString())
            .collect(joining(File.pathSeparator));
    var compiler = ToolProvider.getSystemJavaCompiler();
    var messages = new StringWriter();
    try (var files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
        Stream<Path> tree = Files.walk(sources)) {
      var task =
          compiler.getTask(
              messages,
              files,
              null,
              List.of(
                  "-d", classes.toString(), "-cp", classPath, "-Xlint:all,-processing", "-Werror"),
              null,
              files.getJavaFileObjectsFromPaths(tree.filter(Files::isRegularFile).toList()));
      task.setProcessors(List.of(new SchemaProcessor(), new TableProcessor()));
      assertThat(task.call()).as("%s", messages).isTrue();
    }
    return classes;
  }

  /** Returns a class path entry that registers one provider. */
  static Path registering(Path folder, String provider) throws IOException {
    write(folder.resolve("META-INF/services/" + TablesProvider.class.getName()), provider);
    return folder;
  }

  /** Skips the test if something from outside is missing, unless it is required. */
  static void need(boolean present, String what) {
    assertThat(present || !Boolean.getBoolean("corpora.required")).as("%s is there", what).isTrue();
    assumeTrue(present, what + " is missing");
  }
}

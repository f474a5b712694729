package dev.deltarecords.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import dev.deltarecords.domain.table.DesiredTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every compiler gives the same classes, from source and from jars. */
class CompilersTest {
  private static final Path THIS_JDK = Path.of(System.getProperty("java.home"));
  private static final String RETURN =
      """
      @NullMarked @DeltaTable(catalog = "dev", schema = "returns")
      record Return(
          @ForeignKey(sales.Order.class) long orderId, sales.Address from, @Embedded sales.Audit audit) {}
      """;

  @TempDir Path root;

  @Test
  void jdk25AndEclipseGenerateTheSameText() throws Exception {
    Build here = valid("here");
    Build eclipse = valid("eclipse");
    Build newer = valid("newer");

    assertThat(here.javac()).isEmpty();
    assertThat(eclipse.eclipse()).isEmpty();
    assertThat(Fixtures.read(eclipse.generated))
        .hasSize(3)
        .isEqualTo(Fixtures.read(here.generated));
    assertThat(eclipse.tables()).isEqualTo(here.tables());
    assertThat(newer.javac(Fixtures.jdk25(), Fixtures.PROCESSOR_PATH)).isEmpty();
    assertThat(Fixtures.read(newer.generated)).isEqualTo(Fixtures.read(here.generated));
  }

  @Test
  void recordsFromAJarGiveWhatTheirSourceGives() throws Exception {
    Build together = valid("together");
    together.declare("returns.Return", RETURN);
    assertThat(together.javac()).isEmpty();
    Build library = valid("library");
    assertThat(library.javac()).isEmpty();
    Path jar = library.jar();
    List<DesiredTable> expected = together.tables().subList(0, 1);

    Build here = user("here", jar);
    assertThat(here.javac()).isEmpty();
    assertThat(here.tables()).isEqualTo(expected);
    Build eclipse = user("eclipse", jar);
    assertThat(eclipse.eclipse()).isEmpty();
    assertThat(eclipse.tables()).isEqualTo(expected);
    Build newer = user("newer", jar);
    assertThat(newer.javac(Fixtures.jdk25(), Fixtures.PROCESSOR_PATH)).isEmpty();
    assertThat(newer.tables()).isEqualTo(expected);
  }

  @Test
  void aMistakeInsideAJarIsShownWhereTheRecordIsUsed() throws IOException {
    Build library = new Build(root.resolve("library"));
    library.declare("lib.Price", "public record Price(BigDecimal amount) {}");
    assertThat(library.javac()).isEmpty();
    Build user = new Build(root.resolve("user"));
    user.dependOn(library.jar());
    user.declare(
        "p.A", "@DeltaTable(catalog = \"c\", schema = \"s\") record A(\nlib.Price price) {}");

    assertThat(user.javac())
        .singleElement(STRING)
        .startsWith("A.java:2: error: [MissingPrecision]")
        .endsWith("(In lib.Price.amount.)");
  }

  @Test
  void everyLintAndDoclintCheckPasses() throws Exception {
    Build build = new Build(root);
    build.write("p/package-info.java", "/** Tables. */ " + Fixtures.packageInfo("p", ""));
    build.declare(
        "p.A",
        """
        /** A table. */
        @DeltaTable @Check(name = "a", expression = "id > 0") @Check(name = "b", expression = "id < 9")
        public record A(@PrimaryKey @Column(comment = "é") int id, List<String> names) {}
        """);
    build.write(
        "q/Main.java", "package q; import p.Schema; class Main { Object all = Schema.tables(); }");

    String output =
        build.javac(
            THIS_JDK,
            Fixtures.PROCESSOR_PATH,
            "-Xlint:all",
            "-Xdoclint:all,-missing",
            "-Werror",
            "-encoding",
            "UTF-8");

    assertThat(output).isEmpty();
    assertThat(build.tableNames()).containsExactly("dev.p.a");
  }

  @Test
  void lombokMayRunBeforeOrAfter() throws Exception {
    List<Path> lombokJar = Fixtures.locate(lombok.Builder.class);
    List<Map<String, String>> outputs = new ArrayList<>();
    for (int position : new int[] {0, Fixtures.PROCESSOR_PATH.size()}) {
      Build build = new Build(root.resolve("at" + position));
      build.dependOn(lombokJar.get(0));
      build.write("p/package-info.java", Fixtures.packageInfo("p", ""));
      build.declare(
          "p.A",
          "@lombok.Builder @DeltaTable record A(@PrimaryKey long id, @lombok.NonNull String name) {}");
      build.declare(
          "p.Main",
          "class Main { Object a = A.builder().id(1).build(); Object all = Schema.tables(); }");
      List<Path> processors = new ArrayList<>(Fixtures.PROCESSOR_PATH);
      processors.addAll(position, lombokJar);

      assertThat(build.javac(THIS_JDK, processors)).doesNotContain("error", "failed");
      assertThat(build.tables().get(0).columns()).hasSize(2).noneMatch(column -> column.nullable());
      outputs.add(Fixtures.read(build.generated));
    }
    assertThat(outputs.get(0)).isEqualTo(outputs.get(1));
  }

  private Build valid(String folder) throws IOException {
    Build build = new Build(root.resolve(folder));
    build.write(Fixtures.folder("valid"));
    return build;
  }

  private Build user(String folder, Path jar) throws IOException {
    Build build = new Build(root.resolve(folder));
    build.dependOn(jar);
    build.declare("returns.Return", RETURN);
    return build;
  }
}

package dev.deltarecords.commands.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.TablesProvider;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No table on a class path goes unmentioned, however it was packaged. */
class DeclarationsTest {
  private static final String SERVICES = "META-INF/services/" + TablesProvider.class.getName();

  @TempDir Path folder;

  private Path module(String name, String packageName, String... records) throws IOException {
    return Fixtures.compileRecords(
        folder.resolve(name),
        packageName,
        Stream.of(records)
            .map(
                record ->
                    "@DeltaTable(catalog = \"dev\", schema = \"s\") record " + record + " {}\n")
            .collect(joining()));
  }

  /** Where two modules have a file of one name, the first's is kept. */
  private static Map<String, byte[]> files(String prefix, Path... modules) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (Path module : modules) {
      try (Stream<Path> all = Files.walk(module)) {
        for (Path file : all.filter(Files::isRegularFile).toList()) {
          files.putIfAbsent(prefix + module.relativize(file), Files.readAllBytes(file));
        }
      }
    }
    return files;
  }

  private Path jar(String name, Map<String, byte[]> files) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
    return folder.resolve(name);
  }

  private static List<String> names(Tables tables) {
    return tables.toList().stream().map(table -> table.name().table()).toList();
  }

  private static List<String> found(Path... classPath) {
    return names(new Declarations(List.of(classPath), List.of(), List.of()).load());
  }

  @Test
  void twoEntriesMayShareAPackageAndEqualTables() throws IOException {
    Path first = module("first module", "p", "A(int id)", "Same(int id)");
    Path second =
        jar("second module.jar", files("", module("second", "p", "B(int id)", "Same(int id)")));

    assertThat(found(first, second)).containsExactly("a", "same", "b");
    assertThat(found(second, first, second)).containsExactly("b", "same", "a");
  }

  @Test
  void twoEntriesThatDisagreeAreBothNamed() throws IOException {
    Path first = module("first", "p", "A(int id)");
    Path second =
        jar("second.jar", files("BOOT-INF/classes/", module("second", "p", "A(long id)")));

    assertThatThrownBy(() -> found(first, second))
        .hasMessageContaining(first + " and " + second + "!/BOOT-INF/classes both declare dev.s.a");
  }

  @Test
  void testSourcesMayHideTheMainSchema() throws IOException {
    Path main = module("main", "p", "A(int id)");
    Path tests =
        Fixtures.compileRecords(
            folder.resolve("tests"),
            "p",
            "@DeltaTable(catalog = \"dev\", schema = \"s\") record B(int id) {}",
            main);

    assertThat(found(tests, main)).containsExactly("a", "b");
    assertThat(found(main, tests)).containsExactly("a", "b");
  }

  @Test
  void aHiddenProviderWithoutDescriptorsIsNamed() throws IOException {
    String provider =
        "public class Records implements dev.deltarecords.engine.TablesProvider { public String packageName() { return \"p\"; } public dev.deltarecords.engine.Tables tables() { return dev.deltarecords.engine.Tables.of(); } int %s; }";
    List<Path> entries = new ArrayList<>();
    for (String name : List.of("one", "two")) {
      entries.add(Fixtures.compileRecords(folder.resolve(name), "p", provider.formatted(name)));
      Fixtures.write(entries.get(entries.size() - 1).resolve(SERVICES), "p.Records");
    }

    assertThatThrownBy(() -> found(entries.get(0), entries.get(1)))
        .hasMessageContaining(entries.get(0) + " and " + entries.get(1) + " both have p.Records");
  }

  @ParameterizedTest
  @ValueSource(strings = {"p", "q"})
  void aFatJarMayKeepOneServiceFileAndOneSchema(String secondPackage) throws IOException {
    Path fat =
        jar(
            "fat.jar",
            files(
                "",
                module("first", "p", "A(int id)"),
                module("second", secondPackage, "B(int id)")));

    assertThat(found(fat)).containsExactly("a", "b");
  }

  @Test
  void aDescriptorWhoseRecordIsGoneDeclaresNothing() throws IOException {
    Map<String, byte[]> files =
        files("", module("now", "p", "A(int id)"), module("before", "p", "Gone(int id)"));
    files.remove("p/Gone.class");

    assertThat(found(jar("stale.jar", files))).containsExactly("a");
  }

  @ParameterizedTest
  @CsvSource({"BOOT-INF, BOOT-INF/classes/", "BOOT-INF, ''", "WEB-INF, WEB-INF/classes/"})
  void anApplicationArchiveIsOpened(String layout, String servicesIn) throws IOException {
    Map<String, byte[]> files = files(layout + "/classes/", module("app", "p", "A(int id)"));
    files.put(servicesIn + SERVICES, files.remove(layout + "/classes/" + SERVICES));
    files.put(
        layout + "/lib/library.jar",
        Files.readAllBytes(jar("library.jar", files("", module("library", "q", "B(int id)")))));

    assertThat(found(jar("app.zip", files))).containsExactly("a", "b");
  }

  @Test
  void aPoolsThreadFindsTheTablesOfTheCodeThatAsks() throws Exception {
    Path app =
        Fixtures.compileRecords(
            folder.resolve("app"),
            "pooled",
            """
            import dev.deltarecords.engine.Tables;
            import java.util.concurrent.*;
            @DeltaTable(catalog = "dev", schema = "s") record A(int id) {}
            public class Records {
              public static Object ask() {
                return CompletableFuture.completedFuture("pooled").thenApplyAsync(Tables::discover, ForkJoinPool.commonPool());
              }
            }
            """);

    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {app.toUri().toURL()}, getClass().getClassLoader())) {
      CompletableFuture<?> answer =
          (CompletableFuture<?>) loader.loadClass("pooled.Records").getMethod("ask").invoke(null);

      assertThat(names((Tables) answer.get())).containsExactly("a");
    }
  }
}

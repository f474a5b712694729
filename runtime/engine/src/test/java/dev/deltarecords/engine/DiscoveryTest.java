package dev.deltarecords.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.DesiredTable;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several modules on one class path, whose {@code Schema} classes have the same name. */
class DiscoveryTest {
  private static final String SCHEMA =
      """
      package acme;

      import dev.deltarecords.domain.table.*;
      import dev.deltarecords.domain.type.*;
      import dev.deltarecords.engine.*;

      public final class Schema implements TablesProvider {
        public String packageName() { return "acme"; }
        public Tables tables() { return Tables.of(ItemTable.snapshot()); }
      }

      @dev.deltarecords.annotations.DeltaTable
      record Item(int id) {}

      @dev.deltarecords.annotations.internal.Generated
      final class ItemTable {
        static DesiredTable snapshot() {
          return DesiredTable.builder(TableName.of("dev", "s", "orders"))
              .column(Column.of("id", ScalarType.INT))
              .build();
        }
      }
      """;

  @TempDir static Path modules;

  @BeforeAll
  static void compile() throws Exception {
    // The engine does not depend on the annotations, and knows them only by name.
    Files.writeString(
        modules.resolve("DeltaTable.java"),
        "package dev.deltarecords.annotations; public @interface DeltaTable {}");
    Files.writeString(
        modules.resolve("Generated.java"),
        "package dev.deltarecords.annotations.internal; public @interface Generated {}");
    module("orders", SCHEMA);
    module("lines", SCHEMA.replace("orders", "lines"));
    module("outdated", SCHEMA.replace("ScalarType.INT", "ScalarType.BIGINT"));
    // Another provider, with no record to find its tables by.
    module("opaque", SCHEMA.replace("ItemTable", "Items"));
  }

  private static void module(String name, String source) throws Exception {
    Path classes = modules.resolve(name);
    Files.writeString(
        Files.createDirectories(classes.resolve("META-INF/services"))
            .resolve(TablesProvider.class.getName()),
        "# Generated\n\nacme.Schema # the only one\n");
    Path file = Files.writeString(classes.resolve("Schema.java"), source);
    String path = String.join(File.pathSeparator, home(Tables.class), home(DesiredTable.class));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-cp",
                    path,
                    "-d",
                    classes.toString(),
                    file.toString(),
                    modules.resolve("DeltaTable.java").toString(),
                    modules.resolve("Generated.java").toString()))
        .isZero();
  }

  private static String home(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }

  private static Tables discover(String tree, String... names) throws IOException {
    List<URL> path = new ArrayList<>();
    for (String name : names) {
      path.add(modules.resolve(name).toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(path.toArray(URL[]::new), DiscoveryTest.class.getClassLoader())) {
      return Tables.discover(loader, tree);
    }
  }

  @Test
  void aHiddenSchemaStillGivesItsTables() throws IOException {
    assertThat(discover("acme", "orders", "lines"))
        .hasToString("Tables[dev.s.orders, dev.s.lines]");
  }

  @Test
  void soDoesOneInAJar() throws IOException {
    assertThat(
            java.util.spi.ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                    System.out,
                    System.err,
                    "cf",
                    modules.resolve("lines.jar").toString(),
                    "-C",
                    modules.resolve("lines").toString(),
                    "."))
        .isZero();

    assertThat(discover("acme", "orders", "lines.jar"))
        .hasToString("Tables[dev.s.orders, dev.s.lines]");
  }

  @Test
  void onlyTheWantedPackagesCount() {
    assertThatThrownBy(() -> discover("other", "orders", "outdated", "opaque"))
        .hasMessageContaining("No declared tables were found in package other");
  }

  @Test
  void twoVersionsOfOneTableNameBothModules() {
    assertThatThrownBy(() -> discover("acme", "orders", "outdated"))
        .hasMessageContainingAll("orders and ", "outdated both declare dev.s.orders");
  }

  @Test
  void aHiddenSchemaWhoseTablesCannotBeFoundIsAnError() {
    assertThatThrownBy(() -> discover("acme", "orders", "opaque"))
        .hasMessageContainingAll("opaque both have acme.Schema", "hides the tables");
  }
}

package dev.deltarecords.engine;

import static dev.deltarecords.domain.testing.Notation.name;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TablesTest {
  /** Stands for the class that the processor generates. */
  public static final class Sales implements TablesProvider {
    @Override
    public String packageName() {
      return "com.acme.sales";
    }

    @Override
    public Tables tables() {
      return Tables.of(table("orders"));
    }
  }

  @TempDir Path classes;

  private Tables discover(String provider, String... packages) throws IOException {
    Files.writeString(
        Files.createDirectories(classes.resolve("META-INF/services"))
            .resolve(TablesProvider.class.getName()),
        provider);
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
      return Tables.discover(loader, packages);
    }
  }

  @Test
  void tablesAreDiscoveredInAPackageAndBelowIt() throws IOException {
    assertThat(
            List.of(
                discover(Sales.class.getName()),
                discover(Sales.class.getName(), "com.acme", "com.acme.sales")))
        .containsOnly(new Sales().tables());
  }

  @Test
  void findingNoTablesIsAnErrorWithItsLikelyCause() {
    assertThatThrownBy(() -> Tables.discover())
        .hasMessageContainingAll("were found. If", "annotationProcessorPaths");
    assertThatThrownBy(() -> discover(Sales.class.getName(), "com.acme", "com.ac"))
        .hasMessageContainingAll("in package com.ac.", "are com.acme.sales.");
    assertThatThrownBy(() -> discover("com.acme.Gone")).hasMessageContaining("Rebuild from clean");
  }

  @Test
  void tablesAreJoinedAndNarrowedInOrder() {
    Tables both = Tables.of(table("orders")).and(table("lines"));
    assertThat(both).hasToString("Tables[dev.s.orders, dev.s.lines]");
    assertThat((Object) both.only(name("lines")))
        .isEqualTo(Tables.of(table("lines")))
        .hasSameHashCodeAs(Tables.of(table("lines")))
        .isNotEqualTo(both);
    assertThatThrownBy(() -> both.only(name("order")))
        .hasMessageContaining("Did you mean \"dev.s.orders\"");
  }
}

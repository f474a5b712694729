package dev.deltarecords.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.local.LocalDelta;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Creates the example tables in a new folder, and evolves one of them. */
public final class Demo {
  private Demo() {}

  /** Takes the folder in which to make the warehouse. */
  public static void main(String[] args) throws IOException {
    run(
        Files.createTempDirectory(Path.of(args[0]), "warehouse-"),
        new PrintStream(System.out, true, UTF_8));
  }

  static void run(Path warehouse, PrintStream out) {
    Tables tables =
        Tables.discover("dev.deltarecords.examples.shop", "dev.deltarecords.examples.tpch");
    try (Engine engine = LocalDelta.engine(warehouse)) {
      show(out, "1. The first sync creates the tables", engine.sync(tables).render());
      show(out, "2. The second has nothing to do", engine.sync(tables).renderDiff());

      SyncReport evolved =
          dev.deltarecords.examples.safe.Schema.sync(engine.withSchema("shop_safe", "shop"));
      show(out, "3. A safe change is applied", evolved.renderDiff());

      try {
        dev.deltarecords.examples.unsafe.Schema.sync(engine.withSchema("shop_unsafe", "shop"));
      } catch (SyncFailedException refused) {
        show(
            out,
            "4. An unsafe one is refused",
            refused.report().renderDiff() + "\n\n" + refused.report().render());
      }
    }
    out.println("The Delta tables are in " + warehouse);
  }

  private static void show(PrintStream out, String title, String report) {
    out.println("== " + title + "\n\n" + report + "\n");
  }
}

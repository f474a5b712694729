package dev.deltarecords.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deltarecords.databricks.standin.StandInWarehouse;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the built command line against the stand-in warehouse, through each kind of target. */
class CommandLineOnAWarehouseIT {
  private static final Path ROOT = Path.of(System.getProperty("project.root"));

  @TempDir Path folder;

  private String run(Map<String, String> environment, String command, String target, String... more)
      throws Exception {
    String script = File.separatorChar == '/' ? "delta-records" : "delta-records.cmd";
    List<String> line =
        new ArrayList<>(
            List.of(
                ROOT.resolve("runtime/cli/target/delta-records/bin").resolve(script).toString(),
                command,
                "--target",
                target));
    if (List.of("plan", "apply", "verify").contains(command)) {
      line.addAll(
          List.of(
              "--classpath",
              ROOT.resolve("examples/target/classes").toString(),
              "--package",
              "dev.deltarecords.examples.shop"));
    }
    line.addAll(List.of(more));
    ProcessBuilder builder =
        new ProcessBuilder(line).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().keySet().removeIf(name -> name.startsWith("DATABRICKS_"));
    builder
        .environment()
        .putAll(
            Map.of(
                "DELTA_RECORDS_CACHE",
                "off",
                "DATABRICKS_CONFIG_FILE",
                folder.resolve("profiles").toString(),
                "DATABRICKS_SQL_WAREHOUSE_ID",
                StandInWarehouse.ID));
    builder.environment().putAll(environment);
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    assertThat(output).doesNotContain(StandInWarehouse.TOKEN, "SLF4J", "WARNING", "Exception");
    return output;
  }

  @Test
  void theShopIsAppliedVerifiedSavedAndImported() throws Exception {
    assumeTrue(StandInWarehouse.canHoldTables(), "Spark does not run on this Java");
    try (StandInWarehouse warehouse = StandInWarehouse.start(folder.resolve("tables"))) {
      warehouse.sql("CREATE SCHEMA dev.shop");
      Files.writeString(
          folder.resolve("profiles"),
          "[staging]\nhost = "
              + warehouse.host()
              + "\nauth_type = pat\ntoken = "
              + StandInWarehouse.TOKEN
              + "\n");
      Map<String, String> signedIn =
          Map.of(
              "DATABRICKS_HOST",
              warehouse.host(),
              "DATABRICKS_AUTH_TYPE",
              "pat",
              "DATABRICKS_TOKEN",
              StandInWarehouse.TOKEN);
      Map<String, String> newJava =
          System.getenv("JAVA25_HOME") == null
              ? Map.of()
              : Map.of("JAVA_HOME", System.getenv("JAVA25_HOME"));

      run(Map.of(), "snapshot", warehouse.jdbcUrl(), "dev.shop", "--out", "empty.json");
      run(Map.of(), "plan", "snapshot:empty.json", "--out", "plan.json");
      assertThat(run(signedIn, "apply", "databricks", "--yes", "--plan", "plan.json"))
          .contains("6 applied");
      assertThat(run(newJava, "plan", "databricks:staging", "--fail-on-changes"))
          .contains("6 unchanged");
      assertThat(run(newJava, "verify", warehouse.jdbcUrl())).contains("Verified 6 tables");
      assertThat(
              run(
                  signedIn,
                  "import",
                  "databricks",
                  "dev.shop",
                  "--package",
                  "shop",
                  "--out",
                  "src"))
          .contains("Imported 6 tables");
      assertThat(warehouse.unexpectedRequests()).isEmpty();
    }
  }
}

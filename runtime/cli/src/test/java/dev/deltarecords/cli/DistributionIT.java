package dev.deltarecords.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.commands.fixtures.ManyTables;
import dev.deltarecords.commands.fixtures.Run;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.s3.fixtures.S3Server;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The built distribution, copied to a path with spaces and started through links. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(300)
class DistributionIT {
  private static final String THIS_JDK = System.getProperty("java.home");

  @TempDir static Path installed;
  private static Path launcher;

  @TempDir Path folder;
  private final Map<String, String> environment =
      new HashMap<>(Map.of("JAVA_HOME", THIS_JDK, "DELTA_RECORDS_CACHE", "off", "LC_ALL", "C"));

  @BeforeAll
  static void install() throws IOException {
    Path built = Path.of("target", "delta-records");
    try (Stream<Path> tree = Files.walk(built)) {
      for (Path file : tree.toList()) {
        Files.copy(
            file,
            installed.resolve("my tools").resolve(built.relativize(file)),
            StandardCopyOption.COPY_ATTRIBUTES);
      }
    }
    Path relative =
        Files.createSymbolicLink(
            installed.resolve("relative"), Path.of("my tools/bin/delta-records"));
    launcher = Files.createSymbolicLink(installed.resolve("absolute"), relative);
  }

  private Process start(Object... arguments) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
                Stream.concat(Stream.of(launcher), Stream.of(arguments))
                    .map(String::valueOf)
                    .toList())
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("stdout").toFile())
            .redirectError(folder.resolve("stderr").toFile());
    builder.environment().keySet().retainAll(Set.of("PATH"));
    builder.environment().putAll(environment);
    return builder.start();
  }

  private Run finish(Process process) throws Exception {
    return new Run(
        process.waitFor(),
        Files.readString(folder.resolve("stdout")),
        Files.readString(folder.resolve("stderr")));
  }

  private String quietly(Object... arguments) throws Exception {
    Run run = finish(start(arguments)).expect(0);
    assertThat(run.err().lines())
        .as("all but progress")
        .allMatch(line -> line.matches("(Read|Applied) \\d+ .*"));
    assertThat(run.out()).doesNotContain("[warning]", "[error]");
    return run.out();
  }

  private String tpch(String command, Object... more) throws Exception {
    return quietly(
        Stream.concat(
                Stream.of(command, "--classpath", Fixtures.EXAMPLES, "--package", Fixtures.TPCH),
                Stream.of(more))
            .toArray());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void runsEveryCommandWithoutNoise(boolean onJava25) throws Exception {
    if (onJava25) {
      String home = System.getenv().getOrDefault("JAVA25_HOME", "");
      Fixtures.need(!home.isEmpty(), "JAVA25_HOME");
      environment.put("JAVA_HOME", home);
    }
    Path cache = folder.resolve("the cache");
    environment.put("DELTA_RECORDS_CACHE", cache.toString());
    assertThat(quietly("--version")).matches("delta-records \\d\\S+\n");
    Path archive = awaitArchive(cache);
    if (Files.exists(Path.of(environment.get("JAVA_HOME"), "lib/server/classes.jsa"))) {
      assertThat(archive).isNotEmptyFile();
    }

    String target = "--target=local:ware house";
    environment.put("DELTA_RECORDS_OPTS", "-Xlog:class+load:file=loaded");
    assertThat(tpch("apply", target, "--yes")).contains("8 applied", "→");
    if (Files.exists(archive)) {
      // Java's own archive lacks this class. Java 17 leaves ours out, because of the space in the
      // path.
      assertThat(Files.readAllLines(folder.resolve("loaded")))
          .anyMatch(
              line -> line.contains(".ExecutorCompletionService source: shared objects file"));
    }
    environment.put("DELTA_RECORDS_OPTS", "-Xshare:off");
    assertThat(tpch("verify", target)).contains("Verified 8 tables");
    environment.remove("DELTA_RECORDS_OPTS");
    quietly("snapshot", target, "--out", "s.json", "dev.tpch");
    assertThat(tpch("plan", "--target", "snapshot:s.json", "--fail-on-changes"))
        .contains("No changes.");
    assertThat(quietly("import", target, "--package", "a", "--out", "src", "dev.tpch"))
        .contains("Imported 8 tables");
    assertThat(tpch("diagram")).startsWith("<svg");
    Fixtures.write(folder.resolve("job.json"), Fixtures.CATALYST_PLAN);
    assertThat(quietly("lineage", "job.json", "--format", "text")).contains("größe");
    Path jobs = Path.of(System.getProperty("project.root"), "examples", "jobs");
    assertThat(quietly("impact", "--jobs", jobs, "dev.shop.categories.name"))
        .contains("gift_guide");
    assertThat(quietly("completion")).contains("--fail-on-changes", "markdown");
    assertThat(finish(start("apply", "-cp", Fixtures.EXAMPLES, target)).expect(2).err())
        .contains("--yes");
    refusedByAWarehouse();

    Files.deleteIfExists(archive);
    Files.writeString(archive, "not an archive");
    assertThat(quietly("--help")).startsWith("Usage:");
  }

  /** Maven can pick one version for the manifest and another for the folder. */
  @Test
  void everyJarOfTheManifestIsThere() throws IOException {
    Path lib = Path.of("target/delta-records/lib");
    try (JarFile jar = new JarFile(lib.resolve("delta-records.jar").toFile())) {
      assertThat(lib.toFile().list())
          .contains(jar.getManifest().getMainAttributes().getValue("Class-Path").split(" ", -1));
    }
  }

  @Test
  void runsEveryCommandOnS3() throws Exception {
    S3Server.configure(
        environment, URI.create("http://localhost:" + S3Server.endpoint().getPort()));
    String lake = S3Server.newRoot() + "/a lake?";
    String target = "--target=" + lake;
    assertThat(tpch("apply", target, "--yes")).contains("8 applied");
    assertThat(tpch("verify", target.replace("s3:", "s3a:"))).contains("Verified 8 tables");
    assertThat(quietly("snapshot", target, "dev.tpch")).contains("\"s3\"", "lineitem");
    quietly(
        "import",
        target,
        "--package",
        "a",
        "--out",
        "src",
        "--path",
        lake + "/dev/tpch/region",
        "dev.other.regions");
    assertThat(quietly("plan", target, "-cp", Fixtures.compile(folder.resolve("src"))))
        .contains("1 unchanged");
    environment.put("AWS_ACCESS_KEY_ID", "stranger");
    assertThat(
            finish(start("doctor", target, "dev.tpch", "--debug"))
                .expect(1)
                .out()
                .replaceAll("\\s+", " "))
        .contains("FAILS", "did not accept the credentials")
        .doesNotContain(S3Server.SECRET_KEY);
  }

  @Test
  void anArchiveWhoseJobWasKilledIsTriedAgainLater() throws Exception {
    Path cache = folder.resolve("cache");
    environment.put("DELTA_RECORDS_CACHE", cache.toString());
    quietly("--version");
    Path archive = awaitArchive(cache);
    assumeTrue(Files.deleteIfExists(archive), "This JDK makes no archives");

    quietly("--version");
    assertThat(awaitArchive(cache)).doesNotExist();
    Files.setLastModifiedTime(archive.getParent(), FileTime.from(Instant.now().minusSeconds(7200)));
    quietly("--version");
    assertThat(awaitArchive(cache)).isNotEmptyFile();
  }

  /** Waits for the launcher's background job to end. A JDK may be unable to make an archive. */
  private static Path awaitArchive(Path cache) throws Exception {
    while (ProcessHandle.allProcesses()
        .map(process -> process.info().commandLine().orElse(""))
        .anyMatch(line -> line.contains(cache.toString()) || line.contains(launcher.toString()))) {
      Thread.sleep(100);
    }
    Thread.sleep(300);
    Path folder = cache.resolve(cache.toFile().list()[0]);
    return folder.resolve(
        Files.exists(folder.resolve("classes.aot")) ? "classes.aot" : "classes.jsa");
  }

  /** The real driver meets a server on loopback that repeats the token in its refusal. */
  private void refusedByAWarehouse() throws Exception {
    String token = "dummy-token-0123456789";
    List<String> seen = new CopyOnWriteArrayList<>();
    HttpServer server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          seen.add(String.valueOf(exchange.getRequestHeaders().getFirst("Authorization")));
          byte[] body = ("{\"message\": \"Invalid token " + token + "\"}").getBytes(UTF_8);
          exchange.sendResponseHeaders(
              exchange.getRequestURI().getPath().contains("well-known") ? 404 : 401, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
    server.start();
    try {
      environment.put(
          "DATABRICKS_CONFIG_FILE", Fixtures.write(folder.resolve("empty.cfg"), "").toString());
      String url =
          "jdbc:databricks://127.0.0.1:"
              + server.getAddress().getPort()
              + ";httpPath=/sql/1.0/warehouses/w;AuthMech=3;PWD="
              + token
              + ";ssl=0;UseThriftClient=0;EnableTelemetry=0;EnableThriftNativeMetadata=0"
              + ";EnableQueryResultDownload=0;UseBoundedSeaApi=0;EnableDirectResults=0";
      Run run =
          finish(
                  start(
                      "plan",
                      "-cp",
                      Fixtures.EXAMPLES,
                      "--package",
                      Fixtures.TPCH,
                      "--target",
                      url,
                      "--format",
                      "json"))
              .expect(1);
      assertThat(seen).contains("Bearer " + token);
      assertThat(run.json().at("/tables/0/status").asText()).isEqualTo("READ_FAILED");
      assertThat(run.out()).doesNotContain(token);
      assertThat(run.err().lines()).allMatch(line -> line.startsWith("Read "));
    } finally {
      server.stop(0);
    }
  }

  @Test
  void aLocalRunOpensNoneOfTheLargeJars() throws Exception {
    environment.put("DELTA_RECORDS_OPTS", "-Dsun.misc.URLClassPath.debug=true");
    for (String command : List.of("apply", "plan")) {
      Run run =
          finish(
                  start(
                      command,
                      "-cp",
                      Fixtures.EXAMPLES,
                      "--package",
                      Fixtures.TPCH,
                      "--target=local:w",
                      command.equals("apply") ? "--yes" : "--fail-on-changes"))
              .expect(0);
      assertThat(run.err().lines().filter(line -> line.startsWith("Opening ")))
          .anyMatch(line -> line.contains("/delta-kernel-api-"))
          .noneMatch(line -> line.matches(".*/(hadoop|databricks|s3)-[^/]*"));
    }
  }

  @Test
  void aLocalRunLoadsNoOtherBackendAndNoLayout() throws Exception {
    environment.put("DELTA_RECORDS_OPTS", "-Xlog:class+load:file=loaded -XX:+UseParallelGC");
    tpch("apply", "--target=local:w", "--yes");
    assertThat(Files.readAllLines(folder.resolve("loaded")))
        .anyMatch(line -> line.contains(" io.delta.kernel."))
        // Every command hides secrets with this class, which needs neither driver nor SDK.
        .filteredOn(line -> !line.contains(" dev.deltarecords.databricks.internal.Secrets"))
        .filteredOn(
            line ->
                line.matches(
                    ".* (com.databricks|org.eclipse|dev.deltarecords.(databricks|lineage.internal.analysis))\\..*"))
        .isEmpty();
  }

  @Test
  void aSignalStopsApplyWhichStillReportsTheTruth() throws Exception {
    String classPath =
        ManyTables.classPath(folder) + File.pathSeparator + Fixtures.locationOf(ManyTables.class);
    Process process =
        start("apply", "-cp", classPath, "--target=local:w", "--yes", "--format", "json");
    Path schema = folder.resolve("w/dev/many");
    while (process.isAlive() && !Files.exists(schema)) {
      Thread.sleep(1);
    }
    process.toHandle().destroy();
    Run run = finish(process).expect(143);
    assertThat(run.err()).contains("Stopping");
    List<String> applied = new ArrayList<>();
    for (JsonNode table : run.json().get("tables")) {
      if (table.get("status").asText().equals("SUCCESS")) {
        applied.add(TableName.parse(table.get("name").asText()).table());
      }
    }
    assertThat(applied)
        .hasSizeBetween(1, ManyTables.COUNT - 1)
        .containsExactlyInAnyOrder(schema.toFile().list());
  }
}

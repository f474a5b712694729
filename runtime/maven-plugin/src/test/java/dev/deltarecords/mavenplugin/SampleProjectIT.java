package dev.deltarecords.mavenplugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.s3.fixtures.S3Server;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs Maven on the sample project, copied outside the checkout. */
@Timeout(600)
class SampleProjectIT {
  private static final Path SAMPLE = Path.of("src", "it", "sample");
  private static final String DEPENDENCY_PLUGIN =
      "org.apache.maven.plugins:maven-dependency-plugin:3.9.0";

  @TempDir Path folder;
  private final Map<String, String> environment = new HashMap<>();

  private Path copy(String name) throws IOException {
    Path project = folder.resolve(name);
    try (Stream<Path> tree = Files.walk(SAMPLE)) {
      for (Path file : tree.toList()) {
        Files.copy(file, project.resolve(SAMPLE.relativize(file)));
      }
    }
    return project;
  }

  private String run(int status, Path directory, List<String> command) throws Exception {
    Path log = folder.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder
        .environment()
        .keySet()
        .removeIf(
            name ->
                name.startsWith("DATABRICKS_")
                    || name.startsWith("MAVEN_")
                    || name.startsWith("AWS_"));
    builder.environment().putAll(environment);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    int actual = builder.start().waitFor();
    String output = new String(Files.readAllBytes(log), UTF_8);
    assertThat(actual).as(output).isEqualTo(status);
    return output;
  }

  /**
   * In the line, {@code :goal} and {@code +name=value} are short for the plugin's goals and
   * properties.
   */
  private String maven(int status, Path directory, String line) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(
                        System.getProperty("maven.home"),
                        "bin",
                        File.separatorChar == '/' ? "mvn" : "mvn.cmd")
                    .toString(),
                "-B",
                "-ntp",
                "-nsu",
                "-Dmaven.repo.local=" + Path.of("target", "repository").toAbsolutePath(),
                "-Dmaven.repo.local.tail=" + System.getProperty("shared.repository")));
    Stream.of(line.split(" ", -1))
        .map(
            word ->
                word.replaceFirst("^:", "delta-records:").replaceFirst("^\\+", "-Ddelta-records."))
        .forEach(command::add);
    return run(status, directory, command);
  }

  @Test
  void theGoalsTakeAProjectFromPlanToImport() throws Exception {
    Path project = copy("sample");
    Path plans = Files.createDirectory(project.resolve("plans"));
    Files.writeString(
        plans.resolve("job.json"),
        "[{\"class\": \"org.apache.spark.sql.catalyst.plans.logical.OneRowRelation\", \"num-children\": 0}]");
    String prod = " +target=local:w +catalogs=dev=prod";

    assertThat(
            maven(
                1,
                project,
                ":plan +out=plan.json +failOnChanges +format=markdown +report=report.md" + prod))
        .contains("Changes are pending");
    assertThat(project.resolve("report.md"))
        .content(UTF_8)
        .startsWith("### Plan for 2 tables")
        .contains("prod.sales.orders");
    assertThat(project.resolve("w")).doesNotExist();

    // From another folder, as paths are the project's.
    String output =
        maven(
            0,
            folder,
            "-f sample :apply :verify :snapshot :diagram :lineage :import +plan=plan.json +yes +from=prod.sales +snapshot=s.json +diagram=d.html +diagramJobs=plans +diagramCatalogs=spark_catalog=dev +files=plans/job.json +lineage=out +packageName=com.acme.adopted"
                + prod);
    assertThat(output)
        .contains("2 applied", "→", "Verified 2 tables", "Imported 2 tables")
        .doesNotContain("[WARNING]", "SLF4J", "_delta_log");
    assertThat(project.resolve("d.html"))
        .content(UTF_8)
        .contains("customer_id", "NOTHING WAS CHECKED");
    assertThat(project.resolve("out/job.lineage.json")).content(UTF_8).contains("OneRowRelation");

    assertThat(
            maven(
                1,
                project,
                ":plan :apply +failOnChanges +packages=com.acme.adopted +target=snapshot:s.json"))
        .containsSubsequence("2 unchanged", "can only be planned against");
  }

  @Test
  void theGoalsReachS3() throws Exception {
    S3Server.configure(environment, S3Server.endpoint());
    assertThat(
            maven(
                0,
                copy("sample"),
                ":apply :plan :verify :doctor :snapshot :import +yes +from=dev.sales +packageName=adopted +target="
                    + S3Server.newRoot()))
        .containsSubsequence(
            "2 applied", "2 unchanged", "Verified 2 tables", "Read 2 tables", "Imported 2 tables")
        .doesNotContain("[WARNING]", "SLF4J", S3Server.SECRET_KEY);
  }

  @Test
  void jobsRefuseADropAndAnswerQuestions() throws Exception {
    Path project = copy("sample");
    Files.copy(
        Path.of(System.getProperty("project.root"), "examples/jobs/newsletter.json.gz"),
        Files.createDirectory(project.resolve("jobs")).resolve("newsletter.json.gz"));
    Files.writeString(
        project.resolve("s.json"),
        "{'format_version': 1, 'tables': [{'name': 'dev.shop.customers', 'columns': [{'name': 'full_name', 'type': 'STRING'}]}]}"
            .replace('\'', '"'));

    assertThat(
            maven(
                1,
                project,
                ":impact :plan +jobs=jobs +of=dev.shop.customers.email +target=snapshot:s.json +schemas=sales=shop"))
        .containsSubsequence(
            "dev.marts.newsletter.recipient",
            "Impact on jobs",
            "[ColumnReadByJobs]",
            "-Ddelta-records.allowImpact=dev.shop.customers.");
  }

  @Test
  void aProjectSyncsItsOwnRecordsAndGetsNoLoggingBinding() throws Exception {
    Path project = copy("sample");
    assertThat(
            maven(
                1,
                project,
                DEPENDENCY_PLUGIN
                    + ":build-classpath -Dmdep.outputFile=cp :apply +target=local:warehouse"))
        .contains("-Ddelta-records.yes")
        .doesNotContain("--yes");
    String libraries = Files.readString(project.resolve("cp"));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    assertThat(
            run(
                0,
                project,
                List.of(
                    java,
                    "-cp",
                    "target/classes" + File.pathSeparator + libraries,
                    "com.acme.sales.Main")))
        .contains("2 applied");
    assertThat(project.resolve("warehouse/dev/sales/orders/_delta_log")).isDirectory();

    List<URL> jars = new ArrayList<>();
    for (String jar : libraries.split(File.pathSeparator, -1)) {
      jars.add(Path.of(jar).toUri().toURL());
    }
    try (var loader = new URLClassLoader(jars.toArray(URL[]::new), null)) {
      assertThat(loader.findResource("org/slf4j/Logger.class")).isNotNull();
      assertThat(
              List.of(
                  "META-INF/services/org.slf4j.spi.SLF4JServiceProvider",
                  "org/slf4j/impl/StaticLoggerBinder.class",
                  "META-INF/services/org.apache.logging.log4j.spi.Provider"))
          .allSatisfy(binding -> assertThat(loader.findResource(binding)).isNull());
    }
  }

  @Test
  void theManualNamesEveryGoalAndPropertyAndNoOthers() throws IOException {
    Path docs = Path.of(System.getProperty("project.root"), "docs");
    String page = Files.readString(docs.resolve("reference/maven-plugin.md"));
    String manual = page + Files.readString(docs.resolve("guides/ci.md"));
    String descriptor = Files.readString(Path.of("target/classes/META-INF/maven/plugin.xml"));
    Set<String> goals = found("<goal>(\\w+)<", descriptor);
    Set<String> properties = found("\\$\\{delta-records\\.(\\w+)}", descriptor);
    assertThat(goals).containsAll(found("delta-records:(\\w+)", manual));
    assertThat(properties).containsAll(found("-Ddelta-records\\.(\\w+)", manual));
    assertThat(found("`(\\w+)`", page)).containsAll(goals).containsAll(properties);
    assertThat(Files.readString(SAMPLE.resolve("pom.xml")))
        .containsIgnoringWhitespaces(found("(?s)```xml\n(.*?)```", page).toArray(String[]::new));
  }

  private static Set<String> found(String regex, String text) {
    return Pattern.compile(regex)
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .collect(toSet());
  }
}

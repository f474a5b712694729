package dev.deltarecords.cli;

import static dev.deltarecords.commands.fixtures.Fixtures.EXAMPLES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.commands.fixtures.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
  @TempDir Path folder;

  private Run plan(Object classPath, Object target) {
    return CommandLine.run("plan", "--classpath", classPath, "--target", target);
  }

  @Test
  void usage() {
    assertThat(CommandLine.run().expect(2).err()).contains("Usage:", "snapshot");
    CommandLine.run("plna").refused(2, "Did you mean \"plan\"");
    CommandLine.run("sync").refused(2, "no command sync", "run apply");
    CommandLine.run("apply", "-cp", EXAMPLES, "--target", "local:w", "--dry-run")
        .refused(2, "no option --dry-run", "run plan");
    CommandLine.run("plan").refused(2, "--classpath", "--target", "delta-records plan --help");
    CommandLine.run("plan", "-cp", EXAMPLES, "--target", "local:w", "--fromat=json")
        .refused(2, "Did you mean \"--format\"");
    CommandLine.run("plan", "-cp", EXAMPLES, "--target", "local:w", "--format", "yaml")
        .refused(2, "text, json, markdown");
    CommandLine.run("apply", "-cp", EXAMPLES, "--target", "snapshot:s.json", "--yes")
        .refused(2, "only be planned");
    CommandLine.run("snapshot", "--target", "local:" + folder, "sales")
        .refused(2, "catalog.schema");
    for (String target :
        List.of("warehouse", "local:", "lcoal:w", "jdbc:postgresql://127.0.0.1/x", "")) {
      plan(EXAMPLES, target).refused(2, "local:DIR");
    }
  }

  @Test
  void classPaths() throws IOException {
    String target = "local:" + folder;
    plan(folder, target).refused(1, "without the processor");
    plan(folder.resolve("gone"), target).refused(1, "gone", "does not exist");
    plan(Fixtures.write(folder.resolve("cut.jar"), "PK"), target)
        .refused(1, "cut.jar", "readable jar");
    plan(folder + "/*", target).refused(1, "cut.jar");
    plan("", target).refused(2, "empty");
    CommandLine.run("plan", "-cp", EXAMPLES, "--target", target, "--package", "com.nowhere")
        .refused(1, "com.nowhere", Fixtures.TPCH);
  }

  @Test
  void files() throws IOException {
    Path file = Fixtures.write(folder.resolve("s.json"), "{\"format_version\": 1, \"tables\": [");
    plan(EXAMPLES, "snapshot:" + file).refused(1, "s.json", "cut short");
    plan(EXAMPLES, "snapshot:" + folder).refused(1, "is a folder");
    plan(EXAMPLES, "snapshot:" + folder.resolve("gone")).refused(1, "does not exist");
    plan(EXAMPLES, "local:" + file).refused(1, "is a file");
    Files.writeString(file, "{\"format_version\": 99}");
    plan(EXAMPLES, "snapshot:" + file).refused(1, "version 99");
    CommandLine.run(
            "apply", "-cp", EXAMPLES, "--target", "local:" + folder, "--yes", "--plan", file)
        .refused(1, "s.json", "version 99");
    CommandLine.run("plan", "-cp", EXAMPLES, "--target", "local:" + folder, "--out", folder)
        .refused(1, "is a folder");
    CommandLine.run("snapshot", "--target", "local:" + folder.resolve("gone"), "a.b")
        .refused(1, "does not exist");
    CommandLine.run("snapshot", "--target", "local:" + folder, "--out", file.resolve("x"), "a.b")
        .refused(1, "cannot be written");
    CommandLine.run("import", "--target", "local:" + folder, "--package", "a", "--out", file, "a.b")
        .refused(1, "is a file");
    CommandLine.run(
            "import", "--target", "local:" + folder, "--package", "a.new", "--out", folder, "a.b")
        .refused(2, "package");
    CommandLine.run(
            "import", "--target", "local:" + folder, "--package", "a", "--out", folder, "a.b")
        .refused(1, "no tables in a.b");
    CommandLine.run("diagram", "-cp", EXAMPLES, "--out", folder.resolve("d.png"))
        .refused(2, ".svg");
  }

  @Test
  void debugAddsTheStackTraceOnEitherSideOfTheCommand() {
    Path gone = folder.resolve("gone.json");
    for (Run run :
        List.of(
            CommandLine.run("--debug", "plan", "-cp", EXAMPLES, "--target", "snapshot:" + gone),
            CommandLine.run("plan", "-cp", EXAMPLES, "--target", "snapshot:" + gone, "--debug"))) {
      assertThat(run.expect(1).err())
          .containsSubsequence("does not exist", "\tat dev.deltarecords");
    }
  }

  /** None of these gets as far as a connection. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "plan -cp x --target jdbc:databrick://127.0.0.1:1;PWD=hunter2",
        "plan -cp x --target databricks://127.0.0.1:1;PDW=hunter2",
        "plan -cp x --target local:w --targt=jdbc:databricks://127.0.0.1:1;PWD=hunter2",
        "plan -cp x --target local:w --target jdbc:databricks://127.0.0.1:1;PWD=hunter2",
        "plan -cp x --target jdbc:databricks://127.0.0.1:1;PWD= hunter2",
        "plan -cp --target=jdbc:databricks://127.0.0.1:1;PWD=hunter2",
        "plan -cp jdbc:databricks://127.0.0.1:1;PWD=hunter2 --target local:w",
        "plan -cp jdbc:databricks://127.0.0.1:1;PDW=hunter2 --target local:w",
        "plan -cp x --target local:w --format jdbc:databricks://127.0.0.1:1;OAuth2Secret=hunter2",
        "snapshot --target local:w jdbc:databricks://127.0.0.1:1;PWD=hunter2",
        "lineage jdbc:databricks://127.0.0.1:1;PDW=hunter2",
        "jdbc:databricks://127.0.0.1:1;PWD=hunter2"
      })
  void aMisplacedSecretIsNotRepeated(String line) {
    Run run = CommandLine.run((Object[]) line.split(" ", -1));
    assertThat(run.status()).isPositive();
    assertThat(run.out() + run.err()).contains("error:").doesNotContain("hunter2");
  }

  @Test
  void locationsThatDifferOnlyInCaseAreTwoMappings() {
    Function<String, Run> plan =
        second ->
            CommandLine.run(
                "plan",
                "-cp",
                Fixtures.EXAMPLES,
                "--target",
                "local:" + folder,
                "--location",
                "/a=/x",
                "--without-governance",
                "--location",
                second);
    plan.apply("/A=/y").expect(0);
    assertThat(plan.apply("/a=/y").expect(2).err()).contains("mapped twice");
  }

  @ParameterizedTest
  @ValueSource(strings = {"passengers", "token", "secret", "password", "compass", "pwd"})
  void aNameIsNotTakenForASecret(String schema) throws IOException {
    Path classes =
        Fixtures.compileRecords(
            folder,
            "p",
            "@DeltaTable(catalog = \"dev\", schema = \"" + schema + "\") record Trip(int id) {}");
    String mapped = schema + "_for_pr_1042";
    Path lake = folder.resolve("token=of_appreciation");

    for (String format : List.of("text", "json")) {
      Run run =
          CommandLine.run(
                  "plan",
                  "-cp",
                  classes,
                  "--target",
                  "local:" + lake,
                  "--schema",
                  schema + "=" + mapped,
                  "--format",
                  format)
              .expect(0);

      assertThat(run.out()).contains("dev." + mapped + ".trip").doesNotContain("***");
      assertThat(run.err()).contains(lake.toString());
    }
  }
}

package dev.deltarecords.mavenplugin.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoalTest {
  /** The tests' class path holds all that the plugin depends on, however indirectly. */
  @ParameterizedTest
  @ValueSource(strings = {"picocli", "dev/deltarecords/cli"})
  void thePluginDoesNotBringTheCommandLine(String folder) {
    ClassLoader loader = Goal.class.getClassLoader();

    assertThat(loader.getResource("dev/deltarecords/commands")).isNotNull();
    assertThat(loader.getResource(folder)).isNull();
  }

  @Test
  void everyMojoHasACommand() throws IOException {
    String descriptor = Files.readString(Path.of("target/classes/META-INF/maven/plugin.xml"));

    assertThat(
            Pattern.compile("<implementation>(.*Mojo)<")
                .matcher(descriptor)
                .results()
                .map(found -> found.group(1)))
        .containsExactlyInAnyOrderElementsOf(
            Goal.ALL.stream().map(goal -> goal.parameters().getName()).toList());
  }

  /** Maven hands a goal each file with the project's folder before it. */
  private static File aligned(String written) {
    return new File(new File("").getAbsolutePath(), written);
  }

  private static SnapshotMojo snapshotOf(Path file, String out) {
    SnapshotMojo mojo = new SnapshotMojo();
    mojo.target = "snapshot:" + file;
    mojo.from = List.of("a.b");
    mojo.snapshot = aligned(out);
    return mojo;
  }

  @Test
  void aParameterMayBeAFileUrlButNoOtherUrlAndNoInput(@TempDir Path folder) throws Exception {
    Path live =
        Files.writeString(folder.resolve("live.json"), "{\"format_version\": 1, \"tables\": []}");

    snapshotOf(live, "file://" + folder + "/copy.json").execute();

    assertThat(folder.resolve("copy.json")).isNotEmptyFile();
    assertThatThrownBy(snapshotOf(live, "s3://lake/s.json")::execute)
        .hasMessageContaining("scheme s3");
    assertThatThrownBy(snapshotOf(live, "file://" + live)::execute)
        .hasMessageContaining("is an input");
  }
}

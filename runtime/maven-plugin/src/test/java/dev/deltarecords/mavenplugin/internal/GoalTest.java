package dev.deltarecords.mavenplugin.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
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
}

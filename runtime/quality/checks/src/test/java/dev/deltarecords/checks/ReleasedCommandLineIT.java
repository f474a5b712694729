package dev.deltarecords.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The part of {@link ReleasesTest} that needs the packaged command line. */
class ReleasedCommandLineIT {
  @ParameterizedTest
  @MethodSource("dev.deltarecords.checks.Release#all")
  void everyCommandOptionAndJsonFieldIsStillThere(Release release, @TempDir Path scratch)
      throws Exception {
    assertThat(release.brokenFacts("command-line", scratch)).isEmpty();
  }
}

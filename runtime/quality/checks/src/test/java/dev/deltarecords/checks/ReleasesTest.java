package dev.deltarecords.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds today's code to what each release promised. */
@ParameterizedClass
@MethodSource("dev.deltarecords.checks.Release#all")
class ReleasesTest {
  private final Release release;
  @TempDir Path scratch;

  ReleasesTest(Release release) {
    this.release = release;
  }

  @Test
  void theApiIsCompatible() throws IOException {
    List<Path> jars = new ArrayList<>();
    for (Path module : publishedModules()) {
      jars.add(ApiComparison.jar(module.resolve("target/classes"), scratch));
    }
    assertThat(ApiComparison.breaks(release.recorded().resolve("api.jar"), jars)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "generated-code",
        "snapshot",
        "saved-plan",
        "table-properties",
        "jobs",
        "report",
        "maven-plugin"
      })
  void theRecordedFactsStillHold(String topic) throws Exception {
    assertThat(release.brokenFacts(topic, scratch)).as(topic).isEmpty();
  }

  /**
   * Generated code ends in {@code build()}, so a stricter one would stop shipped jars from loading.
   */
  @Test
  void buildRefusesNothingThatItAccepted() throws Exception {
    URL[] then = {
      release.recorded().resolve("domain.jar").toUri().toURL(),
      getClass().getProtectionDomain().getCodeSource().getLocation()
    };
    try (URLClassLoader loader = new URLClassLoader(then, ClassLoader.getPlatformClassLoader())) {
      IntFunction<?> released =
          (IntFunction<?>)
              loader.loadClass(RandomDeclarations.class.getName()).getConstructor().newInstance();
      List<Integer> accepted =
          IntStream.range(0, 20_000)
              .filter(seed -> released.apply(seed).equals(""))
              .boxed()
              .toList();

      assertThat(accepted).hasSizeBetween(2_000, 18_000);
      assertThat(
              accepted.stream()
                  .map(new RandomDeclarations()::apply)
                  .filter(refusal -> !refusal.isEmpty())
                  .limit(5))
          .isEmpty();
    }
  }

  private static List<Path> publishedModules() throws IOException {
    List<Path> modules =
        new ArrayList<>(
            List.of(Release.ROOT.resolve("annotations"), Release.ROOT.resolve("processor")));
    try (Stream<Path> folders = Files.list(Release.ROOT.resolve("runtime"))) {
      for (Path module : folders.toList()) {
        if (Files.isDirectory(module.resolve("src/main/java"))
            && !Files.readString(module.resolve("pom.xml")).contains("maven.deploy.skip")) {
          modules.add(module);
        }
      }
    }
    return modules;
  }
}

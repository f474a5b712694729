package dev.deltarecords.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * One folder of {@code releases}. Its probe is a program written against that release, which lists
 * facts about a topic. The facts it gave then are recorded, and must still hold.
 */
final class Release {
  static final Path ROOT = Path.of(System.getProperty("project.root"));

  private final Path folder;
  private ClassLoader program;

  private Release(Path folder) {
    this.folder = folder;
  }

  static List<Release> all() throws IOException {
    try (Stream<Path> folders = Files.list(Path.of("releases").toAbsolutePath())) {
      return folders.filter(Files::isDirectory).sorted().map(Release::new).toList();
    }
  }

  Path recorded() {
    return folder.resolve("recorded");
  }

  /** Runs the probe on today's code, and returns each recorded fact that no longer holds. */
  List<String> brokenFacts(String topic, Path scratch) throws Exception {
    Map<?, ?> today =
        (Map<?, ?>)
            program()
                .loadClass("probe.Probe")
                .getMethod("observe", String.class, Path.class, Path.class, Path.class)
                .invoke(null, topic, recorded(), ROOT, scratch);
    List<String> facts = Files.readAllLines(recorded().resolve("facts/" + topic + ".txt"));
    assertThat(facts).isNotEmpty();
    List<String> broken = new ArrayList<>();
    List<String> corrections = Files.readAllLines(folder.resolve("corrections.txt"));
    for (String recorded : facts) {
      String name = recorded.split(" =(?: |$)", 2)[0];
      String fact =
          corrections.stream()
              .filter(line -> line.startsWith(name + " ="))
              .findFirst()
              .orElse(recorded);
      String[] parts = fact.split(" =(?: |$)", 2);
      String now = (String) today.get(parts[0]);
      if (now == null || !holds(parts[0], parts[1], now)) {
        broken.add("\n" + fact + "\n  is now " + (now == null ? "missing" : now));
      }
    }
    return broken;
  }

  /** A command or goal may come to require less, but not more. */
  private static boolean holds(String name, String then, String now) {
    return name.endsWith(" requires")
        ? now.isEmpty() || List.of(then.split(" ")).containsAll(List.of(now.split(" ")))
        : then.equals(now);
  }

  /** Compiles the records, the code that the release generated for them, and the probe. */
  private ClassLoader program() throws IOException {
    if (program == null) {
      Path classes =
          Files.createTempDirectory(Files.createDirectories(Path.of("target/releases")), "classes");
      try (Stream<Path> files = Files.walk(folder)) {
        compile(
            files.filter(file -> file.toString().endsWith(".java")).toList(),
            System.getProperty("java.class.path"),
            classes);
      }
      try (Stream<Path> files = Files.list(recorded().resolve("generated/META-INF/services"))) {
        Path to = Files.createDirectories(classes.resolve("META-INF/services"));
        for (Path file : files.toList()) {
          Files.copy(file, to.resolve(file.getFileName()));
        }
      }
      program =
          new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader());
    }
    return program;
  }

  /** Compiles with no annotation processor. */
  static void compile(List<Path> sources, String classPath, Path classes) {
    String[] arguments =
        Stream.concat(
                Stream.of(
                    "-proc:none", "-encoding", "UTF-8", "-cp", classPath, "-d", classes.toString()),
                sources.stream().map(Path::toString))
            .toArray(String[]::new);
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status = ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments);
    assertThat(status).withFailMessage(() -> errors.toString(UTF_8)).isZero();
  }

  @Override
  public String toString() {
    return folder.getFileName().toString();
  }
}

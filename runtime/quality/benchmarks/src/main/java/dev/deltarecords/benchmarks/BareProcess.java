package dev.deltarecords.benchmarks;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Starts {@link BareCommits} on the tables that delta-rs is given. */
record BareProcess(Path schemas, String classPath) {
  /** Those of the launcher's options that make Java start sooner. */
  private static final List<String> QUICK_START =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xlog:disable");

  /** Takes the result of {@link DeltaRs#metadataIn}. */
  static BareProcess of(Path metadata) throws IOException {
    ObjectMapper json = new ObjectMapper();
    List<String> schemas = new ArrayList<>();
    for (String line : Files.readAllLines(metadata)) {
      schemas.add(json.readTree(line).at("/metaData/schemaString").asText());
    }
    Path folder = Measure.folder();
    return new BareProcess(Files.write(folder.resolve("schemas"), schemas), classPath(folder));
  }

  /** Only jars can be archived, and these are the few that it needs. */
  private static String classPath(Path folder) throws IOException {
    Path root = Path.of(System.getProperty("project.root"));
    String jar = folder.resolve("bare.jar").toString();
    String classes = root.resolve("runtime/quality/benchmarks/target/classes").toString();
    String file = BareCommits.class.getName().replace('.', '/') + ".class";
    Measure.require(
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar, "-C", classes, file)
            == 0,
        "The jar was not made.");
    try (Stream<Path> jars = Files.list(root.resolve("runtime/cli/target/delta-records/lib"))) {
      return Stream.concat(
              Stream.of(jar),
              jars.filter(
                      each ->
                          String.valueOf(each.getFileName()).matches("(delta-.*|jackson|slf4j)-.*"))
                  .map(Path::toString)
                  .sorted())
          .collect(joining(File.pathSeparator));
    }
  }

  /** Returns the process, in a new folder. */
  ProcessBuilder process(List<String> options) throws IOException {
    List<String> command = new ArrayList<>(List.of(Measure.tool("java")));
    command.addAll(options);
    command.addAll(
        List.of(
            "-cp",
            classPath,
            BareCommits.class.getName(),
            schemas.toString(),
            Measure.folder().toString()));
    return new ProcessBuilder(command);
  }

  /** Runs the process as the launcher would. */
  void run(String... more) throws IOException, InterruptedException {
    Measure.finish(
        process(Stream.concat(QUICK_START.stream(), Stream.of(more)).toList())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT));
  }
}

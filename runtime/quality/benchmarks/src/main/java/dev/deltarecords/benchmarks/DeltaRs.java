package dev.deltarecords.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The baseline with no cluster: a Python script on delta-rs. */
record DeltaRs(String python, Path script) {
  static Optional<DeltaRs> find() {
    Path script =
        Path.of(
            System.getProperty("project.root"),
            "runtime/quality/benchmarks/src/main/python/delta_rs.py");
    return Measure.program("python", "a Python that has the package deltalake")
        .map(python -> new DeltaRs(python, script));
  }

  /** Writes the metadata of tables that we have made, one to a line, for the script to make too. */
  static Path metadataIn(Path warehouse) throws IOException {
    List<String> metadata = new ArrayList<>();
    try (Stream<Path> files = Files.walk(warehouse)) {
      for (Path commit : files.filter(file -> file.endsWith("0".repeat(20) + ".json")).toList()) {
        Files.readAllLines(commit).stream()
            .filter(line -> line.startsWith("{\"metaData\""))
            .forEach(metadata::add);
      }
    }
    Measure.require(!metadata.isEmpty(), "No table was created.");
    return Files.write(Measure.folder().resolve("metadata.jsonl"), metadata);
  }

  /** Returns the process for one of the script's jobs, in a new folder. */
  ProcessBuilder process(String job, Path metadata) throws IOException {
    return new ProcessBuilder(
            python, script.toString(), job, metadata.toString(), Measure.folder().toString())
        .inheritIO();
  }
}

package dev.deltarecords.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.deltarecords.lineage.LineageFile;
import dev.deltarecords.lineage.LineageFormat;
import dev.deltarecords.lineage.Lineages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** The valid documents that fuzzing starts from. */
final class Seeds {
  /** Larger plans slow each run down more than they add. */
  private static final int MAX_PLAN_BYTES = 24_000;

  private Seeds() {}

  static List<byte[]> of(Target target) throws IOException {
    Path root = Path.of(System.getProperty("project.root"));
    Path recorded = root.resolve("runtime/quality/checks/releases/0.1.0/recorded");
    return switch (target) {
      case SNAPSHOT -> List.of(Files.readAllBytes(recorded.resolve("snapshot.json")));
      case SAVED_PLAN -> List.of(Files.readAllBytes(recorded.resolve("plan-memory.json")));
      case LINEAGE ->
          plans(
              root.resolve("examples/jobs"), Path.of(System.getProperty("corpora.dir"), "lineage"));
      case JOB -> plans(root.resolve("examples/jobs"));
      case LOG -> List.of(Folders.sampleLog());
      case PARQUET -> List.of(Folders.sampleData());
      default -> lines("/seeds/" + target.label() + ".txt");
    };
  }

  private static List<byte[]> lines(String resource) throws IOException {
    try (InputStream in = requireNonNull(Seeds.class.getResourceAsStream(resource))) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .map(line -> line.getBytes(UTF_8))
          .toList();
    }
  }

  private static List<byte[]> plans(Path... folders) throws IOException {
    List<byte[]> plans = new ArrayList<>();
    for (Path folder : Stream.of(folders).filter(Files::isDirectory).toList()) {
      for (Path file : LineageFile.plansIn(folder)) {
        try (InputStream raw = Files.newInputStream(file);
            InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
          byte[] plan = in.readNBytes(MAX_PLAN_BYTES);
          if (plan.length < MAX_PLAN_BYTES) {
            plans.add(plan);
          }
        }
      }
    }
    // A saved result is valid input too.
    plans.add(Lineages.render(plans.get(0), LineageFormat.JSON).getBytes(UTF_8));
    return plans;
  }
}

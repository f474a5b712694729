package dev.deltarecords.fuzz;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Fuzzes each target in a process of its own, one after another. */
public final class Fuzz {
  private Fuzz() {}

  /** Takes a comma-separated list of targets or "all", the seconds for each, and a work folder. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    List<Target> targets =
        arguments[0].equals("all")
            ? List.of(Target.values())
            : Stream.of(arguments[0].split(",", -1)).map(Target::named).toList();
    boolean clean = true;
    for (Target target : targets) {
      Path folder = Path.of(arguments[2], target.label()).toAbsolutePath();
      clean &= fuzz(target, Integer.parseInt(arguments[1]), folder);
    }
    System.exit(clean ? 0 : 1);
  }

  private static boolean fuzz(Target target, int seconds, Path folder)
      throws IOException, InterruptedException {
    Path corpus = Files.createDirectories(folder.resolve("corpus"));
    List<byte[]> inputs = new Documents(Seeds.of(target)).firstInputs();
    for (int i = 0; i < inputs.size(); i++) {
      Files.write(corpus.resolve("seed-" + i), inputs.get(i));
    }
    Path log = folder.resolve("jazzer.log");
    int status =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx1g",
                "-XX:+UseSerialGC",
                "-XX:-OmitStackTraceInFastThrow",
                "-Dproject.root=" + System.getProperty("project.root"),
                "-Dcorpora.dir=" + System.getProperty("corpora.dir"),
                "-classpath",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + Harness.class.getName(),
                "--target_args=" + target.label(),
                "--instrumentation_includes=dev.deltarecords.**",
                "--custom_hook_includes=dev.deltarecords.**",
                // SQL's regexp functions take a pattern from their author on purpose.
                "--disabled_hooks=com.code_intelligence.jazzer.sanitizers.RegexInjection",
                "--keep_going=20",
                "-max_total_time=" + seconds,
                "-timeout=20",
                corpus.toString())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start()
            .waitFor();
    // Jazzer ends with success when time runs out, even if it went on past some findings.
    List<String> lines = Files.readAllLines(log, StandardCharsets.ISO_8859_1);
    long findings = lines.stream().filter(line -> line.startsWith("== Java Exception")).count();
    String runs =
        lines.stream()
            .filter(line -> line.startsWith("Done "))
            .findFirst()
            .orElse("Ended with status " + status);
    System.out.println(target.label() + ": " + runs + ", " + findings + " findings. See " + log);
    return status == 0 && findings == 0;
  }
}

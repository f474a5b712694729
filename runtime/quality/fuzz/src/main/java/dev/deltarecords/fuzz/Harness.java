package dev.deltarecords.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** What Jazzer calls. It runs in the target's work folder. */
public final class Harness {
  private static Target target = Target.TYPES;
  private static Documents documents = new Documents(List.of());

  private Harness() {}

  /** Takes the name of the target. */
  public static void fuzzerInitialize(String[] arguments) throws IOException {
    target = Target.named(arguments[0]);
    documents = new Documents(Seeds.of(target));
  }

  /** Tries one input. The document of a failure is saved, since an input may be only edits. */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    byte[] document = documents.of(input);
    try {
      target.read(document);
    } catch (RuntimeException | Error finding) {
      int place = Arrays.hashCode(finding.getStackTrace());
      Files.write(Path.of("finding-" + HexFormat.of().toHexDigits(place) + ".txt"), document);
      throw finding;
    }
  }
}

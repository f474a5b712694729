package dev.deltarecords.lineage.internal.io;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Plan files, and the names of the results that are saved beside them. */
public final class PlanFiles {
  private static final Pattern EXTENSION =
      Pattern.compile("(?i)(?<=.)((\\.lineage)?\\.json(\\.gz)?|\\.gz)$");
  private static final Pattern PLAN_NAME =
      Pattern.compile("(?is)[^.].*(?<!\\.lineage|\\.openlineage)\\.json(\\.gz)?");

  private PlanFiles() {}

  /** Whether this names a JSON file, gzipped or not, that is neither hidden nor a saved result. */
  public static boolean isPlan(String name) {
    return PLAN_NAME.matcher(name).matches();
  }

  /** Returns the name without {@code .json} or {@code .json.gz}. */
  public static String stem(String name) {
    return EXTENSION.matcher(name).replaceFirst("");
  }

  /** Returns the name of a plan's result, such as {@code orders.lineage.svg}. */
  public static String resultName(String plan, String extension) {
    return stem(plan) + (extension.startsWith(".openlineage") ? "" : ".lineage") + extension;
  }

  /**
   * Returns one member of the object that wraps the plan in a file; a missing node if it has none.
   */
  public static JsonNode member(Path file, String key) {
    return Json.read(InputDecoder.FOR_PLANS.read(file)).path(key);
  }
}

package dev.deltarecords.lineage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.io.InputDecoder;
import dev.deltarecords.lineage.internal.io.InputException;
import dev.deltarecords.lineage.internal.io.Json;
import dev.deltarecords.lineage.internal.plan.PlanDocument;
import dev.deltarecords.lineage.result.Lineage;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Any accepted form of input, decoded to JSON, with the file to blame for its faults. */
record Input(JsonNode json, @Nullable Path file) {
  private static final InputDecoder DECODER = InputDecoder.FOR_PLANS;

  static Input of(Object input) {
    requireNonNull(input, "input");
    Path file = input instanceof File old ? old.toPath() : input instanceof Path path ? path : null;
    return new Input(
        LineageException.reading(
            file, () -> file == null ? decode(input) : Json.read(DECODER.read(file))),
        file);
  }

  Plan plan() {
    return new Plan(LineageException.reading(file, () -> PlanDocument.of(json)), file);
  }

  /** Analyses a plan, or reads back a saved result. */
  Lineage lineage() {
    JsonNode result = json.has("lineage") ? json.path("lineage") : json;
    if (!result.has("plan_kind")) {
      return plan().analyze();
    }
    try {
      return Lineage.fromMap(Json.map(result));
    } catch (IllegalArgumentException e) {
      throw new LineageException(
          file, "This saved lineage result is malformed. " + e.getMessage(), e);
    }
  }

  private static JsonNode decode(Object input) {
    if (input instanceof byte[] bytes) {
      return Json.read(DECODER.decode(bytes));
    }
    if (input instanceof CharSequence text) {
      return decode(text.toString().getBytes(UTF_8));
    }
    if (input instanceof JsonNode || input instanceof List || input instanceof Map) {
      return Json.tree(input);
    }
    throw new InputException(
        "A "
            + input.getClass().getName()
            + " is not a plan. Pass a Path, JSON text, bytes, or decoded JSON.");
  }
}

package dev.deltarecords.spark;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.apache.spark.sql.execution.QueryExecution;

/**
 * A plan as JSON, wrapped with the names that {@code toJSON} loses.
 *
 * @param name the file's name, which is the same for every run of the query
 */
record RecordedPlan(String name, String json) {
  private static final int MOST_NAME_CHARACTERS = 100;

  /** Returns nothing for a query that touches no table, or that Delta runs for itself. */
  static Optional<RecordedPlan> of(String action, QueryExecution execution) throws IOException {
    if (action.equals("deltaTransactionalWrite")) {
      return Optional.empty();
    }
    LikeEscapes escapes = new LikeEscapes();
    PlanTables tables =
        new PlanTables(execution.sparkSession(), execution.analyzed(), escapes::visit);
    if (!tables.isUsersJob()) {
      return Optional.empty();
    }
    String plan = escapes.restoreIn(execution.analyzed().toJSON());
    ObjectNode wrapper = JsonNodeFactory.instance.objectNode();
    wrapper.putRawValue("plan", new RawValue(plan));
    wrapper.put("target", tables.target().orElse(null));
    ObjectNode relations = wrapper.putObject("relations");
    tables.relations().forEach((id, table) -> relations.put(id.toString(), table));

    String label =
        tables
            .target()
            .map(table -> table.replace("`", "").replaceAll("[^A-Za-z0-9._-]+", "_"))
            .orElse("query");
    String names = tables.target() + " " + tables.relations().values();
    return Optional.of(
        new RecordedPlan(
            label.substring(0, Math.min(label.length(), MOST_NAME_CHARACTERS))
                + "-"
                + PlanFingerprint.of(plan, names)
                + ".json",
            wrapper.toString()));
  }

  /**
   * A file that is already there gets a new time, so that retired jobs can be told by their age.
   */
  void saveIn(Path folder) throws IOException {
    Path file = Files.createDirectories(folder).resolve(name);
    if (Files.exists(file)) {
      Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
      return;
    }
    Path draft = folder.resolve("." + UUID.randomUUID() + ".tmp");
    try {
      Files.move(Files.writeString(draft, json), file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}

package dev.deltarecords.lineage.internal.analysis.value;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A base column, or a struct field at some depth in it.
 *
 * @param source the column's number in {@code Origins}
 * @param path the names of the fields; an array or a map on the way adds none
 * @param type takes no part in equality
 */
public record Part(int source, List<String> path, JsonNode type) {
  /** Returns a field of the struct that this is or holds, if there is exactly one such struct. */
  @Nullable Part field(int ordinal) {
    JsonNode struct = type;
    // A map's keys are needed whole to look anything up, and a path could not tell them apart.
    while (Types.isKnown(Types.item(struct)) && !Types.key(struct).isObject()) {
      struct = Types.item(struct);
    }
    JsonNode field = struct.path("fields").path(ordinal);
    return field.isObject()
        ? new Part(
            source,
            Stream.concat(path.stream(), Stream.of(field.path("name").asText())).toList(),
            field.path("type"))
        : null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Part part && source == part.source && path.equals(part.path);
  }

  @Override
  public int hashCode() {
    return 31 * source + path.hashCode();
  }
}

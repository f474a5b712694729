package dev.deltarecords.lineage.internal.plan;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** The identity of a column: a number that is unique within one JVM. */
public record ExprId(long id, String jvm) {
  /** Stands in for a column that has no identity, as in a plan that was not analysed. */
  public static final ExprId NONE = new ExprId(-1, "");

  /** Reads an {@code exprId} object. */
  public static ExprId of(JsonNode json) {
    return json.isObject()
        ? new ExprId(json.path("id").asLong(), json.path("jvmId").asText())
        : NONE;
  }

  // Written out because lookups are the analyser's inner loop, and the JVM rarely differs.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ExprId that && id == that.id && jvm.equals(that.jvm);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(id);
  }
}

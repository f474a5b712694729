package dev.deltarecords.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * Tells one query from another by the shape of its plan. Ids differ from run to run, and literals,
 * such as the day to load, do not change which columns a query uses; so neither counts.
 */
final class PlanFingerprint {
  private static final JsonFactory JSON = new JsonFactory();
  private static final Set<String> TELLING =
      Set.of(
          "class",
          "product-class",
          "object",
          "num-children",
          "name",
          "ordinal",
          "table",
          "database",
          "catalog",
          "targetColNameParts",
          "isByName");

  private PlanFingerprint() {}

  static String of(String planJson, String tableNames) throws IOException {
    StringBuilder shape = new StringBuilder(tableNames);
    Map<String, Integer> ids = new HashMap<>();
    String nodeClass = "";
    try (JsonParser parser = JSON.createParser(planJson)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        String field = token.isScalarValue() ? requireNonNullElse(parser.currentName(), "") : "";
        nodeClass = field.equals("class") ? parser.getText() : nodeClass;
        // Spark numbers the names of lambda variables anew in each run.
        boolean numberedName = field.equals("name") && nodeClass.endsWith("LambdaVariable");
        if (field.equals("id")
            && "exprId".equals(parser.getParsingContext().getParent().getCurrentName())) {
          shape.append('#').append(ids.computeIfAbsent(parser.getText(), id -> ids.size()));
        } else if (TELLING.contains(field) && !numberedName) {
          shape.append('|').append(parser.getText());
        }
      }
    }
    return UUID.nameUUIDFromBytes(shape.toString().getBytes(UTF_8))
        .toString()
        .replace("-", "")
        .substring(0, 12);
  }
}

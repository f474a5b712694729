package dev.deltarecords.spark;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ILike;
import org.apache.spark.sql.catalyst.expressions.Like;

/** The {@code ESCAPE} characters of a live plan, each of which {@code toJSON} writes as null. */
final class LikeEscapes {
  private static final String LOST = "\"escapeChar\":null";

  /** By the JSON of the LIKE. The longest is first, since an outer one's holds an inner one's. */
  private final Map<String, Set<Character>> escapes =
      new TreeMap<>(
          Comparator.comparingInt(String::length)
              .reversed()
              .thenComparing(Comparator.naturalOrder()));

  void visit(Object part) {
    if (part instanceof Like like) {
      add(like, like.escapeChar());
    } else if (part instanceof ILike like) {
      add(like, like.escapeChar());
    }
  }

  /** An expression's nodes appear in the plan's JSON just as in its own, less the brackets. */
  private void add(Expression like, char escape) {
    String json = like.toJSON();
    escapes
        .computeIfAbsent(json.substring(1, json.length() - 1), unused -> new HashSet<>())
        .add(escape);
  }

  /**
   * LIKEs that differ only in their escape cannot be told apart in the JSON, and stay as they are.
   */
  String restoreIn(String planJson) {
    String restored = planJson;
    for (Map.Entry<String, Set<Character>> like : escapes.entrySet()) {
      char escape = like.getValue().iterator().next();
      if (like.getValue().size() == 1 && escape != '\\') {
        String field = "\"escapeChar\":" + new TextNode(String.valueOf(escape));
        restored =
            restored.replace(
                like.getKey(), like.getKey().replaceFirst(LOST, Matcher.quoteReplacement(field)));
      }
    }
    return restored;
  }
}

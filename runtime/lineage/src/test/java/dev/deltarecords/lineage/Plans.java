package dev.deltarecords.lineage;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Plans written by hand, for shapes and names that a session would not give. */
final class Plans {
  static final String HOSTILE = "a<b>\"c\" & 'd' </script><script>alert(1)</script> ]]> \\N --> 名前";

  private Plans() {}

  static Map<String, Object> node(String name, int children, Object... fields) {
    Map<String, Object> node = new LinkedHashMap<>();
    node.put("class", "org.apache.spark.sql.catalyst." + name);
    node.put("num-children", children);
    for (int i = 0; i + 1 < fields.length; i += 2) {
      node.put((String) fields[i], fields[i + 1]);
    }
    return node;
  }

  static List<Object> attribute(int id, String name) {
    return List.of(
        node(
            "expressions.AttributeReference",
            0,
            "name",
            name,
            "dataType",
            "long",
            "exprId",
            Map.of("id", id, "jvmId", "j")));
  }

  static Map<String, Object> table(String name, List<?>... attributes) {
    return node(
        "LogicalRelation",
        0,
        "output",
        List.of(attributes),
        "catalogTable",
        Map.of("identifier", Map.of("database", "db", "table", name)));
  }

  static Map<String, Object> project(List<?>... expressions) {
    return node("Project", 1, "projectList", List.of(expressions));
  }

  /** {@code SELECT column FROM db.table}. */
  static List<Object> select(String table, String column) {
    return List.of(project(attribute(1, column)), table(table, attribute(1, column)));
  }

  static String json(Object plan) {
    return new ObjectMapper().valueToTree(plan).toString();
  }
}

package dev.deltarecords.lineage.internal.plan;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.deltarecords.lineage.internal.io.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A plan node or an expression. Spark dumps a tree as a flat array in pre-order; a field holds
 * either an index into the children or another such array, which is decoded when asked for.
 */
public final class Node {
  private final JsonNode json;
  private final String className;
  private final String name;
  private final int childCount;
  private final List<Node> children;

  private Node(JsonNode json) {
    JsonNode type = json.path("class");
    JsonNode count = json.path("num-children");
    if (!type.isTextual() || !count.isIntegralNumber() || count.asInt() < 0) {
      throw new InputException(
          "This is not a Catalyst plan: a node lacks \"class\" or \"num-children\". "
              + PlanDocument.HOW_TO_DUMP);
    }
    this.json = json;
    this.className = type.asText();
    this.name = shortName(className);
    this.childCount = count.asInt();
    this.children = childCount == 0 ? List.of() : new ArrayList<>(2);
  }

  /** Decodes a flat array of nodes, or a single node, and returns the root. */
  public static Node tree(JsonNode nodes) {
    if (!nodes.isArray()) {
      return tree(JsonNodeFactory.instance.arrayNode().add(nodes));
    }
    Node root = new Node(nodes.path(0));
    if (nodes.size() == 1 && root.childCount == 0) {
      return root;
    }
    Deque<Node> open = new ArrayDeque<>();
    for (int i = 0; i < nodes.size(); i++) {
      Node node = i == 0 ? root : new Node(nodes.get(i));
      if (i > 0) {
        Node parent = open.peek();
        if (parent == null) {
          throw new InputException(
              "The plan is malformed: "
                  + node.name
                  + " follows the end of the tree under "
                  + root.name
                  + ".");
        }
        parent.children.add(node);
        if (parent.children.size() == parent.childCount) {
          open.pop();
        }
      }
      if (node.childCount > 0) {
        open.push(node);
      }
    }
    Node unfinished = open.peek();
    if (unfinished != null) {
      throw new InputException(
          "The plan is truncated: "
              + unfinished.name
              + " has "
              + unfinished.children.size()
              + " of its "
              + unfinished.childCount
              + " children. Dump it again.");
    }
    return root;
  }

  /** Decodes an array of trees. */
  public static List<Node> trees(JsonNode array) {
    List<Node> trees = new ArrayList<>(array.size());
    array.forEach(tree -> trees.add(tree(tree)));
    return trees;
  }

  /** Returns the class name without its package, or the {@code $} of a Scala object. */
  public String name() {
    return name;
  }

  /** Returns whether this is the short class name. */
  public boolean is(String shortName) {
    return name.equals(shortName);
  }

  /** Returns the full class name. */
  public String className() {
    return className;
  }

  /** Returns whether this is an expression rather than a plan node. */
  public boolean isExpression() {
    return className.contains(".expressions.") || is("UnresolvedAttribute");
  }

  /** Returns the children in order. */
  public List<Node> children() {
    return children;
  }

  /** Returns this node and all below it, in pre-order. */
  public List<Node> subtree() {
    List<Node> nodes = new ArrayList<>();
    Deque<Node> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      Node next = pending.pop();
      nodes.add(next);
      for (int i = next.children.size() - 1; i >= 0; i--) {
        pending.push(next.children.get(i));
      }
    }
    return nodes;
  }

  /** Returns a child that the node must have. */
  public Node child(int index) {
    if (index < 0 || index >= children.size()) {
      throw malformed("child " + (index + 1));
    }
    return children.get(index);
  }

  /** Checks that the node has at least so many children. */
  public void requireChildren(int count) {
    if (children.size() < count) {
      throw malformed("child " + count);
    }
  }

  /** Returns a field as it was dumped, or a missing node. */
  public JsonNode field(String field) {
    return json.path(field);
  }

  /** Returns a field's text, or nothing if it is absent or null. */
  public String text(String field) {
    return json.path(field).asText("");
  }

  /** Returns whether a field is true. */
  public boolean flag(String field) {
    return json.path(field).asBoolean();
  }

  /** Returns the identity that this attribute or alias has. */
  public ExprId id() {
    return ExprId.of(json.path("exprId"));
  }

  /** Returns the short class name of the Scala object or case class in a field. */
  public String constant(String field) {
    JsonNode value = json.path(field);
    return shortName(value.path(value.has("object") ? "object" : "product-class").asText());
  }

  /** Returns the items of a list of strings, which Spark dumps as one string: {@code [a, b]}. */
  public static List<String> strings(JsonNode value) {
    if (value.isArray()) {
      List<String> items = new ArrayList<>();
      value.forEach(item -> items.add(item.asText()));
      return items;
    }
    String text = value.asText("");
    return text.length() <= 2
        ? List.of()
        : List.of(text.substring(1, text.length() - 1).split(", ", -1));
  }

  /** Returns the tree in the first of these fields that holds one, as a child or nested. */
  public @Nullable Node find(String... fields) {
    for (String field : fields) {
      JsonNode value = json.path(field);
      if (value.isIntegralNumber()) {
        return child(value.asInt());
      }
      if (isTree(value)) {
        return tree(value);
      }
    }
    return null;
  }

  /** Like {@link #find}, for a tree that the node must have. */
  public Node get(String... fields) {
    Node found = find(fields);
    if (found == null) {
      throw malformed("\"" + fields[0] + "\"");
    }
    return found;
  }

  /** Returns the nested trees of a list that the node must have. */
  public List<Node> list(String field) {
    if (!json.path(field).isArray()) {
      throw malformed("\"" + field + "\"");
    }
    return trees(json.path(field));
  }

  /** Returns the nested trees in a field, however they are wrapped; none if it is absent. */
  public List<Node> nested(String field) {
    List<Node> found = new ArrayList<>();
    collect(json.path(field), found);
    return found;
  }

  /** Returns the nested trees in all fields. */
  public List<Node> nested() {
    List<Node> found = new ArrayList<>();
    collect(json, found);
    return found;
  }

  private static void collect(JsonNode value, List<Node> found) {
    if (isTree(value)) {
      found.add(tree(value));
    } else {
      for (JsonNode part : value) {
        collect(part, found);
      }
    }
  }

  private static boolean isTree(JsonNode value) {
    return value.isArray() && value.path(0).has("num-children");
  }

  private InputException malformed(String missing) {
    return new InputException(
        "The plan is malformed: " + name + " has no " + missing + ". Dump it again.");
  }

  private static String shortName(String className) {
    int end = className.endsWith("$") ? className.length() - 1 : className.length();
    int start = className.lastIndexOf('.') + 1;
    int inner = className.indexOf('$', start);
    if (inner >= 0 && inner < end) {
      start = className.lastIndexOf('$', end - 1) + 1;
    }
    return className.substring(start, end);
  }
}

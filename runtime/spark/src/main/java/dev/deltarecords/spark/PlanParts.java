package dev.deltarecords.spark;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.trees.Origin;
import org.apache.spark.sql.catalyst.trees.TreeNode;
import org.jspecify.annotations.Nullable;
import scala.Product;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Takes live plans apart. Delta's classes are met by name, since Databricks Runtime has its own.
 */
final class PlanParts {
  private PlanParts() {}

  /**
   * Returns every node and expression of a plan, outermost first. Subqueries and the inputs of
   * commands are fields rather than children, so this walks every field.
   */
  static List<TreeNode<?>> of(TreeNode<?> root) {
    List<TreeNode<?>> parts = new ArrayList<>();
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Object next = pending.remove();
      if (seen.add(next)) {
        if (next instanceof TreeNode<?> node) {
          parts.add(node);
        }
        inside(next)
            .forEachRemaining(
                part ->
                    Optional.ofNullable(part)
                        .filter(PlanParts::mayHoldPlans)
                        .ifPresent(pending::add));
      }
    }
    return parts;
  }

  /** Returns the parts of one class. */
  static <T> List<T> of(TreeNode<?> root, Class<T> kind) {
    return of(root).stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Returns what the named fields of a node hold of one class, also in a list or an option. */
  static <T> List<T> fields(Product node, Class<T> kind, String names) {
    return IntStream.range(0, node.productArity())
        .filter(i -> node.productElementName(i).matches(names))
        .mapToObj(node::productElement)
        .flatMap(PlanParts::unwrapped)
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  static List<Attribute> output(LogicalPlan plan) {
    return Scala.list(plan.output());
  }

  /** Whether Spark noted a place in SQL or in code for an expression, besides that of its node. */
  static boolean hasOwnOrigin(TreeNode<?> expression, TreeNode<?> node) {
    return isKnown(expression.origin()) && !isSame(expression.origin(), node.origin());
  }

  static boolean isKnown(Origin origin) {
    return origin.startIndex().isDefined() || origin.stackTrace().isDefined();
  }

  static boolean isSame(Origin one, Origin other) {
    return one.startIndex().equals(other.startIndex())
        && one.stopIndex().equals(other.stopIndex())
        && one.sqlText().equals(other.sqlText())
        && one.stackTrace().equals(other.stackTrace());
  }

  /** Returns an expression without the aliases, and the casts that change nothing, around it. */
  static Expression bare(Expression expression) {
    boolean wraps =
        expression instanceof Alias
            || expression.nodeName().matches("AssertNotNull|KnownNotNull|KnownNullable")
            || (expression instanceof Cast cast
                && cast.dataType().sameType(cast.child().dataType()));
    return wraps ? bare(expression.children().head()) : expression;
  }

  private static Stream<?> unwrapped(@Nullable Object value) {
    if (value instanceof scala.collection.Seq<?> items) {
      return Scala.list(items).stream();
    }
    return value instanceof scala.Option<?> option
        ? Scala.optional(option).stream()
        : Stream.ofNullable(value);
  }

  private static boolean mayHoldPlans(Object value) {
    return value instanceof TreeNode
        || value instanceof scala.collection.Seq
        || value instanceof scala.Option
        || value instanceof scala.Tuple2;
  }

  private static Iterator<?> inside(Object value) {
    if (value instanceof scala.collection.Seq<?> items) {
      // Rows of data can be many, and hold no plans.
      return items.isEmpty() || !mayHoldPlans(items.head())
          ? Collections.emptyIterator()
          : CollectionConverters.asJava(items.iterator());
    }
    return CollectionConverters.asJava(((Product) value).productIterator());
  }
}

package dev.deltarecords.spark;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.analysis.UnresolvedAttribute;
import org.apache.spark.sql.catalyst.analysis.UnresolvedStarBase;
import org.apache.spark.sql.catalyst.analysis.UnresolvedStarExceptOrReplace;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.package$;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.catalyst.trees.Origin;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Finds the names that SQL spells out. Analysis expands stars, and forgets the names in {@code
 * EXCEPT}, so the text is parsed again. A node of the parsed plan covers the same stretch of text
 * as the nodes that analysis made of it.
 */
final class SqlMentions {
  private final SparkSession spark;
  private final Map<String, List<LogicalPlan>> parsed = new HashMap<>();

  SqlMentions(SparkSession spark) {
    this.spark = spark;
  }

  static boolean isFromSql(LogicalPlan node) {
    return node.origin().startIndex().isDefined();
  }

  /** Returns what a projection names. If its text cannot be found, that is all that it lists. */
  List<Mention> of(Project project) {
    List<Expression> items = Scala.list(project.expressions());
    List<LogicalPlan> written = written(project);
    List<Expression> parts =
        written.stream().flatMap(SqlMentions::selected).flatMap(SqlMentions::parts).toList();
    if (written.isEmpty()
        || parts.stream().anyMatch(part -> part.nodeName().endsWith("UnresolvedIdentifier"))) {
      return items.stream().map(item -> Mention.of(item, project)).toList();
    }
    List<Mention> mentions = new ArrayList<>();
    for (Expression part : parts) {
      for (List<String> name : names(part)) {
        mentions.addAll(resolve(name, project.child(), part.origin()));
      }
    }
    items.forEach(item -> addComputed(item, project, mentions));
    return mentions;
  }

  /** Returns the names that a star leaves out, in a filter or an aggregate. */
  List<Mention> excepted(LogicalPlan node) {
    List<Mention> mentions = new ArrayList<>();
    written(node).stream()
        .flatMap(parsed -> Scala.list(parsed.expressions()).stream())
        .flatMap(SqlMentions::parts)
        .filter(UnresolvedStarExceptOrReplace.class::isInstance)
        .forEach(
            star -> {
              for (LogicalPlan child : Scala.list(node.children())) {
                names(star).forEach(name -> mentions.addAll(resolve(name, child, star.origin())));
              }
            });
    return mentions;
  }

  Expression expression(String text) {
    return (Expression) Scala.call(spark.sessionState().sqlParser(), "parseExpression", text);
  }

  /** Returns the nodes of the parsed text that a node came from. */
  List<LogicalPlan> written(LogicalPlan node) {
    Origin origin = node.origin();
    return Scala.optional(origin.sqlText()).stream()
        .flatMap(text -> parsed.computeIfAbsent(text, this::parse).stream())
        .filter(
            candidate ->
                candidate.origin().startIndex().equals(origin.startIndex())
                    && candidate.origin().stopIndex().equals(origin.stopIndex()))
        .toList();
  }

  /** Returns what a name stands for among a plan's columns; nothing if it is not one of them. */
  List<Mention> resolve(List<String> name, LogicalPlan plan, Origin where) {
    try {
      return Scala.optional(
              package$.MODULE$.AttributeSeq(plan.output())
                  .resolve(
                      CollectionConverters.asScala(name).toList(),
                      spark.sessionState().conf().resolver()))
          .map(found -> new Mention((Expression) found, where))
          .stream()
          .toList();
    } catch (Exception e) {
      // The name is ambiguous here, or has no such field.
      return PlanParts.output(plan).stream()
          .filter(column -> name.stream().anyMatch(column.name()::equalsIgnoreCase))
          .map(column -> new Mention(column, where))
          .toList();
    }
  }

  private List<LogicalPlan> parse(String text) {
    try {
      return PlanParts.of(spark.sessionState().sqlParser().parsePlan(text), LogicalPlan.class)
          .stream()
          .flatMap(SqlMentions::withDefinitions)
          .toList();
    } catch (Exception e) {
      // Not a statement, such as the body of a function.
      return List.of();
    }
  }

  /** WITH keeps its definitions in a kind of tuple that differs between versions of Spark. */
  private static Stream<LogicalPlan> withDefinitions(LogicalPlan node) {
    return Stream.concat(
        Stream.of(node),
        Scala.list(node.innerChildren()).stream()
            .filter(inner -> node.nodeName().equals("UnresolvedWith"))
            .flatMap(inner -> PlanParts.of(inner, LogicalPlan.class).stream())
            .flatMap(SqlMentions::withDefinitions));
  }

  /**
   * Returns the select lists of a query. To sort by a column that is not selected, Spark rebuilds
   * the projection and gives it the place of the ORDER BY, so this also looks below a node.
   */
  private static Stream<Expression> selected(LogicalPlan node) {
    boolean ends = node.children().size() != 1 || node.nodeName().contains("Subquery");
    return Stream.concat(
        PlanParts.fields(node, Expression.class, "projectList|aggregateExpressions").stream(),
        ends ? Stream.empty() : selected(node.children().head()));
  }

  private static Stream<Expression> parts(Expression expression) {
    return Stream.concat(
        Stream.of(expression),
        Scala.list(expression.children()).stream().flatMap(SqlMentions::parts));
  }

  private static List<List<String>> names(Expression part) {
    if (part instanceof UnresolvedAttribute attribute) {
      return List.of(Scala.list(attribute.nameParts()));
    }
    if (!(part instanceof UnresolvedStarBase star)) {
      return List.of();
    }
    List<String> target = star.target().isDefined() ? Scala.list(star.target().get()) : List.of();
    List<List<String>> names = new ArrayList<>(target.isEmpty() ? List.of() : List.of(target));
    if (star instanceof UnresolvedStarExceptOrReplace except) {
      for (scala.collection.immutable.Seq<String> left : Scala.list(except.excepts())) {
        names.add(Scala.list(left));
        names.add(Stream.concat(target.stream(), Scala.list(left).stream()).toList());
      }
    }
    return names;
  }

  /** What a star stands for has the origin of its node, and what the user wrote has its own. */
  private static void addComputed(Expression item, Project project, List<Mention> mentions) {
    if (item instanceof Attribute) {
      return;
    }
    if (PlanParts.hasOwnOrigin(item, project)) {
      mentions.add(Mention.of(item, project));
    } else {
      Scala.list(item.children()).forEach(child -> addComputed(child, project, mentions));
    }
  }
}

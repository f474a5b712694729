package dev.deltarecords.spark;

import dev.deltarecords.spark.Need.Reason;
import dev.deltarecords.spark.Needs.Demand;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.CreateNamedStruct;
import org.apache.spark.sql.catalyst.expressions.ExplodeBase;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.SubqueryExpression;
import org.apache.spark.sql.catalyst.expressions.UpdateFields;
import org.apache.spark.sql.catalyst.expressions.WithField;
import org.apache.spark.sql.catalyst.plans.logical.CTERelationDef;
import org.apache.spark.sql.catalyst.plans.logical.CTERelationRef;
import org.apache.spark.sql.catalyst.plans.logical.Command;
import org.apache.spark.sql.catalyst.plans.logical.Distinct;
import org.apache.spark.sql.catalyst.plans.logical.Expand;
import org.apache.spark.sql.catalyst.plans.logical.Generate;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.catalyst.plans.logical.SetOperation;
import org.apache.spark.sql.catalyst.plans.logical.Union;
import org.apache.spark.sql.catalyst.plans.logical.UnionLoop;
import org.apache.spark.sql.catalyst.plans.logical.View;
import org.apache.spark.sql.catalyst.trees.Origin;
import org.apache.spark.sql.types.StructField;

/**
 * Works out which columns a live plan cannot do without. Whatever a node refers to counts as named
 * by the user, except where a rule here knows that Spark listed it.
 */
final class PlanNeeds {
  /** Fields in which typed operations list all of their input, whatever their class has. */
  private static final String ALL_OF_INPUT =
      "dataAttributes|leftAttr|rightAttr|initialStateDataAttrs";

  /** A step of a DataFrame, and the columns that it drops or replaces if they are there. */
  private record Removal(Project step, List<Attribute> columns) {}

  private final Needs needs = new Needs();
  private final List<Removal> removals = new ArrayList<>();
  private final PlanTables tables;
  private final StepCopies copies;
  private final SqlMentions sql;
  private final FrameMentions.Caller caller;
  private final CommandNeeds commands;

  /** The projections that Spark made, so that listing a column in them is no mention of it. */
  private final Set<LogicalPlan> automatic = Collections.newSetFromMap(new IdentityHashMap<>());

  private PlanNeeds(SparkSession spark, LogicalPlan root, PlanTables tables, CallSite site) {
    this.tables = tables;
    this.copies = new StepCopies(root, tables);
    this.sql = new SqlMentions(spark);
    this.caller =
        new FrameMentions.Caller(
            Stream.of(
                    "spark.sql.dataFrameQueryContext.enabled",
                    "spark.sql.analyzer.failAmbiguousSelfJoin")
                .allMatch(setting -> Boolean.parseBoolean(spark.conf().get(setting, "true"))),
            site.isJava());
    this.commands = new CommandNeeds(tables, needs, sql, site);
  }

  /** Returns the needs of a plan, each with its place in SQL or code. */
  static Map<Need, Origin> of(
      SparkSession spark, LogicalPlan root, PlanTables tables, CallSite site) {
    PlanNeeds plan = new PlanNeeds(spark, root, tables, site);
    List<LogicalPlan> nodes = new ArrayList<>(PlanParts.of(root, LogicalPlan.class));
    PlanParts.of(root, Alias.class)
        .forEach(alias -> plan.needs.define(alias.exprId(), valueOf(alias)));
    nodes.forEach(node -> plan.define(node, nodes));
    // The first place that needs a column is kept, and the innermost is the one that names it.
    Collections.reverse(nodes);
    nodes.forEach(plan::visit);
    plan.commands.finish(root);
    plan.removals.forEach(plan::visitRemoval);
    return plan.needs.found();
  }

  /** A column with its nulls filled is still that column: it goes when the column does. */
  private static Expression valueOf(Alias alias) {
    List<Attribute> filled =
        FrameMentions.isFill(alias) ? PlanParts.of(alias, Attribute.class) : List.of();
    return filled.isEmpty() ? alias.child() : filled.get(0);
  }

  private void define(LogicalPlan node, List<LogicalPlan> all) {
    tables
        .nameOf(node)
        .ifPresent(
            table -> PlanParts.output(node).forEach(column -> needs.defineColumn(table, column)));
    if (node instanceof CTERelationRef reference) {
      all.stream()
          .filter(other -> other instanceof CTERelationDef cte && cte.id() == reference.cteId())
          .forEach(cte -> defineByPosition(node, cte));
    } else if (node instanceof UnionLoop loop) {
      defineByPosition(node, loop.anchor());
    } else if (node instanceof Generate generate) {
      defineGenerated(generate);
    } else if (node instanceof View view
        && view.child() instanceof Project list
        && isOfView(list, view)) {
      automatic.add(list);
    } else if (node instanceof Expand expand && isGrouping(expand)) {
      automatic.add(expand.child());
    }
    Scala.list(node.children()).stream()
        .filter(child -> child instanceof Project && FrameMentions.isHelper(child, node))
        .forEach(automatic::add);
    if (node instanceof Project project && SqlMentions.isFromSql(project) && renamesAll(project)) {
      Scala.list(project.projectList()).forEach(alias -> needs.takenByPosition(alias.exprId()));
    }
  }

  private void defineByPosition(LogicalPlan node, LogicalPlan source) {
    List<Attribute> own = PlanParts.output(node);
    List<Attribute> given = PlanParts.output(source);
    for (int i = 0; i < Math.min(own.size(), given.size()); i++) {
      needs.define(own.get(i).exprId(), given.get(i));
    }
  }

  private void defineGenerated(Generate generate) {
    List<Attribute> made = Scala.list(generate.generatorOutput());
    exploded(generate)
        .ifPresent(
            items -> {
              List<StructField> steps = Needs.inside(items.dataType());
              // posexplode puts the position first.
              int first = made.size() - steps.size();
              for (int i = 0; i < steps.size(); i++) {
                needs.define(made.get(first + i).exprId(), items, steps.get(i).name());
              }
            });
  }

  private static Optional<Expression> exploded(Generate generate) {
    return generate.generator() instanceof ExplodeBase explode
        ? Optional.of(explode.child())
        : Optional.empty();
  }

  private void visit(LogicalPlan node) {
    List<Expression> expressions = Scala.list(node.expressions());
    if (node instanceof Command) {
      commands.visit(node);
    } else if (node instanceof Project project) {
      visitProjection(project);
    } else if (node instanceof View view) {
      visitView(view);
    } else if (node instanceof Union || node instanceof SetOperation || node instanceof UnionLoop) {
      visitBranches(node);
    } else if (node instanceof Distinct) {
      needs.readAll(node, Reason.COMPARED, node);
    } else if (node instanceof Generate generate && exploded(generate).isPresent()) {
      name(Mention.of(exploded(generate).get(), node));
    } else if (node instanceof Expand expand) {
      visitExpand(expand);
    } else if (node.nodeName().equals("ScriptTransformation")) {
      needs.readAll(node.children().head(), Reason.POSITION, node);
    } else if (node.children().nonEmpty()) {
      Set<Expression> listed =
          new HashSet<>(PlanParts.fields(node, Expression.class, ALL_OF_INPUT));
      PlanParts.fields(node, Expression.class, "\\w*[gG]roup\\w*").forEach(listed::remove);
      expressions.stream()
          .filter(value -> !listed.contains(value))
          .forEach(value -> needs.use(value, node));
      sql.excepted(node).forEach(this::name);
    }
    expressions.forEach(expression -> visitInside(expression, node));
  }

  private void visitExpand(Expand expand) {
    // Grouping sets have an alias of each key below, also of one that is in no set.
    if (expand.child() instanceof Project keys && !FrameMentions.isStep(keys)) {
      Scala.list(keys.expressions()).stream()
          .filter(Alias.class::isInstance)
          .forEach(key -> name(Mention.of(key, expand)));
    }
    // A DataFrame's unpivot names the columns that it keeps. SQL's keeps whatever is left.
    boolean namesKept =
        !SqlMentions.isFromSql(expand)
            && !isGrouping(expand)
            && (FrameMentions.isStep(expand) || !caller.leavesTraces());
    for (Expression value : Scala.list(expand.expressions())) {
      if (!(value instanceof Attribute kept && expand.outputSet().contains(kept))) {
        needs.use(value, expand);
      } else if (namesKept) {
        name(Mention.of(value, expand));
      }
    }
  }

  private static boolean isGrouping(Expand expand) {
    return PlanParts.output(expand).stream()
        .anyMatch(column -> column.name().equals("spark_grouping_id"));
  }

  private void visitProjection(Project project) {
    List<Mention> mentions;
    if (automatic.contains(project)) {
      mentions =
          Scala.list(project.expressions()).stream()
              .filter(
                  item ->
                      !(PlanParts.bare(item) instanceof Attribute)
                          && PlanParts.hasOwnOrigin(item, project))
              .map(item -> Mention.of(item, project))
              .toList();
    } else {
      if (SqlMentions.isFromSql(project)) {
        mentions = sql.of(project);
      } else {
        FrameMentions step = new FrameMentions(project, caller, copies.isOnlyCopy(project));
        mentions = step.mentions();
        step.excepted().forEach(column -> needs.use(column, project));
        removals.add(new Removal(project, step.removed()));
      }
      if (renamesAll(project)) {
        needs.readAll(project.child(), Reason.POSITION, project);
      }
    }
    mentions.forEach(this::name);
  }

  /**
   * Once renamed, a column slips past {@code drop} and {@code withColumn}; once dropped, one that
   * {@code withColumn} replaces moves to the end. Either matters if all that is left is taken.
   */
  private void visitRemoval(Removal removal) {
    Set<Reason> taken = EnumSet.noneOf(Reason.class);
    PlanParts.output(removal.step()).forEach(column -> taken.addAll(needs.takenUnnamed(column)));
    boolean replaces = removal.step().output().size() >= removal.step().child().output().size();
    for (Attribute column : taken.isEmpty() ? List.<Attribute>of() : removal.columns()) {
      Reason reason = replaces && taken.contains(Reason.POSITION) ? Reason.NAME : Reason.MATCHED;
      needs.read(column, new Demand(List.of(), false, reason, removal.step().origin()));
    }
  }

  /**
   * Whether a list of names, as in {@code t(x, y)} or {@code toDF}, renames every column in turn.
   */
  private static boolean renamesAll(Project project) {
    List<Attribute> columns = PlanParts.output(project.child());
    List<Expression> items = Scala.list(project.expressions());
    return items.size() == columns.size()
        && IntStream.range(0, items.size())
            .allMatch(
                i ->
                    items.get(i) instanceof Alias alias
                        && !PlanParts.hasOwnOrigin(alias, project)
                        && alias.child().semanticEquals(columns.get(i)))
        && (!SqlMentions.isFromSql(project)
            || !project.schema().sameType(project.child().schema()));
  }

  /**
   * A view that was given as SQL gets a projection onto the columns that it had when it was made.
   */
  private static boolean isOfView(Project list, View view) {
    return view.desc().viewText().isDefined() && !FrameMentions.isStep(list);
  }

  /** A stored view keeps the columns of its star. A temporary one is made again in each run. */
  private void visitView(View view) {
    if (!(view.child() instanceof Project list && automatic.contains(list))) {
      return;
    }
    if (!view.isTempView()) {
      if (!view.desc().viewSchemaMode().toString().equals("EVOLUTION")) {
        needs.readAll(list, Reason.NAME, list.child());
      }
    } else if (!list.schema().sameType(list.child().schema())) {
      needs.readAll(list.child(), Reason.POSITION, list.child());
    }
  }

  private void visitBranches(LogicalPlan node) {
    List<LogicalPlan> branches = Scala.list(node.children());
    if (branches.get(0) instanceof Command) {
      return;
    }
    // unionByName leaves no mark but a projection that puts a branch in order.
    boolean byName =
        !SqlMentions.isFromSql(node)
            && branches.stream()
                .anyMatch(
                    branch ->
                        branch instanceof Project
                            && !FrameMentions.isStep(branch)
                            && !SqlMentions.isFromSql(branch));
    List<List<Attribute>> outputs = branches.stream().map(PlanParts::output).toList();
    for (int i = 0; i < outputs.get(0).size(); i++) {
      int position = i;
      List<Attribute> column = outputs.stream().map(output -> output.get(position)).toList();
      List<Optional<Needs.Base>> bases = column.stream().map(needs::baseOf).distinct().toList();
      // Branches that have the same column here all lose it together, and still line up.
      if (bases.size() > 1 || bases.get(0).isEmpty()) {
        for (Reason reason :
            byName ? List.of(Reason.POSITION, Reason.RESULT) : List.of(Reason.POSITION)) {
          column.forEach(value -> needs.read(value, Demand.whole(reason, node.origin())));
        }
      } else if (node instanceof SetOperation) {
        needs.read(column.get(0), Demand.whole(Reason.COMPARED, node.origin()));
      }
    }
  }

  /** Covers what an expression needs even if nothing takes that part of its value. */
  private void visitInside(Expression expression, LogicalPlan node) {
    if (expression instanceof SubqueryExpression subquery
        && !subquery.nodeName().matches("Exists|LateralSubquery")) {
      needs.readAll(subquery.plan(), Reason.POSITION, subquery.plan());
    } else if (expression instanceof CreateNamedStruct struct
        && PlanParts.hasOwnOrigin(struct, node)) {
      Scala.list(struct.valExprs()).stream()
          .filter(value -> !isFromStar(value, struct))
          .forEach(value -> name(Mention.of(value, node)));
    } else if (expression instanceof WithField field) {
      name(Mention.of(field.valExpr(), node));
    } else if (expression instanceof UpdateFields updated && updated.dataType().size() == 1) {
      // dropFields fails if it would leave no field.
      List<String> last = List.of(updated.dataType().fieldNames());
      needs.read(updated, Demand.whole(Reason.POSITION, node.origin()).at(last));
    }
    Scala.list(expression.children()).forEach(child -> visitInside(child, node));
  }

  private static boolean isFromStar(Expression value, CreateNamedStruct struct) {
    return value instanceof Attribute && PlanParts.isSame(value.origin(), struct.origin());
  }

  private void name(Mention mention) {
    needs.read(mention.what(), Demand.name(mention.where()));
  }
}

package dev.deltarecords.spark;

import static java.util.stream.Collectors.toSet;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetStructField;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.plans.logical.Generate;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.catalyst.plans.logical.Window;
import org.apache.spark.sql.catalyst.trees.TreeNodeTag;

/**
 * Finds the columns that a step of a DataFrame names. {@code select("a", "b")}, {@code
 * select("*")}, {@code withColumn} and {@code drop} all leave a list of columns, and the step as it
 * was written is gone. So this goes by the traces that naming a column leaves, and counts a column
 * as named wherever they do not show the opposite:
 *
 * <ul>
 *   <li>Some nodes, such as a table's alias, make new attributes each time that they are asked for
 *       their output. One made to resolve a name has the origin of that name; a star's has none.
 *   <li>{@code frame.col("a")} copies an attribute from an index that the frame's node keeps. The
 *       copy shares that attribute's list of qualifiers.
 *   <li>{@code drop} keeps the class of the list that it changes, {@code withColumn} and a
 *       generator make a linked list, and {@code select} has the one that its caller passed.
 * </ul>
 */
final class FrameMentions {
  /** What the traces say of one column in the list. */
  private enum Trace {
    NAMED,
    UNNAMED,
    NONE
  }

  /**
   * What is known of the job.
   *
   * @param leavesTraces false if a setting keeps Spark from noting origins or marking columns
   * @param passesArrays whether the caller is Java, which hands {@code select} an array. Python and
   *     Scala may hand it a list like the one that {@code drop} makes
   */
  record Caller(boolean leavesTraces, boolean passesArrays) {}

  private final Project project;
  private final Caller caller;
  private final boolean mayBeCopied;
  private final LogicalPlan input;
  private final List<Attribute> columns;
  private final List<Attribute> askedAgain;
  private final Map<ExprId, Integer> positions = new HashMap<>();
  private final List<Expression> items;
  private final boolean looksLikeDrop;
  private final boolean keepsEverything;

  /** The traces of each item's group. A wide frame has hundreds of items in one. */
  private final Map<Integer, Set<Trace>> groups = new HashMap<>();

  /** How often the items hold each attribute object. Most steps never ask. */
  private final IdentityHashMap<Expression, Integer> uses = new IdentityHashMap<>();

  /** Takes whether {@link StepCopies} finds that the step may have lost its traces. */
  FrameMentions(Project project, Caller caller, boolean mayBeCopied) {
    this.mayBeCopied = mayBeCopied;
    this.project = project;
    // Spark Connect gives each step an id, and names no origins.
    this.caller = hasTag(project, "plan_id") ? new Caller(false, false) : caller;
    this.input = inputOf(project);
    this.columns = PlanParts.output(input);
    this.askedAgain = PlanParts.output(input);
    for (int i = columns.size() - 1; i >= 0; i--) {
      positions.put(columns.get(i).exprId(), i);
    }
    this.items = Scala.list(project.expressions());
    this.looksLikeDrop = looksLikeDrop();
    this.keepsEverything = keepsEverything();
  }

  private static LogicalPlan inputOf(LogicalPlan node) {
    LogicalPlan child = node.children().head();
    return isHelper(child, node) ? inputOf(child) : child;
  }

  /** Whether Spark added a node below a step, for a window function or a generator. */
  static boolean isHelper(LogicalPlan node, LogicalPlan parent) {
    return node instanceof Window
        || node instanceof Generate
        || (node instanceof Project inner
            && !isStep(inner)
            && !SqlMentions.isFromSql(inner)
            && (inner.child() instanceof Window || parent instanceof Window));
  }

  /** Whether a node is the top of a DataFrame that the user held. */
  static boolean isStep(LogicalPlan node) {
    return hasTag(node, "dataset_id") || hasTag(node, "plan_id");
  }

  List<Mention> mentions() {
    if (isJoin()) {
      return List.of();
    }
    List<Expression> named = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      Expression item = items.get(i);
      Optional<Attribute> column = carried(item);
      if (column.isEmpty()) {
        named.add(isFieldOfStar(item) ? item.children().head().children().head() : item);
      } else if (isFill(item)
          ? mayBeCopied || !indexed(input, column.get()).isEmpty()
          : isNamed(column.get(), i)) {
        named.add(item);
      }
    }
    // drop("a") passes over a column that is gone, but drop(frame.col("a")) fails.
    if (named.isEmpty() && looksLikeDrop) {
      columns.stream()
          .filter(column -> !project.outputSet().contains(column))
          .filter(column -> mayBeCopied || lookUps(column, input).findAny().isPresent())
          .forEach(named::add);
    }
    return named.stream().map(item -> Mention.of(item, project)).toList();
  }

  /** Returns the columns that the step drops, or replaces under their name. */
  List<Attribute> removed() {
    Set<ExprId> kept =
        items.stream()
            .flatMap(item -> carried(item).stream())
            .map(Attribute::exprId)
            .collect(toSet());
    return looksLikeDrop || (isStep(project) && keepsEverything)
        ? columns.stream().filter(column -> !kept.contains(column.exprId())).toList()
        : List.of();
  }

  /**
   * Returns the columns that {@code selectExpr("* EXCEPT (a)")} may have left out. Those of another
   * table do not count, since {@code select("t.*")} leaves them out too.
   */
  List<Attribute> excepted() {
    boolean sameList = project.projectList().getClass() == input.output().getClass();
    if (!isStep(project)
        || isJoin()
        || (looksLikeDrop && sameList)
        || (keepsEverything && (sameList || isMadeAnew()))) {
      return List.of();
    }
    Set<Object> starred =
        IntStream.range(0, items.size())
            .filter(i -> items.get(i) instanceof Attribute column && !isNamed(column, i))
            .mapToObj(i -> ((Attribute) items.get(i)).qualifier())
            .collect(toSet());
    return columns.stream()
        .filter(column -> !starred.isEmpty() && !project.outputSet().contains(column))
        .filter(column -> column.qualifier().isEmpty() || starred.contains(column.qualifier()))
        .toList();
  }

  /** Whether Spark made the list for a join on columns of the same name. */
  private boolean isJoin() {
    return hasTag(project, "hidden_output") && project.child().nodeName().equals("Join");
  }

  private boolean isMadeAnew() {
    return project.projectList() instanceof scala.collection.immutable.List;
  }

  /** Returns the column that an item passes on, as it is, renamed or with its nulls filled. */
  private Optional<Attribute> carried(Expression item) {
    if (isFill(item)
        || (!isStep(project) && !PlanParts.isKnown(item.origin()) && isPadding(item))) {
      return PlanParts.of(item, Attribute.class).stream().findFirst();
    }
    Expression value =
        item instanceof Alias alias && !PlanParts.isKnown(alias.origin()) ? alias.child() : item;
    return value instanceof Attribute column ? Optional.of(column) : Optional.empty();
  }

  private boolean isNamed(Attribute column, int at) {
    Trace own = trace(column);
    if (own != Trace.NONE) {
      return own == Trace.NAMED;
    }
    if (mayDuplicate(at)) {
      return true;
    }
    Set<Trace> others = tracesAround(at);
    if (others.contains(Trace.NAMED) || others.contains(Trace.UNNAMED)) {
      return others.contains(Trace.NAMED);
    }
    Class<?> list = project.projectList().getClass();
    boolean changedList =
        !isStep(project)
            || (list == input.output().getClass() && !list.getName().contains("ArraySeq"));
    return keepsEverything
        ? !changedList && !isMadeAnew()
        : !(changedList && caller.passesArrays() && looksLikeDrop);
  }

  /**
   * Whether an item may be {@code withColumn("b", col("a"))}, which fails without its column. A
   * rename does not, and leaves the column in its place under another name.
   */
  private boolean mayDuplicate(int at) {
    if (!isStep(project) || !(items.get(at) instanceof Alias alias)) {
      // Beside a window function, the alias is in a node below.
      return isStep(project) && position(at) < 0;
    }
    // toDF may give a column the name that it has.
    return position(at) != at
        || (alias.name().equalsIgnoreCase(columns.get(at).name())
            && !items.stream().allMatch(Alias.class::isInstance));
  }

  private Trace trace(Attribute column) {
    Integer at = positions.get(column.exprId());
    if (at == null || !caller.leavesTraces()) {
      return Trace.NONE;
    }
    Attribute given = columns.get(at);
    if (!isSame(column, given)
        && lookUps(column, input)
            .anyMatch(found -> isSame(found.qualifier(), column.qualifier()))) {
      return Trace.NAMED;
    }
    if (isSame(given, askedAgain.get(at))) {
      return Trace.NONE;
    }
    if (PlanParts.isKnown(column.origin())) {
      return Trace.NAMED;
    }
    // A copied step has no index to show frame.col("a").
    return mayBeCopied && !keepsEverything ? Trace.NONE : Trace.UNNAMED;
  }

  /** The columns that a drop leaves share their fate, and so do neighbours that may be one star. */
  private Set<Trace> tracesAround(int at) {
    Set<Trace> known = groups.get(at);
    if (known != null) {
      return known;
    }
    int from = looksLikeDrop ? 0 : at;
    int to = looksLikeDrop ? items.size() - 1 : at;
    while (from > 0 && position(from - 1) >= 0 && position(from - 1) == position(from) - 1) {
      from--;
    }
    while (to + 1 < items.size() && position(to) >= 0 && position(to + 1) == position(to) + 1) {
      to++;
    }
    Set<Trace> traces =
        items.subList(from, to + 1).stream()
            .flatMap(item -> carried(item).stream())
            .map(this::trace)
            .collect(toSet());
    IntStream.rangeClosed(from, to).forEach(i -> groups.put(i, traces));
    return traces;
  }

  private int position(int item) {
    return carried(items.get(item)).map(column -> positions.get(column.exprId())).orElse(-1);
  }

  /** Whether every column is still there, or replaced under its name, in order. */
  private boolean keepsEverything() {
    int first = !isStep(project) && position(0) < 0 ? items.size() - columns.size() : 0;
    return first >= 0
        && items.size() >= columns.size()
        && IntStream.range(0, columns.size())
            .allMatch(
                i ->
                    position(first + i) == i
                        || ((NamedExpression) items.get(first + i))
                            .name()
                            .equalsIgnoreCase(columns.get(i).name()));
  }

  private boolean looksLikeDrop() {
    return isStep(project)
        && isSame(project.child(), input)
        && items.size() < columns.size()
        && IntStream.range(0, items.size())
            .allMatch(
                i ->
                    items.get(i) instanceof Attribute
                        && position(i) > (i == 0 ? -1 : position(i - 1)));
  }

  /** The fields of a star share one attribute, and those that were looked up have one each. */
  private boolean isFieldOfStar(Expression item) {
    return item instanceof Alias alias
        && alias.child() instanceof GetStructField field
        && !PlanParts.isKnown(field.origin())
        && field.child() instanceof Attribute
        && caller.leavesTraces()
        && usesOf(field.child()) > 1;
  }

  private int usesOf(Expression attribute) {
    if (uses.isEmpty()) {
      for (Expression item : items) {
        PlanParts.of(item, Attribute.class).forEach(column -> uses.merge(column, 1, Integer::sum));
      }
    }
    return uses.getOrDefault(attribute, 0);
  }

  /** Whether {@code na().fill} or {@code na().replace} made an item. */
  static boolean isFill(Expression item) {
    // A copied alias loses its origin, and the function inside it does not.
    return item instanceof Alias alias
        && Stream.of(alias, alias.child())
            .filter(part -> !(part instanceof Attribute))
            .flatMap(part -> Scala.optional(part.origin().stackTrace()).stream())
            .flatMap(Stream::of)
            .anyMatch(frame -> frame.getClassName().endsWith("DataFrameNaFunctions"));
  }

  private static boolean isPadding(Expression item) {
    return item instanceof Alias && item.toString().contains("readSidePadding");
  }

  /** Returns a column as each frame that has it would look it up, such as a join's side. */
  private static Stream<Attribute> lookUps(Attribute column, LogicalPlan node) {
    if (!node.outputSet().contains(column)) {
      return Stream.empty();
    }
    return Stream.concat(
        indexed(node, column).stream().filter(found -> found.exprId().equals(column.exprId())),
        Scala.list(node.children()).stream().flatMap(child -> lookUps(column, child)));
  }

  /**
   * Returns a node's index of its columns. Spark makes it when the job first looks one up there, as
   * {@code frame.col("a")} and {@code na().fill(value, names)} do.
   *
   * @param inDoubt is taken to be in the index if that cannot be read
   */
  private static List<Attribute> indexed(LogicalPlan node, Attribute inDoubt) {
    try {
      Field field = LogicalPlan.class.getDeclaredField("outputAttributes");
      field.setAccessible(true);
      Object index = field.get(node);
      return index == null
          ? List.of()
          : Scala.list((scala.collection.Seq<?>) index.getClass().getMethod("attrs").invoke(index))
              .stream()
              .map(Attribute.class::cast)
              .toList();
    } catch (ReflectiveOperationException e) {
      return List.of(inDoubt);
    }
  }

  private static boolean hasTag(LogicalPlan node, String tag) {
    return node.getTagValue(new TreeNodeTag<>(tag)).isDefined();
  }

  @SuppressWarnings("ReferenceEquality")
  private static boolean isSame(Object one, Object other) {
    return one == other;
  }
}

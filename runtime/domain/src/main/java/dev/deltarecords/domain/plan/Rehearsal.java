package dev.deltarecords.domain.plan;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.internal.simulation.Simulation;
import dev.deltarecords.domain.plan.FillColumns.Fill;
import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that existing rows can fail in a plan, put so that it can be tried on the live table without
 * changing it. A row is brought into {@link #shape()}, gets the {@link #fills()}, and then meets
 * the {@link #tests()}.
 *
 * <p><b>Advanced:</b> backends run this; see {@code PlanExecutor.rehearse}.
 */
public final class Rehearsal {
  private final ObservedTable live;
  private final ObservedTable shape;
  private final List<Fill> fills;
  private final boolean dropsSources;
  private final List<Test> tests = new ArrayList<>();

  /** What a test is for. */
  public enum Kind {
    CONVERSION,
    NOT_NULL,
    CHECK,
    /** That the mask of a filled column hides nothing from the caller. */
    MASK
  }

  /**
   * One thing that no row may do.
   *
   * @param subject the column, or the name of the CHECK
   * @param failsIf a SQL condition on a filled row
   */
  public record Test(Kind kind, String subject, String failsIf) {}

  /**
   * What a backend found, as numbers of rows.
   *
   * @param filled for each fill, the rows that it applies to
   * @param unfit for each fill, the rows whose value cannot be computed, or does not fit the
   *     column; these go on as null
   * @param failing for each test, the rows that fail it
   */
  public record Counts(long rows, List<Long> filled, List<Long> unfit, List<Long> failing) {
    /** Copies the lists. */
    public Counts {
      filled = List.copyOf(filled);
      unfit = List.copyOf(unfit);
      failing = List.copyOf(failing);
    }

    /**
     * Returns the counts of an empty table.
     *
     * @hidden
     */
    @Internal
    public static Counts ofNoRows(Rehearsal rehearsal) {
      List<Long> none = Collections.nCopies(rehearsal.fills.size(), 0L);
      return new Counts(0, none, none, Collections.nCopies(rehearsal.tests.size(), 0L));
    }

    /** Whether no row stands in the plan's way. */
    public boolean passed() {
      return Stream.concat(unfit.stream(), failing.stream()).allMatch(count -> count == 0);
    }
  }

  private Rehearsal(ActionPlan plan, ObservedTable live) {
    this.live = live;
    List<Column> marked =
        live.columns().stream()
            .map(column -> Nesting.mapAll(column, each -> each.withRenamedFrom(each.name())))
            .toList();
    this.shape =
        Simulation.after(
            live.name(),
            Optional.of(live.toBuilder().replaceColumns(marked).build()),
            plan.actions().stream()
                .takeWhile(action -> action.phase().compareTo(Phase.FILL_COLUMNS) < 0)
                .toList());
    this.fills =
        plan.actions().stream()
            .filter(action -> action.phase() == Phase.FILL_COLUMNS)
            .flatMap(action -> ((FillColumns) action).fills().stream())
            .toList();
    this.dropsSources = plan.actions().stream().anyMatch(plan::isLastCopyOfOldValues);
    for (Change change : plan.differences()) {
      if (change instanceof ConvertColumn convert) {
        String old =
            shape.columns().stream()
                .filter(column -> column.renamedFrom().equals(convert.observedName()))
                .findFirst()
                .orElseThrow()
                .name();
        tests.add(
            new Test(
                Kind.CONVERSION,
                convert.column(),
                SqlText.identifier(old)
                    + " IS NOT NULL AND "
                    + SqlText.identifier(convert.column())
                    + " IS NULL"));
      }
    }
    for (Action action : plan.actions()) {
      if (action instanceof SetColumnNullability tighten && !tighten.nullable()) {
        tests.add(
            new Test(Kind.NOT_NULL, tighten.subject(), SqlText.path(tighten.path()) + " IS NULL"));
      }
    }
    shape.checks().forEach(this::testIfFilled);
    shape
        .unmodelled(Unmodelled.Kind.INVARIANT)
        .forEach(found -> testIfFilled(found.name(), found.detail()));
    for (Change change : plan.differences()) {
      if (change instanceof AddCheck check) {
        test(check.name(), check.expression());
      }
    }
  }

  private Rehearsal(Rehearsal plain) {
    this.live = plain.live;
    this.shape = plain.shape;
    this.fills = plain.fills;
    this.dropsSources = plain.dropsSources;
    this.tests.addAll(plain.tests);
  }

  /**
   * Returns this rehearsal for a backend that enforces masks. A fill looks for nulls through its
   * column's mask. Unless that shows the caller the truth, it would skip rows, overwrite values or
   * store masked ones.
   *
   * @hidden
   */
  @Internal
  public Rehearsal withMaskTests() {
    Rehearsal masked = new Rehearsal(this);
    for (Fill fill : lenientFills()) {
      maskOf(fill)
          .ifPresent(
              mask -> masked.tests.add(new Test(Kind.MASK, fill.column(), hides(mask, fill))));
    }
    return masked;
  }

  private Optional<AccessPolicy> maskOf(Fill fill) {
    return shape.column(fill.column()).flatMap(Column::mask);
  }

  private static String hides(AccessPolicy mask, Fill fill) {
    String type = fill.type().castDdl();
    String function = SqlText.path(new ColumnPath(mask.functionParts()));
    String more =
        mask.columns().stream().map(column -> ", " + SqlText.identifier(column)).collect(joining());
    // As text, since maps cannot be compared.
    return Stream.of(
            "CAST(NULL AS " + type + ")", "try_cast(" + fill.expression() + " AS " + type + ")")
        .map(
            value ->
                "CAST(try_cast("
                    + function
                    + "("
                    + value
                    + more
                    + ") AS "
                    + type
                    + ") AS STRING) IS DISTINCT FROM CAST("
                    + value
                    + " AS STRING)")
        .collect(joining(" OR "));
  }

  /**
   * Returns the rehearsal of a plan; empty if no row can fail it.
   *
   * @hidden
   */
  @Internal
  public static Optional<Rehearsal> of(ActionPlan plan) {
    return plan.observed()
        .filter(live -> plan.actions().stream().anyMatch(Rehearsal::dependsOnRows))
        .map(live -> new Rehearsal(plan, live));
  }

  /**
   * Whether an action is one that existing rows can fail.
   *
   * @hidden
   */
  @Internal
  public static boolean dependsOnRows(Action action) {
    return action instanceof FillColumns
        || action instanceof AddCheck
        || action.phase() == Phase.TIGHTEN_COLUMN;
  }

  private void testIfFilled(String name, String check) {
    if (!fills.isEmpty()
        && fills.stream()
            .map(fill -> ColumnPath.of(fill.column()))
            .anyMatch(Expression.parse(check, shape)::uses)) {
      test(name, check);
    }
  }

  /** Delta counts null as a failure. */
  private void test(String name, String check) {
    tests.add(new Test(Kind.CHECK, name, "NOT coalesce(" + check + ", false)"));
  }

  /** Returns the table as it is. */
  public ObservedTable live() {
    return live;
  }

  /**
   * Returns the table as the fills find it. Each column and field has its live name as its {@code
   * renamedFrom}; one that has none is new, and holds only nulls.
   */
  public ObservedTable shape() {
    return shape;
  }

  /** Returns the columns of {@link #shape()} that a fill or a test involves. */
  public List<Column> columns() {
    Set<String> used = new HashSet<>();
    fills.forEach(fill -> used.add(Names.lower(fill.column())));
    if (tests.stream().anyMatch(test -> test.kind() == Kind.MASK)) {
      fills.forEach(
          fill -> maskOf(fill).ifPresent(mask -> used.addAll(Names.lower(mask.columns()))));
    }
    Stream.concat(
            fills.stream().map(Fill::expression),
            tests.stream().filter(test -> test.kind() != Kind.MASK).map(Test::failsIf))
        .flatMap(sql -> Expression.parse(sql, shape).references().stream())
        .forEach(reference -> used.add(Names.lower(reference.path().column())));
    return shape.columns().stream()
        .filter(column -> used.contains(Names.lower(column.name())))
        .toList();
  }

  /** Returns the fills, which all see the row as it was before any of them. */
  public List<Fill> fills() {
    return fills;
  }

  /**
   * Returns the {@link #fills()} with casts and parsers that give null for a bad value, so that SQL
   * can count such rows.
   *
   * @hidden
   */
  @Internal
  public List<Fill> lenientFills() {
    return fills.stream()
        .map(
            fill ->
                new Fill(
                    fill.column(), fill.type(), Expression.constant(fill.expression()).lenient()))
        .toList();
  }

  /**
   * Whether columns that the fills read are dropped afterwards, so that a wrong value is for good.
   *
   * @hidden
   */
  @Internal
  public boolean dropsSources() {
    return dropsSources;
  }

  /** Returns the tests. */
  public List<Test> tests() {
    return List.copyOf(tests);
  }
}

package dev.deltarecords.engine.internal.rule;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.Change;
import dev.deltarecords.domain.plan.DropCheck;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.FillColumn;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Refuses to drop, rename or retype a column while a CHECK or a generated column uses it. */
final class UsedColumnRule {
  /** A CHECK or a generated column, as a message names it. */
  private record User(String label, Expression expression) {}

  private UsedColumnRule() {}

  static List<ValidationFailure> check(TableDiff diff) {
    DesiredTable desired = diff.desired();
    ObservedTable live = Refusals.live(diff);
    Set<Column> dropped =
        diff.differences(DropColumn.class).stream().map(DropColumn::column).collect(toSet());
    Set<String> removed =
        diff.differences(DropCheck.class).stream().map(DropCheck::name).collect(toSet());
    Predicate<String> undeclared = name -> !desired.checks().containsKey(name);

    // Renames and new types come early, when only the CHECKs that are no longer declared have gone.
    List<User> early =
        Stream.concat(checks(live, name -> !removed.contains(name)), inColumns(live, Set.of()))
            .toList();
    // Drops come last, when CHECKs are as declared, and generated columns go first.
    List<User> declared = checks(desired, name -> !dropped.isEmpty()).toList();
    List<User> late =
        Stream.concat(
                checks(live, undeclared.and(name -> !removed.contains(name))),
                inColumns(live, dropped))
            .toList();

    Set<DropColumn> unlisted = Set.copyOf(diff.unlistedDrops());
    List<ValidationFailure> failures = new ArrayList<>();
    for (Change change : diff.differences(Change.class)) {
      if (change instanceof DropColumn drop && !unlisted.contains(drop)) {
        refusal(
                diff,
                "drop",
                change,
                Stream.concat(
                    using(drop.path(), declared),
                    using(drop.observedPath(), isSource(diff, drop) ? early : late)))
            .ifPresent(failures::add);
      } else if (change instanceof RenameColumn rename) {
        refusal(diff, "rename", change, using(rename.observedPath(), early))
            .ifPresent(failures::add);
      } else if (change instanceof AlterColumnType retype
          && !retype.from().hasStructureOf(retype.to())) {
        refusal(diff, "retype", change, using(retype.observedPath(), early))
            .ifPresent(failures::add);
      } else if (change instanceof FillColumn fill) {
        // A fill in place would change what a generated column holds.
        List<User> users =
            fill.purpose() == FillColumn.Purpose.CONVERSION
                ? early
                : generated(live, Set.of()).toList();
        FillSourceRules.liveColumnOf(diff, fill)
            .flatMap(
                old ->
                    refusal(
                        diff,
                        FillSourceRules.verb(fill),
                        change,
                        using(ColumnPath.of(old.name()), users)))
            .ifPresent(failures::add);
      }
    }
    return failures;
  }

  /** A column that a fill reads is renamed early, on its way out. */
  private static boolean isSource(TableDiff diff, DropColumn drop) {
    return diff.differences(FillColumn.class).stream()
        .flatMap(fill -> fill.sources().stream())
        .anyMatch(source -> source.startsWith(drop.observedPath()));
  }

  private static Stream<User> generated(ObservedTable live, Set<Column> gone) {
    return live.columns().stream()
        .filter(column -> !column.generatedAs().isEmpty() && !gone.contains(column))
        .map(
            column ->
                new User(
                    "generated column " + column.name(),
                    Expression.parse(column.generatedAs(), live)));
  }

  static boolean isGeneratedFrom(Column column, ColumnPath source, Table table) {
    return !column.generatedAs().isEmpty()
        && Expression.parse(column.generatedAs(), table).uses(source);
  }

  private static Stream<User> checks(Table table, Predicate<String> stays) {
    return table.checks().entrySet().stream()
        .filter(check -> stays.test(check.getKey()))
        .map(
            check ->
                new User("CHECK " + check.getKey(), Expression.parse(check.getValue(), table)));
  }

  /** Returns the expressions that columns carry, but for those of the columns that go. */
  private static Stream<User> inColumns(ObservedTable live, Set<Column> gone) {
    return Stream.concat(
        generated(live, gone),
        live.unmodelled(Unmodelled.Kind.INVARIANT).stream()
            .filter(
                found ->
                    live.column(new ColumnPath(found.subject())).filter(gone::contains).isEmpty())
            .map(
                found ->
                    new User(
                        "the invariant of "
                            + found.name()
                            + ", which only a new table can be rid of",
                        Expression.parse(found.detail(), live))));
  }

  private static Stream<String> using(ColumnPath path, List<User> users) {
    return users.stream().filter(user -> user.expression().uses(path)).map(User::label);
  }

  private static Optional<ValidationFailure> refusal(
      TableDiff diff, String verb, Change change, Stream<String> users) {
    String using = users.collect(joining(" and "));
    return using.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new ValidationFailure(
                "ColumnUsedByExpression",
                change.subject(),
                "Cannot "
                    + verb
                    + " "
                    + Refusals.column(diff, change.subject())
                    + " while it is used by "
                    + using
                    + ". Remove the @Check in this sync and add it back in the next, or give it a new name. A generated column has to be dropped first, and cannot be added back."));
  }
}

package dev.deltarecords.engine.internal.rule;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.Change;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.Table;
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
    // Renames and new types come early, when only the CHECKs that are no longer declared have gone.
    List<User> early = users(live, desired.checks()::containsKey, live, Set.of());
    // Drops come last, when names and CHECKs are as declared, and generated columns go first.
    List<User> late = dropped.isEmpty() ? List.of() : users(desired, name -> true, live, dropped);

    List<ValidationFailure> failures = new ArrayList<>();
    for (Change change : diff.differences(Change.class)) {
      if (change instanceof DropColumn drop && drop.isListedIn(desired)) {
        refusal(diff, "drop", change, drop.path(), late).ifPresent(failures::add);
      } else if (change instanceof RenameColumn rename) {
        refusal(diff, "rename", change, rename.observedPath(), early).ifPresent(failures::add);
      } else if (change instanceof AlterColumnType retype) {
        refusal(diff, "retype", change, retype.observedPath(), early).ifPresent(failures::add);
      }
    }
    return failures;
  }

  private static List<User> users(
      Table withChecks, Predicate<String> checkStays, ObservedTable live, Set<Column> gone) {
    return Stream.concat(
            withChecks.checks().entrySet().stream()
                .filter(check -> checkStays.test(check.getKey()))
                .map(
                    check ->
                        new User(
                            "CHECK " + check.getKey(),
                            Expression.parse(check.getValue(), withChecks))),
            live.columns().stream()
                .filter(column -> !column.generatedAs().isEmpty() && !gone.contains(column))
                .map(
                    column ->
                        new User(
                            "generated column " + column.name(),
                            Expression.parse(column.generatedAs(), live))))
        .toList();
  }

  private static Optional<ValidationFailure> refusal(
      TableDiff diff, String verb, Change change, ColumnPath path, List<User> users) {
    String using =
        users.stream()
            .filter(user -> user.expression().uses(path))
            .map(User::label)
            .collect(joining(" and "));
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

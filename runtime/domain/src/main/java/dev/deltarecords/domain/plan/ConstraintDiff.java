package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Compares keys and CHECK constraints. Keys are compared as observed, before any rename. */
record ConstraintDiff(DesiredTable desired, ObservedTable observed) {
  void keys(List<Difference> out) {
    Optional<PrimaryKey> declared = desired.primaryKey();
    Optional<PrimaryKey> live = observed.primaryKey();
    if (declared.isEmpty() || live.isEmpty() || !declared.get().isOn(live.get().columns())) {
      live.ifPresent(key -> out.add(new DropPrimaryKey(key.name())));
      declared.ifPresent(key -> out.add(new SetPrimaryKey(key)));
    }
    List<ForeignKey> unclaimed = new ArrayList<>(observed.foreignKeys());
    List<ForeignKey> missing = new ArrayList<>();
    for (ForeignKey key : desired.foreignKeys()) {
      unclaimed.stream()
          .filter(key::hasIdentityOf)
          .findFirst()
          .ifPresentOrElse(unclaimed::remove, () -> missing.add(key));
    }
    unclaimed.forEach(key -> out.add(new DropForeignKey(key.name())));
    missing.forEach(key -> out.add(new SetForeignKey(key, false)));
  }

  void checks(ColumnDiff columns, List<Difference> out) {
    Risk risk =
        observed.checks().isEmpty() && !observed.hasFeature(Features.CHECK_CONSTRAINTS)
            ? Risk.IRREVERSIBLE
            : Risk.SAFE;
    desired
        .checks()
        .forEach(
            (name, expression) -> {
              String previous = observed.checks().getOrDefault(name, "");
              if (!Expression.same(expression, previous)) {
                out.add(new AddCheck(name, expression, previous, risk));
              }
            });
    observed
        .checks()
        .forEach(
            (name, expression) -> {
              if (!desired.checks().containsKey(name)) {
                // It guards the table for as long as it can: it may be about to return under a new
                // name.
                out.add(
                    new DropCheck(
                        blocks(Expression.parse(expression, observed), columns)
                            ? Phase.DROP_BLOCKING_CHECK
                            : Phase.DROP_CHECK,
                        name));
              }
            });
  }

  private static boolean blocks(Expression check, ColumnDiff columns) {
    return columns.renames.stream().anyMatch(rename -> check.uses(rename.observedPath()))
        || columns.altered.stream()
            .anyMatch(
                change ->
                    change instanceof AlterColumnType retype && check.uses(retype.observedPath()));
  }
}

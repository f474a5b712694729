package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Compares keys and CHECK constraints. Keys are compared as observed, before any rename. One that
 * no record could declare is kept.
 */
record ConstraintDiff(
    DesiredTable desired, ObservedTable observed, ColumnDiff columns, MigrationDiff migration) {
  void keys(boolean compareRely, List<Difference> out) {
    Optional<PrimaryKey> declared = desired.primaryKey();
    Optional<PrimaryKey> live = observed.primaryKey();
    if (declared.isEmpty()) {
      live.filter(key -> !isKept(key.name(), key.columns()))
          .ifPresent(key -> out.add(new DropPrimaryKey(key.name())));
    } else if (live.isEmpty() || !declared.get().isOn(live.get().columns())) {
      live.ifPresent(key -> out.add(new DropPrimaryKey(key.name())));
      out.add(new SetPrimaryKey(declared.get()));
    } else if ((compareRely && declared.get().rely() != live.get().rely())
        || migration.movesAny(live.get().columns())) {
      out.add(new DropPrimaryKey(live.get().name()));
      out.add(new SetPrimaryKey(declared.get().named(live.get().name())));
    }

    List<ForeignKey> unclaimed = new ArrayList<>(observed.foreignKeys());
    unclaimed.removeIf(
        key ->
            desired.foreignKeys().stream().noneMatch(key::hasIdentityOf)
                && (isKept(key.name(), key.columns())
                    || !key.references().catalog().equals(observed.name().catalog())));
    List<ForeignKey> missing = new ArrayList<>();
    for (ForeignKey key : desired.foreignKeys()) {
      Optional<ForeignKey> same = unclaimed.stream().filter(key::hasIdentityOf).findFirst();
      if (same.isEmpty()) {
        missing.add(key);
      } else if ((compareRely && same.get().rely() != key.rely())
          || migration.movesAny(same.get().columns())) {
        missing.add(key.named(same.get().name()));
      } else {
        unclaimed.remove(same.get());
      }
    }
    unclaimed.forEach(key -> out.add(new DropForeignKey(key.name())));
    missing.forEach(key -> out.add(new SetForeignKey(key, false)));
  }

  private boolean isKept(String key, List<String> keyColumns) {
    return keyColumns.stream().map(ColumnPath::of).anyMatch(columns::isKept)
        || observed.unmodelled(Unmodelled.Kind.KEY).stream()
            .anyMatch(found -> Names.same(found.name(), key));
  }

  /** Takes whether the sync sets a mask or a row filter, which any CHECK would stop. */
  void checks(boolean setsPolicy, List<Difference> out) {
    Risk risk =
        observed.checks().isEmpty() && !observed.hasFeature(Features.CHECK_CONSTRAINTS)
            ? Risk.IRREVERSIBLE
            : Risk.SAFE;
    desired
        .checks()
        .forEach(
            (name, expression) -> {
              String previous = observed.checks().getOrDefault(name, "");
              if (!migration.moves.isEmpty()
                  && migration.moves(Expression.parse(previous, observed))) {
                // Delta renames no column that a CHECK uses.
                out.add(new DropCheck(Phase.DROP_BLOCKING_CHECK, name));
                out.add(new AddCheck(name, expression, "", risk));
              } else if (!Expression.same(expression, previous)) {
                out.add(new AddCheck(name, expression, previous, risk));
              }
            });
    observed
        .checks()
        .forEach(
            (name, text) -> {
              if (!desired.checks().containsKey(name)) {
                Expression check = Expression.parse(text, observed);
                if (check.references().stream().noneMatch(used -> columns.isKept(used.path()))) {
                  // It goes as late as it can, since it may be about to return under a new name.
                  out.add(
                      new DropCheck(
                          setsPolicy || blocks(check)
                              ? Phase.DROP_BLOCKING_CHECK
                              : Phase.DROP_CHECK,
                          name));
                }
              }
            });
  }

  private boolean blocks(Expression check) {
    return migration.moves(check)
        || columns.renames.stream().anyMatch(rename -> check.uses(rename.observedPath()))
        || columns.altered.stream()
            .anyMatch(
                change ->
                    change instanceof AlterColumnType retype && check.uses(retype.observedPath()));
  }
}

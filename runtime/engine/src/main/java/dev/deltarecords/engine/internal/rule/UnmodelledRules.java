package dev.deltarecords.engine.internal.rule;

import static dev.deltarecords.engine.internal.rule.Refusals.column;
import static dev.deltarecords.engine.internal.rule.Refusals.each;
import static dev.deltarecords.engine.internal.rule.Refusals.live;

import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.Change;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.DropForeignKey;
import dev.deltarecords.domain.plan.DropPrimaryKey;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.SetProperty;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Refuses the changes that would harm something which a live table has and no record can say. */
final class UnmodelledRules {
  private static final String KEY = "KeyCannotBeRebuilt";

  static final List<Rule> ALL =
      List.of(
          UnmodelledRules::unreadableLimits,
          each(
              "StaleColumnMapping",
              SetProperty.class,
              UnmodelledRules::mapsStaleColumns,
              UnmodelledRules::staleMapping),
          each(
              KEY,
              Change.class,
              (diff, change) -> optionsOf(diff, change).isPresent(),
              UnmodelledRules::keyWithOptions),
          UnmodelledRules::columnsOfKeptKeys);

  private UnmodelledRules() {}

  private static boolean mapsStaleColumns(TableDiff diff, SetProperty set) {
    return set.key().equals(TableProperties.COLUMN_MAPPING_MODE)
        && diff.desired().hasColumnMapping()
        && !live(diff).unmodelled(Unmodelled.Kind.STALE_MAPPING).isEmpty();
  }

  private static String staleMapping(TableDiff diff, SetProperty set) {
    return "Cannot turn column mapping on, because "
        + column(diff, live(diff).unmodelled(Unmodelled.Kind.STALE_MAPPING).get(0).name())
        + " has mapping metadata left over from another table. Delta would look for its values under that other name, and read nulls. Copy the rows to a new table, or remove the @Property.";
  }

  private static Optional<Unmodelled> optionsOf(TableDiff diff, Change change) {
    return dropsKey(change)
        ? live(diff).unmodelled(Unmodelled.Kind.KEY).stream()
            .filter(found -> found.name().equalsIgnoreCase(change.subject()))
            .findFirst()
        : Optional.empty();
  }

  private static boolean dropsKey(Change change) {
    return change instanceof DropPrimaryKey || change instanceof DropForeignKey;
  }

  private static String keyWithOptions(TableDiff diff, Change change) {
    return "This change would drop the key "
        + change.subject()
        + " of "
        + live(diff).name()
        + ", and a record cannot say all of it: "
        + optionsOf(diff, change).orElseThrow().detail()
        + ". Leave the key and its columns as they are, or drop it with SQL first and add it back afterwards.";
  }

  /**
   * A declared key is dropped and added again around a rename. One that no record declares cannot
   * be.
   */
  private static List<ValidationFailure> columnsOfKeptKeys(TableDiff diff) {
    Map<String, List<String>> keys = new LinkedHashMap<>();
    live(diff).primaryKey().ifPresent(key -> keys.put(key.name(), key.columns()));
    live(diff).foreignKeys().forEach(key -> keys.put(key.name(), key.columns()));
    diff.differences(Change.class).stream()
        .filter(UnmodelledRules::dropsKey)
        .forEach(drop -> keys.remove(drop.subject()));
    List<ValidationFailure> failures = new ArrayList<>();
    for (Change change : diff.differences(Change.class)) {
      if (change instanceof RenameColumn || change instanceof DropColumn) {
        keys.forEach(
            (key, columns) -> {
              if (columns.contains(change.subject())) {
                failures.add(
                    new ValidationFailure(
                        KEY,
                        change.subject(),
                        "Cannot rename or drop "
                            + column(diff, change.subject())
                            + ", because it is part of the key "
                            + key
                            + ", which no record can declare. Keep the column, or drop that key with SQL first."));
              }
            });
      }
    }
    return failures;
  }

  /** The limits are paired with fields by position, so they would be lost or would move. */
  private static List<ValidationFailure> unreadableLimits(TableDiff diff) {
    List<Unmodelled> unread = Refusals.live(diff).unmodelled(Unmodelled.Kind.TEXT_LIMITS);
    if (unread.isEmpty()) {
      return List.of();
    }
    Set<String> reshaped = new HashSet<>();
    for (Difference difference : diff.differences()) {
      if (difference instanceof AddColumn add && add.path().isNested()) {
        reshaped.add(add.path().column());
        diff.desired()
            .column(add.path().column())
            .ifPresent(column -> reshaped.add(column.renamedFrom()));
      } else if (difference instanceof DropColumn drop && drop.path().isNested()) {
        reshaped.add(drop.observedPath().column());
      } else if (difference instanceof RenameColumn rename && rename.from().isNested()) {
        reshaped.add(rename.observedPath().column());
      } else if (difference instanceof AlterColumnType retype) {
        reshaped.add(retype.observedPath().column());
      }
    }
    return unread.stream()
        .filter(found -> reshaped.contains(found.subject().get(0)))
        .map(
            found ->
                new ValidationFailure(
                    "TextLimitsUnreadable",
                    found.name(),
                    "This release cannot read the limits on text in "
                        + Refusals.column(diff, found.name())
                        + ", which is "
                        + found.detail()
                        + ", so changing its type could lose them. Make this change in SQL."))
        .toList();
  }
}

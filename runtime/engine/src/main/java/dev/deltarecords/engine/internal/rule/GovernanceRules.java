package dev.deltarecords.engine.internal.rule;

import dev.deltarecords.domain.plan.AddCheck;
import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.ConvertColumn;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.plan.DropCheck;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.FillColumn;
import dev.deltarecords.domain.plan.RegisterTable;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.plan.SetColumnNullability;
import dev.deltarecords.domain.plan.SetColumnTag;
import dev.deltarecords.domain.plan.SetMask;
import dev.deltarecords.domain.plan.SetRowFilter;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Refuses what Unity Catalog does not allow beside a mask or a row filter, and changes that have no
 * order in which nobody sees too much. {@link HiddenRowsRule} judges those that read rows.
 */
public final class GovernanceRules {
  private static final String NO_SAFE_ORDER = "NoSafeOrder";

  static final List<Rule> ALL =
      List.of(
          Refusals.once("CheckBesidePolicy", GovernanceRules::checks),
          GovernanceRules::generatedColumns,
          GovernanceRules::usedColumns,
          GovernanceRules::replacements,
          Refusals.once(NO_SAFE_ORDER, GovernanceRules::registration),
          GovernanceRules::unread);

  private GovernanceRules() {}

  /** Whether a mask or a row filter that the read has missed could change the verdict on a diff. */
  public static boolean dependsOnPolicies(TableDiff diff) {
    return diff.desired().declaresPolicies()
        || diff.differences().stream()
            .anyMatch(
                difference ->
                    reshaped(difference).isPresent()
                        || difference instanceof RenameTable
                        || difference instanceof AddCheck
                        || difference instanceof FillColumn
                        || (difference instanceof SetColumnNullability change
                            && !change.nullable()));
  }

  private static Optional<String> checks(TableDiff diff) {
    DesiredTable desired = diff.desired();
    Optional<String> set = policySetBy(diff);
    Stream<String> added = diff.differences(AddCheck.class).stream().map(AddCheck::name);
    Stream<String> staying =
        diff.observed().filter(live -> set.isPresent()).stream()
            .flatMap(live -> live.checks().keySet().stream())
            .filter(
                name ->
                    diff.differences(DropCheck.class).stream()
                        .noneMatch(drop -> drop.name().equals(name)));
    return Stream.concat(added, staying)
        .findFirst()
        .flatMap(
            check ->
                set.or(() -> diff.observed().flatMap(live -> new LivePolicies(live).any()))
                    .map(
                        policy ->
                            "Unity Catalog takes no CHECK on a table with a mask or a row filter, but "
                                + desired.name()
                                + " would have both CHECK "
                                + check
                                + " and "
                                + policy
                                + ". Remove the @Check or \"checkEnum\". To keep it instead, remove the mask or filter in an earlier sync."));
  }

  /** Names a mask or a row filter that the sync sets, for a message. */
  private static Optional<String> policySetBy(TableDiff diff) {
    boolean filters =
        diff.observed().isEmpty()
            ? diff.desired().rowFilter().isPresent()
            : !diff.differences(SetRowFilter.class).isEmpty();
    return filters
        ? Optional.of("a row filter")
        : maskedBy(diff).findFirst().map(column -> "a mask on \"" + column + "\"");
  }

  private static Stream<String> maskedBy(TableDiff diff) {
    return diff.observed().isEmpty()
        ? diff.desired().columns().stream()
            .filter(column -> column.mask().isPresent())
            .map(Column::name)
        : diff.differences(SetMask.class).stream().map(SetMask::column);
  }

  private static List<ValidationFailure> generatedColumns(TableDiff diff) {
    Table table = diff.observed().<Table>map(live -> live).orElse(diff.desired());
    return maskedBy(diff)
        .flatMap(
            masked ->
                table.columns().stream()
                    .filter(
                        column ->
                            UsedColumnRule.isGeneratedFrom(column, ColumnPath.of(masked), table))
                    .limit(1)
                    .map(
                        column ->
                            new ValidationFailure(
                                "MaskedColumnIsGeneratorInput",
                                masked,
                                "Cannot mask "
                                    + Refusals.column(diff, masked)
                                    + ", because the generated column \""
                                    + column.name()
                                    + "\" uses it, which Unity Catalog does not allow. Do without the generated column, dropping a live one in an earlier sync.")))
        .toList();
  }

  private static List<ValidationFailure> usedColumns(TableDiff diff) {
    LivePolicies live = diff.observed().map(LivePolicies::new).orElse(null);
    if (live == null || (live.any().isEmpty() && !diff.desired().declaresPolicies())) {
      return List.of();
    }
    List<ValidationFailure> failures = new ArrayList<>();
    for (Difference difference : diff.differences()) {
      reshaped(difference)
          .flatMap(column -> live.masks(column) ? Optional.of("its mask") : live.given(column))
          .or(
              () ->
                  difference instanceof DropColumn drop
                      ? declaredUser(diff.desired(), drop.path().column())
                      : Optional.empty())
          .ifPresent(
              policy ->
                  failures.add(
                      new ValidationFailure(
                          "ColumnUsedByPolicy",
                          difference.subject(),
                          "Cannot drop, rename or retype "
                              + Refusals.column(diff, difference.subject())
                              + " while "
                              + policy
                              + " uses it. Keep the column as it is, or change it in a sync in which no mask or row filter uses it. Revoke access before you remove one for that.")));
    }
    return failures;
  }

  /** Returns the live column whose name or type a difference changes, or that it drops. */
  private static Optional<String> reshaped(Difference difference) {
    if (difference instanceof DropColumn drop) {
      return Optional.of(drop.observedPath().column());
    } else if (difference instanceof RenameColumn rename) {
      return Optional.of(rename.observedPath().column());
    } else if (difference instanceof AlterColumnType retype) {
      return Optional.of(retype.observedPath().column());
    } else if (difference instanceof ConvertColumn convert) {
      return Optional.of(convert.observedName());
    }
    return difference instanceof AddColumn add && add.path().isNested()
        ? Optional.of(add.path().column())
        : Optional.empty();
  }

  /** A field is dropped late, when the declared masks and filter are in place. */
  private static Optional<String> declaredUser(DesiredTable desired, String column) {
    boolean used =
        desired.column(column).flatMap(Column::mask).isPresent()
            || Stream.concat(
                    desired.rowFilter().stream(),
                    desired.columns().stream().flatMap(each -> each.mask().stream()))
                .anyMatch(policy -> policy.uses(column));
    return used ? Optional.of("a declared mask or row filter") : Optional.empty();
  }

  /**
   * A replacement may both show and hide more. Between two of them that decide on the same values,
   * the new half of one and the old half of the other can show what neither release does.
   */
  private static List<ValidationFailure> replacements(TableDiff diff) {
    boolean filter =
        diff.differences(SetRowFilter.class).stream().anyMatch(set -> set.previous().isPresent());
    List<String> masks =
        diff.differences(SetMask.class).stream()
            .filter(set -> set.previous().isPresent())
            .map(SetMask::column)
            .toList();
    List<ValidationFailure> failures = new ArrayList<>();
    if (filter) {
      masks.forEach(column -> failures.add(together(diff, column, "the mask", "the row filter")));
    }
    for (SetColumnTag tag : diff.differences(SetColumnTag.class)) {
      if (tag.previous().isPresent()
          && (filter || masks.stream().anyMatch(tag.column()::equalsIgnoreCase))) {
        failures.add(
            together(
                diff,
                tag.column(),
                "the value of the tag \"" + tag.key() + "\"",
                filter ? "the row filter" : "its mask"));
      }
    }
    return failures;
  }

  /**
   * Refuses to give a column's tag another value while one of its fields is dropped, for a backend
   * where a policy may mask by that value. Tags are set before anything is dropped.
   */
  public static List<ValidationFailure> retaggedBeforeDrop(TableDiff diff) {
    List<ValidationFailure> failures = new ArrayList<>();
    for (DropColumn drop : diff.differences(DropColumn.class)) {
      diff.differences(SetColumnTag.class).stream()
          .filter(
              tag ->
                  tag.previous().isPresent()
                      && drop.path().isNested()
                      && tag.column().equalsIgnoreCase(drop.path().column()))
          .findFirst()
          .ifPresent(
              tag ->
                  failures.add(
                      new ValidationFailure(
                          NO_SAFE_ORDER,
                          drop.subject(),
                          "Cannot drop "
                              + Refusals.column(diff, drop.subject())
                              + " together with a new value of the tag \""
                              + tag.key()
                              + "\" on its column, because a policy that masks by the old value would show the field until it is dropped. Drop it in one sync, and change the tag in the next.")));
    }
    return failures;
  }

  private static ValidationFailure together(
      TableDiff diff, String column, String one, String other) {
    return new ValidationFailure(
        NO_SAFE_ORDER,
        column,
        "Cannot replace "
            + one
            + " of "
            + Refusals.column(diff, column)
            + " together with "
            + other
            + ", because someone might see more between the two statements than before or after. Replace one in each sync, the stricter first.");
  }

  private static Optional<String> registration(TableDiff diff) {
    return policySetBy(diff)
        .filter(policy -> !diff.differences(RegisterTable.class).isEmpty())
        .map(
            policy ->
                "Cannot register "
                    + diff.desired().name()
                    + " and then give it "
                    + policy
                    + ", because those who inherit access could read its rows in between. Register it with SQL while nobody inherits SELECT, and sync again.");
  }

  private static List<ValidationFailure> unread(TableDiff diff) {
    ObservedTable table = diff.observed().orElse(null);
    if (table == null || table.unmodelled().isEmpty()) {
      return List.of();
    }
    DesiredTable desired = diff.desired();
    LivePolicies live = new LivePolicies(table);
    List<ValidationFailure> failures = new ArrayList<>();
    for (Column column : desired.columns()) {
      if (mentions(column.mask(), column.removedMask()) && live.hasUnreadMask(column.name())) {
        failures.add(
            unreadPolicy(
                column.name(), "mask of " + Refusals.column(diff, column.name()), "@Mask"));
      }
    }
    if (mentions(desired.rowFilter(), desired.removedRowFilter()) && live.hasUnreadFilter()) {
      failures.add(unreadPolicy("row filter", "row filter of " + desired.name(), "@RowFilter"));
    }
    if (!desired.grants().isEmpty()) {
      table
          .unmodelled(Unmodelled.Kind.UNREAD_GRANTS)
          .forEach(
              found ->
                  failures.add(
                      new ValidationFailure(
                          "GovernanceUnreadable",
                          "grants",
                          "The grants on "
                              + desired.name()
                              + " were unreadable when the snapshot was taken. Take one as the table's owner, or plan against the live target. "
                              + found.detail())));
    }
    return failures;
  }

  private static boolean mentions(Optional<AccessPolicy> policy, String removed) {
    return policy.isPresent() || !removed.isEmpty();
  }

  private static ValidationFailure unreadPolicy(String subject, String policy, String annotation) {
    return new ValidationFailure(
        "GovernanceUnreadable",
        subject,
        "This release cannot read the function or the arguments of the live "
            + policy
            + ", so it cannot compare them with the record. Remove the "
            + annotation
            + " to leave it as it is, or change it with SQL.");
  }

  /** Refuses each mask, row filter and grant of a declaration, for a backend that has none. */
  public static List<ValidationFailure> unsupported(DesiredTable table, String backend) {
    List<String> items = new ArrayList<>();
    table.columns().stream()
        .filter(column -> mentions(column.mask(), column.removedMask()))
        .forEach(column -> items.add("@Mask on " + column.name()));
    if (mentions(table.rowFilter(), table.removedRowFilter())) {
      items.add("@RowFilter");
    }
    table.grants().forEach(grant -> items.add("@Grant to " + grant.principal()));
    return items.isEmpty()
        ? List.of()
        : List.of(
            new ValidationFailure(
                ValidationFailure.NOT_SUPPORTED_BY_BACKEND,
                "governance",
                "The backend "
                    + backend
                    + " has no masks, row filters or grants, but "
                    + table.name()
                    + " declares "
                    + String.join(", ", items)
                    + ". Use Unity Catalog, or leave them out with Engine.withoutGovernance() or --without-governance."));
  }
}

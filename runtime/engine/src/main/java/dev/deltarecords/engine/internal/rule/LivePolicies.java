package dev.deltarecords.engine.internal.rule;

import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.Unmodelled;
import java.util.Optional;

/** A table's masks and row filter, including those that could be read only in part. */
public record LivePolicies(ObservedTable table) {
  /** Whether a reader may get other values of a column than those that are stored. */
  public boolean masks(String column) {
    return table.column(column).flatMap(Column::mask).isPresent() || hasUnreadMask(column);
  }

  boolean hasUnreadMask(String column) {
    return table.unmodelled(Unmodelled.Kind.MASK).stream()
        .anyMatch(found -> found.name().equalsIgnoreCase(column));
  }

  boolean filters() {
    return table.rowFilter().isPresent() || hasUnreadFilter();
  }

  boolean hasUnreadFilter() {
    return !table.unmodelled(Unmodelled.Kind.ROW_FILTER).isEmpty();
  }

  /** Names one of them, for a message. */
  Optional<String> any() {
    // Every plan asks this, so it must not search for each column.
    boolean someUnread = !table.unmodelled(Unmodelled.Kind.MASK).isEmpty();
    return filters()
        ? Optional.of("a row filter")
        : table.columns().stream()
            .filter(
                column -> column.mask().isPresent() || (someUnread && hasUnreadMask(column.name())))
            .findFirst()
            .map(column -> "a mask on \"" + column.name() + "\"");
  }

  /** Names one that is given a column as an argument, for a message. */
  Optional<String> given(String column) {
    return isGiven(table.rowFilter(), column)
        ? Optional.of("the row filter")
        : table.columns().stream()
            .filter(other -> isGiven(other.mask(), column))
            .findFirst()
            .map(other -> "the mask of \"" + other.name() + "\"");
  }

  private static boolean isGiven(Optional<AccessPolicy> policy, String column) {
    return policy.filter(found -> found.uses(column)).isPresent();
  }
}

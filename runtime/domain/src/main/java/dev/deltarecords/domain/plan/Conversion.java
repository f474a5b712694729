package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.DataType;
import java.util.Optional;

/**
 * A declared column that takes its values from a live one of another type.
 *
 * @param old the live column with the old values
 * @param isAside whether an earlier sync has already renamed that out of the way
 * @param successor the column of the new type, if an earlier sync has already added it
 */
record Conversion(Column declared, Column old, boolean isAside, Optional<Column> successor) {
  /** Whether a declared column says that it is converted from the type of a live one. */
  static boolean applies(Column declared, Column live) {
    if (declared.convertedFrom().isEmpty()) {
      return false;
    }
    try {
      return Nesting.holdSameValues(live.type(), DataType.parse(declared.convertedFrom()))
          && !Nesting.holdSameValues(live.type(), declared.type());
    } catch (IllegalArgumentException unreadable) {
      // This is among the declaration's errors, which refuse the table.
      return false;
    }
  }

  /**
   * Returns what the declaration is compared with: the new column, with all that it takes over from
   * the old.
   */
  Column baseline() {
    return successor
        .map(added -> added.withNullable(added.nullable() && old.nullable()))
        .orElse(old.withName(declared.name()))
        .withType(declared.type());
  }

  boolean mayHoldNulls() {
    return successor.map(Column::nullable).orElse(true);
  }

  ConvertColumn change() {
    return new ConvertColumn(declared.name(), old.type(), declared.type(), old.name());
  }
}

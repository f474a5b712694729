package dev.deltarecords.domain.internal;

import dev.deltarecords.domain.table.Column;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The arguments of {@code @Column} that are text, and that only a top-level column can have. The
 * processor reads and emits every entry, and {@code import} writes it.
 */
public enum ColumnSetting {
  DEFAULT_VALUE("defaultValue", Column::defaultValue, Column::withDefaultValue),
  GENERATED_AS("generatedAs", Column::generatedAs, Column::withGeneratedAs),
  BACKFILL("backfill", Column::backfill, Column::withBackfill),
  CONVERTED_FROM("convertedFrom", Column::convertedFrom, Column::withConvertedFrom),
  CONVERTED_BY("convertedBy", Column::convertedBy, Column::withConvertedBy);

  private final String argument;

  @SuppressWarnings("ImmutableEnumChecker") // A method reference, which has no state.
  private final Function<Column, String> getter;

  @SuppressWarnings("ImmutableEnumChecker")
  private final BiFunction<Column, String, Column> wither;

  ColumnSetting(
      String argument, Function<Column, String> getter, BiFunction<Column, String, Column> wither) {
    this.argument = argument;
    this.getter = getter;
    this.wither = wither;
  }

  /** Returns the name of the annotation's argument. */
  public String argument() {
    return argument;
  }

  /** Returns the name of the method of {@link Column} that sets it. */
  public String witherName() {
    return "with" + Character.toUpperCase(argument.charAt(0)) + argument.substring(1);
  }

  /** Returns a column's value; empty for none. */
  public String of(Column column) {
    return getter.apply(column);
  }

  /** Returns the column with this value. */
  public Column set(Column column, String value) {
    return wither.apply(column, value);
  }
}

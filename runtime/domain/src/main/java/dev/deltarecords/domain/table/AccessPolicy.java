package dev.deltarecords.domain.table;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.internal.Names;
import java.util.List;

/**
 * A column mask or a row filter: a SQL function of the catalog, and the columns that it is given.
 *
 * @param function {@code catalog.schema.function}, held in lowercase. A declaration may leave the
 *     catalog out, to mean that of its table
 * @param columns a filter's arguments, or those that follow the masked value
 */
public record AccessPolicy(String function, List<String> columns) {
  /** Lowercases the function, and copies the columns. */
  public AccessPolicy {
    function = Names.lower(function);
    columns = List.copyOf(columns);
  }

  /** Returns the policy that calls a function with these columns. */
  public static AccessPolicy of(String function, String... columns) {
    return new AccessPolicy(function, List.of(columns));
  }

  /**
   * Returns this policy as a table has it, with the table's catalog if it names none.
   *
   * @hidden
   */
  @Internal
  public AccessPolicy on(TableName table) {
    return functionParts().size() == 2
        ? new AccessPolicy(table.catalog() + "." + function, columns)
        : this;
  }

  /**
   * Returns the parts of the function's name.
   *
   * @hidden
   */
  @Internal
  public List<String> functionParts() {
    return List.of(function.split("\\.", -1));
  }

  /**
   * Whether it is given this column, in any case.
   *
   * @hidden
   */
  @Internal
  public boolean uses(String column) {
    return columns.stream().anyMatch(argument -> Names.same(argument, column));
  }

  /** Returns the function, and its columns in brackets if it has any. */
  @Override
  public String toString() {
    return columns.isEmpty() ? function : function + "(" + String.join(", ", columns) + ")";
  }
}

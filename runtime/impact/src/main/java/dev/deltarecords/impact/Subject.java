package dev.deltarecords.impact;

import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A table that is asked about.
 *
 * @param names its own, and the one that the plan renames it from
 * @param location where the live table is: empty text if it is managed, and nothing if it was not
 *     read
 */
record Subject(List<TableName> names, Optional<String> location) {
  private static final Pattern UUID =
      Pattern.compile("/\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  static Subject named(TableName table) {
    return new Subject(List.of(table), Optional.empty());
  }

  /** Returns a table as it is declared, with its names mapped. */
  static Subject declared(DesiredTable table, UnaryOperator<TableName> mapping) {
    return new Subject(
        Stream.concat(table.renamedFrom().stream(), Stream.of(table.name())).map(mapping).toList(),
        Optional.of(table.location()));
  }

  static Subject planned(TableName table, List<Difference> differences, String location) {
    return new Subject(
        Stream.concat(
                differences.stream()
                    .filter(RenameTable.class::isInstance)
                    .map(rename -> ((RenameTable) rename).from()),
                Stream.of(table))
            .toList(),
        Optional.of(location));
  }

  /** Returns the name that jobs know it by. */
  TableName liveName() {
    return names.get(0);
  }

  /**
   * Whether a job's name for a table means this one. A name without catalog or schema may, so it
   * counts. So does a path: the location, or the folder that a warehouse gives such a table.
   */
  boolean isKnownAs(String name) {
    if (!isPath(name)) {
      return names.stream().flatMap(Subject::aliases).anyMatch(name::equals);
    }
    String folder = folder(name);
    return location
            .filter(live -> !live.isEmpty())
            .map(Subject::folder)
            .filter(folder::equals)
            .isPresent()
        || names.stream().flatMap(Subject::usualFolders).anyMatch(folder::endsWith);
  }

  /** Spark keeps the tables of {@code default} in the warehouse itself, with no folder between. */
  private static Stream<String> usualFolders(TableName table) {
    return Stream.concat(
            Stream.of("/" + table.catalog() + "/" + table.schema(), "/" + table.schema() + ".db"),
            table.schema().equals("default") ? Stream.of("warehouse") : Stream.empty())
        .map(parent -> parent + "/" + table.table());
  }

  /**
   * Whether a path that does not match could be this table all the same: in another environment, or
   * because the catalog has put a managed table in a folder named by a UUID.
   */
  boolean mayBeAt(String path) {
    String last = folder(path).replaceFirst(".*/", "/");
    return !isKnownAs(path)
        && (location.isEmpty()
            || folder(location.get()).endsWith(last)
            || (location.get().isEmpty() && UUID.matcher(last).matches())
            || names.stream().anyMatch(table -> last.equals("/" + table.table())));
  }

  static Stream<String> aliases(TableName table) {
    return Stream.of(table.toString(), table.schema() + "." + table.table(), table.table());
  }

  static boolean isPath(String name) {
    return name.contains("/");
  }

  /**
   * Leaves out the scheme and the bucket, as recorded jobs do, and a prefix such as {@code delta.}.
   */
  private static String folder(String path) {
    return path.toLowerCase(Locale.ROOT)
        .replaceFirst("^[^/]*(//[^/]*)?", "")
        .replaceFirst("/+$", "");
  }
}

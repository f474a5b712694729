package dev.deltarecords.sql.internal;

import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/**
 * Works around open-source Delta's parser, which cuts {@code CLUSTER BY} out of a {@code CREATE} at
 * the wrong place once a character outside Unicode's basic plane, such as an emoji, precedes it.
 */
final class ClusterByOffsets {
  private ClusterByOffsets() {}

  /** Spells such characters as escapes. {@link #check} sees to it that they are all in literals. */
  static String escape(String createSql) {
    StringBuilder out = new StringBuilder();
    createSql
        .chars()
        .forEach(
            c ->
                out.append(
                    Character.isSurrogate((char) c)
                        ? "\\u" + HexFormat.of().toHexDigits((char) c)
                        : String.valueOf((char) c)));
    return out.toString();
  }

  /** Refuses such characters in names, which have no escapes. */
  static List<ValidationFailure> check(TableDiff diff) {
    DesiredTable table = diff.desired();
    if (diff.observed().isPresent() || table.clusteredBy().isEmpty()) {
      return List.of();
    }
    return Stream.concat(
            Stream.of(table.name().toString()),
            table.columns().stream().map(column -> column.name() + " " + column.type()))
        .filter(name -> name.chars().anyMatch(c -> Character.isSurrogate((char) c)))
        .map(
            name ->
                new ValidationFailure(
                    ValidationFailure.NOT_SUPPORTED_BY_BACKEND,
                    "clustering",
                    "Spark cannot create a clustered table with an emoji or a like character in a name, as in "
                        + name
                        + ". Sync once without \"clusteredBy\", then add it."))
        .toList();
  }
}

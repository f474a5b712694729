package dev.deltarecords.domain.internal.delta;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.OpaqueType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The columns that Delta keeps statistics for, and the property that lists them. */
public final class StatisticsColumns {
  private static final String DEFAULT_COUNT = "32";
  private static final String GAP = "(?:\\s|/\\*.*?\\*/|--[^\\n]*)*+";
  private static final String NUMBER = "[0-9]+(?:[lsy]|(?:e[0-9]+)?(?:bd|d|f)?)(?![\\w\\p{L}])";

  /**
   * A name, and the dot, comma or hyphen after it. Only backticks allow a hyphen, or more than
   * ASCII.
   */
  private static final Pattern STEP =
      Pattern.compile(
          "(?is)"
              + GAP
              + "(?:(?!"
              + NUMBER
              + ")(?<plain>[\\w\\p{L}]++)|`(?<quoted>(?:[^`]++|``)*+)`)"
              + GAP
              + "(?<next>[.,-]?)");

  private StatisticsColumns() {}

  /** Reads the value of the property; nothing if it is malformed. */
  public static List<ColumnPath> parse(String value) {
    return read(value).orElse(List.of());
  }

  static boolean isList(String value) {
    return read(value).isPresent();
  }

  /**
   * As in Delta, the list ends at the first name that no comma follows, and the rest is passed
   * over.
   */
  private static Optional<List<ColumnPath>> read(String value) {
    if (value.isBlank()) {
      return Optional.of(List.of());
    }
    List<ColumnPath> paths = new ArrayList<>();
    List<String> parts = new ArrayList<>();
    Matcher step = STEP.matcher(value);
    String next = "";
    while (step.lookingAt()) {
      String plain = step.group("plain");
      if (next.equals("-") || (plain != null && !plain.matches("\\w+"))) {
        return Optional.empty();
      }
      parts.add(plain != null ? plain : step.group("quoted").replace("``", "`"));
      next = step.group("next");
      if (next.isEmpty()) {
        break;
      }
      if (next.equals(",")) {
        paths.add(new ColumnPath(parts));
        parts.clear();
      }
      step.region(step.end(), value.length());
    }
    // A name must follow a comma, but a dot or a hyphen without one is passed over too.
    return parts.isEmpty()
        ? Optional.empty()
        : Optional.of(Stream.concat(paths.stream(), Stream.of(new ColumnPath(parts))).toList());
  }

  /** Writes the value of the property, with backticks only where a name needs them. */
  public static String format(List<ColumnPath> paths) {
    return paths.stream()
        .map(path -> path.parts().stream().map(StatisticsColumns::quoted).collect(joining(".")))
        .collect(joining(","));
  }

  private static String quoted(String name) {
    return name.matches("[A-Za-z_]\\w*") ? name : SqlText.identifier(name);
  }

  /** Whether Delta keeps statistics for a listed top-level column of this type. */
  public static boolean supports(DataType type) {
    return type instanceof StructType
        || !(type.isNested()
            || type instanceof OpaqueType
            || type == ScalarType.BOOLEAN
            || type == ScalarType.BINARY);
  }

  /**
   * Returns the columns and fields that a table's property lists; none if it has no such property.
   */
  public static List<ColumnPath> listedBy(Table table) {
    return parse(table.properties().getOrDefault(TableProperties.STATS_COLUMNS, ""));
  }

  /** Returns the columns and fields that have statistics: those listed, or else the first ones. */
  public static List<ColumnPath> of(Table table) {
    String listed = table.properties().get(TableProperties.STATS_COLUMNS);
    if (listed != null) {
      return parse(listed);
    }
    String count = table.properties().getOrDefault(TableProperties.INDEXED_COLUMNS, DEFAULT_COUNT);
    return table.columns().stream()
        .flatMap(column -> leaves(ColumnPath.of(column.name()), column.type()))
        .limit(count.matches("\\+?[0-9]{1,18}") ? Long.parseLong(count) : Long.MAX_VALUE)
        .toList();
  }

  private static Stream<ColumnPath> leaves(ColumnPath path, DataType type) {
    return type instanceof StructType struct
        ? struct.fields().stream().flatMap(field -> leaves(path.child(field.name()), field.type()))
        : Stream.of(path);
  }
}

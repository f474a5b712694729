package dev.deltarecords.domain.internal.delta;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ScalarType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Which Delta table features a declaration needs, and which ones a property switches on. */
public final class Features {
  public static final String APPEND_ONLY = "appendOnly";
  public static final String INVARIANTS = "invariants";
  public static final String COLUMN_DEFAULTS = "allowColumnDefaults";
  public static final String CHECK_CONSTRAINTS = "checkConstraints";
  public static final String CLUSTERING = "clustering";

  public static final String ROW_TRACKING = "rowTracking";
  public static final String GENERATED_COLUMNS = "generatedColumns";
  public static final String IDENTITY_COLUMNS = "identityColumns";

  /** The value of a {@code delta.feature.} key. */
  public static final String SUPPORTED = "supported";

  /** What each writer version adds. From version 7 on, a protocol lists its features instead. */
  private static final List<List<String>> BY_WRITER_VERSION =
      List.of(
          List.of(),
          List.of(APPEND_ONLY, INVARIANTS),
          List.of(CHECK_CONSTRAINTS),
          List.of("changeDataFeed", GENERATED_COLUMNS),
          List.of("columnMapping"),
          List.of(IDENTITY_COLUMNS));

  private static final Set<String> CHANGE_FEED_COLUMNS =
      Set.of("_change_type", "_commit_version", "_commit_timestamp");

  private Features() {}

  /** Whether these properties turn on a change data feed that reserves this column name. */
  public static boolean clashesWithChangeFeed(Map<String, String> properties, String column) {
    return Boolean.parseBoolean(properties.get(TableProperties.CHANGE_DATA_FEED))
        && CHANGE_FEED_COLUMNS.contains(Names.lower(column));
  }

  /** Returns the features that the table's columns need, sorted. */
  public static List<String> neededBy(Table table) {
    boolean timestampNtz = false;
    boolean variant = false;
    for (Column column : table.columns()) {
      timestampNtz |= column.type().contains(ScalarType.TIMESTAMP_NTZ);
      variant |= column.type().contains(ScalarType.VARIANT);
    }
    List<String> needed = new ArrayList<>();
    if (hasDefaults(table)) {
      needed.add(COLUMN_DEFAULTS);
    }
    if (timestampNtz) {
      needed.add("timestampNtz");
    }
    if (variant) {
      needed.add("variantType");
    }
    return needed;
  }

  /**
   * Returns the features that Delta adds to a table's protocol whenever its metadata changes, if
   * they are missing.
   */
  public static Set<String> usedBy(Table table) {
    Set<String> used = new TreeSet<>(neededBy(table));
    used.remove(COLUMN_DEFAULTS);
    table.properties().forEach((key, value) -> enabledBy(key, value).ifPresent(used::add));
    if (Boolean.parseBoolean(table.properties().get(DeltaProperty.APPEND_ONLY))) {
      used.add(APPEND_ONLY);
    }
    if (table instanceof ObservedTable live
        && !live.unmodelled(Unmodelled.Kind.INVARIANT).isEmpty()) {
      used.add(INVARIANTS);
    }
    if (!table.checks().isEmpty()) {
      used.add(CHECK_CONSTRAINTS);
    }
    for (Column column : table.columns()) {
      if (Nesting.anyMatch(column, field -> !field.nullable())) {
        used.add(INVARIANTS);
      }
      column.identity().ifPresent(identity -> used.add(IDENTITY_COLUMNS));
    }
    return used;
  }

  /** Whether any column has a default. */
  public static boolean hasDefaults(Table table) {
    return table.columns().stream().anyMatch(column -> !column.defaultValue().isEmpty());
  }

  /** Returns the feature that Delta adds to the protocol when this property is set. */
  public static Optional<String> enabledBy(String key, String value) {
    return namedBy(key)
        .or(() -> DeltaProperty.named(key).flatMap(known -> known.featureEnabledBy(value)));
  }

  /**
   * Returns the feature that a {@code delta.feature.} key names. Delta does not store such keys.
   */
  public static Optional<String> namedBy(String key) {
    return key.startsWith(TableProperties.FEATURE_PREFIX)
        ? Optional.of(key.substring(TableProperties.FEATURE_PREFIX.length()))
        : Optional.empty();
  }

  /** Returns the features that a writer version from 1 to 6 implies. */
  public static List<String> impliedBy(int writerVersion) {
    return BY_WRITER_VERSION.subList(0, writerVersion).stream().flatMap(List::stream).toList();
  }
}

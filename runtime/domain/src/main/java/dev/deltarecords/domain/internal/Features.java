package dev.deltarecords.domain.internal;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ScalarType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Which Delta table features a declaration needs, and which ones a property switches on. */
public final class Features {
  public static final String COLUMN_DEFAULTS = "allowColumnDefaults";
  public static final String CHECK_CONSTRAINTS = "checkConstraints";
  public static final String CLUSTERING = "clustering";

  private static final Map<String, String> BY_SETTING =
      Map.of(
          "delta.columnMapping.mode=name", "columnMapping",
          "delta.columnMapping.mode=id", "columnMapping",
          "delta.enableChangeDataFeed=true", "changeDataFeed",
          "delta.enableTypeWidening=true", "typeWidening",
          "delta.enableDeletionVectors=true", "deletionVectors",
          "delta.enableRowTracking=true", "rowTracking",
          "delta.enableInCommitTimestamps=true", "inCommitTimestamp",
          "delta.enableIcebergCompatV1=true", "icebergCompatV1",
          "delta.enableIcebergCompatV2=true", "icebergCompatV2",
          "delta.checkpointPolicy=v2", "v2Checkpoint");

  private static final Set<String> CHANGE_FEED_COLUMNS =
      Set.of("_change_type", "_commit_version", "_commit_timestamp");

  private Features() {}

  /** Whether these properties turn on a change data feed that reserves this column name. */
  public static boolean clashesWithChangeFeed(Map<String, String> properties, String column) {
    return "true".equals(properties.get(TableProperties.CHANGE_DATA_FEED))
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

  /** Whether any column has a default. */
  public static boolean hasDefaults(Table table) {
    return table.columns().stream().anyMatch(column -> !column.defaultValue().isEmpty());
  }

  /** Returns the feature that Delta adds to the protocol when this property is set. */
  public static Optional<String> enabledBy(String key, String value) {
    return namedBy(key).or(() -> Optional.ofNullable(BY_SETTING.get(key + "=" + value)));
  }

  /**
   * Returns the feature that a {@code delta.feature.} key names. Delta does not store such keys.
   */
  public static Optional<String> namedBy(String key) {
    return key.startsWith(TableProperties.FEATURE_PREFIX)
        ? Optional.of(key.substring(TableProperties.FEATURE_PREFIX.length()))
        : Optional.empty();
  }
}

package dev.deltarecords.domain.table;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.delta.DeltaProperty;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Keys of the table properties that syncing itself depends on. */
public final class TableProperties {
  /** Turns column mapping on: {@code name} or {@code id}. */
  public static final String COLUMN_MAPPING_MODE = "delta.columnMapping.mode";

  /** Turns the change data feed on. */
  public static final String CHANGE_DATA_FEED = "delta.enableChangeDataFeed";

  /** Allows widening a column's type. */
  public static final String TYPE_WIDENING = "delta.enableTypeWidening";

  /** How long deleted files are kept. */
  public static final String DELETED_FILE_RETENTION = "delta.deletedFileRetentionDuration";

  /** How long the log is kept. */
  public static final String LOG_RETENTION = "delta.logRetentionDuration";

  /** How many leading columns have statistics. */
  public static final String INDEXED_COLUMNS = "delta.dataSkippingNumIndexedCols";

  /** Which columns have statistics. */
  public static final String STATS_COLUMNS = "delta.dataSkippingStatsColumns";

  /** Followed by a feature's name, and set to {@code supported}, upgrades the protocol. */
  public static final String FEATURE_PREFIX = "delta.feature.";

  /** Followed by a name, holds a CHECK constraint's expression. */
  public static final String CHECK_PREFIX = "delta.constraints.";

  /** Starts every key that this library stores for itself. */
  public static final String OWN_PREFIX = "deltarecords.";

  /** Holds the revision of the last declaration that changed the table. */
  public static final String REVISION = OWN_PREFIX + "revision";

  /**
   * Holds a digest of the declaration whose revision is stored.
   *
   * @hidden
   */
  @Internal public static final String DECLARATION = OWN_PREFIX + "declaration";

  /**
   * Holds the names that the table had before it was renamed, separated by spaces.
   *
   * @hidden
   */
  @Internal public static final String FORMER_NAMES = OWN_PREFIX + "formerNames";

  /**
   * Starts the keys that say how far a migration has come. A finished one leaves none.
   *
   * @hidden
   */
  @Internal public static final String MIGRATION_PREFIX = OWN_PREFIX + "migration.";

  /** The keys that a declaration must mention whenever the live table has them. */
  public static final Set<String> MUST_BE_DECLARED =
      DeltaProperty.all().stream()
          .filter(DeltaProperty::mustBeDeclared)
          .map(DeltaProperty::key)
          .collect(Collectors.toUnmodifiableSet());

  private TableProperties() {}

  static boolean isMapped(Map<String, String> properties) {
    String mode = properties.getOrDefault(COLUMN_MAPPING_MODE, "none");
    return Names.same(mode, "name") || Names.same(mode, "id");
  }

  /** Whether Parquet cannot hold a column of this name, so that it has to be mapped to another. */
  static boolean needsMapping(String column) {
    return column.chars().anyMatch(c -> " \t\n,;{}()=".indexOf(c) >= 0);
  }
}

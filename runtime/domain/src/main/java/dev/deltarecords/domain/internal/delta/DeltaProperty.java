package dev.deltarecords.domain.internal.delta;

import static dev.deltarecords.domain.internal.delta.PropertyValues.DURATION;
import static dev.deltarecords.domain.internal.delta.PropertyValues.FLAG;
import static dev.deltarecords.domain.internal.delta.PropertyValues.POSITIVE;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.table.TableProperties;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The catalogue of the {@code delta.} properties that a record can declare. Checks, the diff, the
 * simulation and the backends' limits all take their facts from here.
 */
public final class DeltaProperty {
  /** Which engines can write a setting, from fewest to most. */
  public enum Support {
    DATABRICKS,
    /** Open-source Spark too. */
    SPARK,
    /** Delta Kernel too. */
    KERNEL
  }

  /** The highest column id that mapping has given out. Delta maintains it. */
  public static final String MAX_COLUMN_ID = "delta.columnMapping.maxColumnId";

  /** The protocol's reader version, which catalogs show as a property. */
  public static final String READER_VERSION = "delta.minReaderVersion";

  /** The protocol's writer version, which catalogs show as a property. */
  public static final String WRITER_VERSION = "delta.minWriterVersion";

  /** Forbids updates and deletes. */
  public static final String APPEND_ONLY = "delta.appendOnly";

  /** Gives each row a stable id. */
  public static final String ROW_TRACKING = "delta.enableRowTracking";

  /** Closed: {@code build()} refuses a bad value or a near miss of these, and of no others. */
  private static final List<DeltaProperty> FIRST_RELEASE =
      List.of(
          of(
                  TableProperties.COLUMN_MAPPING_MODE,
                  "(?i)none|name|id",
                  "\"none\", \"name\" or \"id\"")
              .mandatory()
              .enabling("columnMapping", "name", "id"),
          of(TableProperties.CHANGE_DATA_FEED, FLAG).mandatory().enabling("changeDataFeed", "true"),
          of(TableProperties.TYPE_WIDENING, FLAG).mandatory().enabling("typeWidening", "true"),
          of(TableProperties.LOG_RETENTION, DURATION).mandatory().retaining("interval 30 days"),
          of(TableProperties.DELETED_FILE_RETENTION, DURATION)
              .mandatory()
              .retaining("interval 1 week"),
          of(
                  TableProperties.INDEXED_COLUMNS,
                  PropertyValues.atLeast(-1, "-1, 0 or a positive number"))
              .mandatory(),
          of(TableProperties.STATS_COLUMNS, PropertyValues.COLUMNS),
          of(APPEND_ONLY, FLAG),
          of("delta.enableDeletionVectors", FLAG).enabling("deletionVectors", "true"),
          of(ROW_TRACKING, FLAG).enabling(Features.ROW_TRACKING, "true"),
          of("delta.enableInCommitTimestamps", FLAG).enabling("inCommitTimestamp", "true"),
          of("delta.enableIcebergCompatV1", FLAG)
              .enabling("icebergCompatV1", "true")
              .needing(Support.SPARK),
          of("delta.enableIcebergCompatV2", FLAG)
              .enabling("icebergCompatV2", "true")
              .needing(Support.SPARK),
          of(
                  "delta.universalFormat.enabledFormats",
                  "(iceberg(,hudi)?|hudi(,iceberg)?)?,*",
                  "\"iceberg\" or \"hudi\"")
              .needing(Support.SPARK),
          of("delta.enableExpiredLogCleanup", FLAG),
          of("delta.setTransactionRetentionDuration", DURATION),
          of("delta.randomizeFilePrefixes", FLAG),
          of("delta.randomPrefixLength", POSITIVE),
          of("delta.checkpointInterval", POSITIVE),
          of("delta.checkpointPolicy", "classic|v2", "\"classic\" or \"v2\"")
              .enabling("v2Checkpoint", "v2"),
          of("delta.checkpoint.writeStatsAsJson", FLAG),
          of("delta.checkpoint.writeStatsAsStruct", FLAG),
          of("delta.autoOptimize.optimizeWrite", FLAG),
          of(
                  "delta.autoOptimize.autoCompact",
                  "(?i)true|false|auto|legacy",
                  "\"true\", \"false\", \"auto\" or \"legacy\"")
              .needingDatabricksFor("auto", "legacy"),
          of(
                  "delta.isolationLevel",
                  "(?i)WriteSerializable|Serializable",
                  "\"WriteSerializable\" or \"Serializable\"")
              .needingDatabricksFor("writeserializable"),
          of("delta.targetFileSize", "(?i)[1-9][0-9]*([kmgt]b?|b)?", "a size such as \"100mb\"")
              .needing(Support.DATABRICKS),
          of("delta.tuneFileSizesForRewrites", FLAG).needing(Support.DATABRICKS));

  /** New keys go here. */
  private static final List<DeltaProperty> LATER =
      List.of(
          of("delta.autoOptimize", FLAG),
          of("delta.castIcebergTimeType", FLAG).needing(Support.SPARK),
          of("delta.checkpointRetentionDuration", DURATION),
          of("delta.compatibility.symlinkFormatManifest.enabled", FLAG),
          of(
              "delta.dataSkippingStringPrefixLength",
              PropertyValues.atLeast(0, "0 or a positive number")),
          of("delta.dropFeatureTruncateHistory.retentionDuration", DURATION),
          of("delta.enableChangeDataCapture", FLAG)
              .enabling("changeDataFeed", "true")
              .needing(Support.SPARK),
          of("delta.enableFullRetentionRollback", FLAG),
          of("delta.enableIcebergCompatV3", FLAG)
              .enabling("icebergCompatV3", "true")
              .needing(Support.SPARK),
          of("delta.enableMaterializePartitionColumnsFeature", FLAG)
              .enabling("materializePartitionColumns", "true")
              .needing(Support.SPARK),
          of("delta.enableVariantShredding", FLAG)
              .enabling("variantShredding", "true")
              .needing(Support.SPARK),
          of("delta.ignoreIcebergBucketPartition", FLAG).needing(Support.SPARK),
          of(
                  "delta.parquet.format.version",
                  "[1-9][0-9]*\\.[0-9]+\\.[0-9]+",
                  "a version such as \"1.0.0\" or \"2.12.0\"")
              .needing(Support.SPARK),
          of("delta.sampleRetentionDuration", DURATION),
          of("delta.writePartitionColumnsToParquet", FLAG).needing(Support.SPARK));

  /**
   * What Delta or its catalog writes for itself, in lowercase. Changing any of it can break the
   * table.
   */
  private static final Pattern MAINTAINED =
      Pattern.compile(
          "delta\\.(columnmapping\\.maxcolumnid|min(reader|writer)version|ignoreprotocoldefaults|rowtracking\\..*|rowtrackingsuspended"
              + "|incommittimestampenablement.*|requirecheckpointprotectionbeforeversion|coordinatedcommits\\..*|redirect(readerwriter|writeronly).*"
              + "|last(updateversion|committimestamp)|universalformat\\.iceberg\\.atomicconversion\\.supported)"
              + "|io\\.unitycatalog\\.tableid|uctableid");

  private static final Map<String, DeltaProperty> BY_KEY = byKey();

  // Set only while the lists above are built.
  private final String key;
  private final PropertyValues values;
  private final Map<String, String> featureByValue = new HashMap<>();
  private Set<String> databricksValues = Set.of();
  private Support support = Support.KERNEL;
  private Optional<String> defaultRetention = Optional.empty();
  private boolean mustBeDeclared;

  private DeltaProperty(String key, PropertyValues values) {
    this.key = key;
    this.values = values;
  }

  private static DeltaProperty of(String key, PropertyValues values) {
    return new DeltaProperty(key, values);
  }

  private static DeltaProperty of(String key, String regex, String description) {
    return of(key, PropertyValues.of(regex, description));
  }

  private DeltaProperty mandatory() {
    mustBeDeclared = true;
    return this;
  }

  private DeltaProperty enabling(String feature, String... byValues) {
    Stream.of(byValues).forEach(value -> featureByValue.put(value, feature));
    return this;
  }

  private DeltaProperty retaining(String byDefault) {
    defaultRetention = Optional.of(byDefault);
    return this;
  }

  private DeltaProperty needing(Support least) {
    support = least;
    return this;
  }

  private DeltaProperty needingDatabricksFor(String... someValues) {
    databricksValues = Set.of(someValues);
    return this;
  }

  private static Map<String, DeltaProperty> byKey() {
    Map<String, DeltaProperty> all = new HashMap<>();
    Stream.concat(FIRST_RELEASE.stream(), LATER.stream())
        .forEach(property -> all.put(property.key, property));
    return Names.sorted(all);
  }

  /** Returns every known property, sorted by key. */
  public static Collection<DeltaProperty> all() {
    return BY_KEY.values();
  }

  /** Finds a property by its exact key. */
  public static Optional<DeltaProperty> named(String key) {
    return Optional.ofNullable(BY_KEY.get(key));
  }

  /** Whether Delta writes this key itself, in any case, so that no record may. */
  public static boolean isMaintainedByDelta(String key) {
    return MAINTAINED.matcher(Names.lower(key)).matches();
  }

  /** Whether Delta reads two values of a property as the same. Units of time are not converted. */
  public static boolean same(String key, String left, String right) {
    return left.equals(right) || normalized(key, left).equals(normalized(key, right));
  }

  /** Returns one spelling for all those that are {@link #same}. */
  public static String normalized(String key, String value) {
    return key.startsWith(TableProperties.FEATURE_PREFIX)
        ? Features.SUPPORTED
        : named(key)
            .filter(known -> known.values.accepts(value))
            .map(known -> known.values.normalized().apply(value))
            .orElse(value);
  }

  /** Returns which engines can write a setting. An unknown {@code delta.} key is left to Spark. */
  public static Support supportOf(String key, String value) {
    return named(key)
        .map(
            known ->
                known.databricksValues.contains(Names.lower(value))
                    ? Support.DATABRICKS
                    : known.support)
        .orElse(key.startsWith("delta.") ? Support.SPARK : Support.KERNEL);
  }

  /** Returns the key. */
  public String key() {
    return key;
  }

  /** Returns the values that a record may give it. */
  public PropertyValues values() {
    return values;
  }

  /** Whether a record must mention it whenever the live table has it. */
  public boolean mustBeDeclared() {
    return mustBeDeclared;
  }

  /** Returns Delta's default, if this says how long old data is kept. */
  public Optional<String> defaultRetention() {
    return defaultRetention;
  }

  /** Whether the first release knew this key. */
  public boolean isFromFirstRelease() {
    return FIRST_RELEASE.contains(this);
  }

  Optional<String> featureEnabledBy(String value) {
    return Optional.ofNullable(featureByValue.get(Names.lower(value)));
  }

  /** Whether these properties keep deleted files for longer than the log, which Delta refuses. */
  public static boolean outlivesLog(Map<String, String> properties) {
    return retention(properties, TableProperties.DELETED_FILE_RETENTION)
        > retention(properties, TableProperties.LOG_RETENTION);
  }

  private static long retention(Map<String, String> properties, String key) {
    return Durations.micros(
                properties.getOrDefault(
                    key, named(key).flatMap(DeltaProperty::defaultRetention).orElseThrow()))
            .orElse(0)
        / 1_000;
  }
}

package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.table.Problems.quote;

import dev.deltarecords.domain.internal.Expression;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.table.Site.Part;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Checks the keys and values of table properties. */
record PropertyChecks(DesiredTable.Builder table, Problems problems) {
  private record Values(Pattern pattern, String description) {
    Values(String regex, String description) {
      this(Pattern.compile(regex, Pattern.DOTALL), description);
    }
  }

  private static final Values FEATURE = new Values("supported", "\"supported\"");
  private static final Map<String, Values> KNOWN = known();

  /** Keys that the catalog reads as something other than a property, and what to use instead. */
  private static final Map<String, String> RESERVED =
      Map.of(
          "comment", "Use @DeltaTable(comment = ...).",
          "location", "Use @DeltaTable(location = ...).",
          "path", "Use @DeltaTable(location = ...).",
          "external", "Use @DeltaTable(location = ...).",
          "clusteringcolumns", "Use @DeltaTable(clusteredBy = ...).",
          "clusterbyauto", "Use @DeltaTable(clusterByAuto = true).",
          "owner", "Use a tag, or another key.",
          "provider", "Use a tag, or another key.",
          "is_managed_location", "Use a tag, or another key.");

  private static final Set<String> MAINTAINED_BY_DELTA =
      Set.of("delta.minreaderversion", "delta.minwriterversion", "delta.columnmapping.maxcolumnid");

  void run() {
    table.properties.forEach(
        (key, value) -> {
          if (key(key, Site.of(Part.PROPERTY_KEY).atKey(key))) {
            value(key, value, Site.of(Part.PROPERTY_VALUE).atKey(key));
          }
        });
    for (int i = 0; i < table.absentProperties.size(); i++) {
      String key = table.absentProperties.get(i);
      Site site = Site.of(Part.ABSENT_PROPERTY).atEntry(i).atKey(key);
      if (table.properties.containsKey(key)) {
        problems.error(
            "ConflictingProperty",
            site,
            "A property has a value or is absent, but "
                + quote(key)
                + " is declared both ways. Remove one of the two.");
      } else if (key.startsWith(TableProperties.FEATURE_PREFIX)) {
        problems.error(
            "ReservedProperty",
            site,
            "Table features are never removed, so "
                + quote(key)
                + " cannot be declared absent. Remove the entry.");
      } else {
        key(key, site);
      }
    }
  }

  /** Returns whether the key may be declared. */
  private boolean key(String key, Site site) {
    String lower = Names.lower(key);
    Optional<String> instead = reserved(lower);
    if (key.isBlank()) {
      problems.error(
          "InvalidProperty", site, "A property key must not be blank. Give the property a key.");
      return false;
    }
    if (instead.isPresent()) {
      problems.error(
          "ReservedProperty",
          site,
          "The property key " + quote(key) + " is reserved. " + instead.get());
      return false;
    }
    if (!lower.startsWith("delta.")
        || KNOWN.containsKey(key)
        || key.startsWith(TableProperties.FEATURE_PREFIX)) {
      return true;
    }
    String prefix = "delta.";
    Optional<String> near =
        Names.nearest(
            key.substring(prefix.length()),
            KNOWN.keySet().stream().map(known -> known.substring(prefix.length())).toList());
    // Delta adds versions of a key, such as ...CompatV3, that differ from a known one by a digit.
    if (near.isPresent() && !(key.matches(".*V[0-9]") && near.get().matches(".*V[0-9]"))) {
      problems.error(
          "MisspelledProperty",
          site,
          "Delta has no property "
              + quote(key)
              + ". Did you mean "
              + quote(prefix + near.get())
              + "?");
      return false;
    }
    problems.warning(
        "UnknownProperty",
        site,
        "The Delta property "
            + quote(key)
            + " is unknown to this release, so its value is not checked. Make sure that your Delta version has it.");
    return true;
  }

  private static Optional<String> reserved(String lowerKey) {
    if (lowerKey.startsWith(TableProperties.CHECK_PREFIX)) {
      return Optional.of("Use @Check.");
    }
    if (lowerKey.startsWith(TableProperties.OWN_PREFIX) || lowerKey.startsWith("option.")) {
      return Optional.of("Use another prefix.");
    }
    return MAINTAINED_BY_DELTA.contains(lowerKey)
        ? Optional.of("Delta maintains it, so remove it.")
        : Optional.ofNullable(RESERVED.get(lowerKey));
  }

  private void value(String key, String value, Site site) {
    Values valid = key.startsWith(TableProperties.FEATURE_PREFIX) ? FEATURE : KNOWN.get(key);
    if (valid != null && !valid.pattern().matcher(value).matches()) {
      problems.error(
          "InvalidProperty",
          site,
          "The property "
              + quote(key)
              + " takes "
              + valid.description()
              + ", but its value is "
              + quote(value)
              + ". Correct the value.");
    } else if (key.equals(TableProperties.STATS_COLUMNS)) {
      for (ColumnPath path : Expression.of(value).references()) {
        if (ColumnLookup.find(table.columns, path).isEmpty()
            || Names.lower(table.partitionedBy).contains(Names.lower(path.toString()))) {
          problems.error(
              "UnknownColumn",
              site,
              quote(key)
                  + " must name declared columns outside the partitioning, but it names "
                  + quote(path)
                  + ". Correct the value."
                  + Names.didYouMean(path.toString(), ColumnLookup.names(table.columns)));
        }
      }
    }
  }

  private static Map<String, Values> known() {
    Map<String, Values> known = new TreeMap<>();
    Values flag = new Values("true|false", "\"true\" or \"false\"");
    for (String key :
        List.of(
            "appendOnly",
            "enableChangeDataFeed",
            "enableTypeWidening",
            "enableDeletionVectors",
            "enableRowTracking",
            "enableInCommitTimestamps",
            "enableIcebergCompatV1",
            "enableIcebergCompatV2",
            "enableExpiredLogCleanup",
            "randomizeFilePrefixes",
            "autoOptimize.optimizeWrite",
            "checkpoint.writeStatsAsJson",
            "checkpoint.writeStatsAsStruct",
            "tuneFileSizesForRewrites")) {
      known.put("delta." + key, flag);
    }
    Values interval =
        new Values(
            "interval [0-9]+ (nanosecond|microsecond|millisecond|second|minute|hour|day|week)s?",
            "a duration such as \"interval 7 days\"");
    known.put(TableProperties.LOG_RETENTION, interval);
    known.put(TableProperties.DELETED_FILE_RETENTION, interval);
    known.put("delta.setTransactionRetentionDuration", interval);
    Values positive = new Values("[1-9][0-9]{0,8}", "a positive number");
    known.put("delta.checkpointInterval", positive);
    known.put("delta.randomPrefixLength", positive);
    known.put(
        TableProperties.COLUMN_MAPPING_MODE,
        new Values("none|name|id", "\"none\", \"name\" or \"id\""));
    known.put(
        TableProperties.INDEXED_COLUMNS,
        new Values("-1|0|[1-9][0-9]{0,8}", "-1, 0 or a positive number"));
    known.put(
        TableProperties.STATS_COLUMNS, new Values(".*\\S.*", "column names separated by commas"));
    known.put(
        "delta.autoOptimize.autoCompact",
        new Values("true|false|auto|legacy", "\"true\", \"false\", \"auto\" or \"legacy\""));
    known.put("delta.checkpointPolicy", new Values("classic|v2", "\"classic\" or \"v2\""));
    known.put(
        "delta.isolationLevel",
        new Values("WriteSerializable|Serializable", "\"WriteSerializable\" or \"Serializable\""));
    known.put(
        "delta.targetFileSize",
        new Values("(?i)[1-9][0-9]*([kmgt]b?|b)?", "a size such as \"100mb\""));
    known.put(
        "delta.universalFormat.enabledFormats",
        new Values("((iceberg|hudi)(,(iceberg|hudi))?)?", "\"iceberg\" or \"hudi\""));
    return Collections.unmodifiableMap(known);
  }
}

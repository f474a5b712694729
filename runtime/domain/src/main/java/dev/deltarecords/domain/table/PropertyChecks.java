package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.table.Problems.quote;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.internal.delta.DeltaProperty;
import dev.deltarecords.domain.internal.delta.PropertyValues;
import dev.deltarecords.domain.internal.delta.StatisticsColumns;
import dev.deltarecords.domain.internal.expression.NameScan;
import dev.deltarecords.domain.table.Site.Part;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Checks the keys and values of table properties. */
record PropertyChecks(DesiredTable.Builder table, Problems problems) {
  private static final String DELTA = "delta.";

  /** The keys that the first release knew Delta to maintain. */
  private static final List<String> FIRST_MAINTAINED =
      Names.lower(
          List.of(
              DeltaProperty.MAX_COLUMN_ID,
              DeltaProperty.READER_VERSION,
              DeltaProperty.WRITER_VERSION));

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
        problems.fatal(
            "ConflictingProperty",
            site,
            "A property has a value or is absent, but "
                + quote(key)
                + " is declared both ways. Remove one of the two.");
      } else if (key.startsWith(TableProperties.FEATURE_PREFIX)) {
        problems.fatal(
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
      problems.fatal(
          "InvalidProperty", site, "A property key must not be blank. Give the property a key.");
      return false;
    }
    if (instead.isPresent()) {
      problems.error(
          !DeltaProperty.isMaintainedByDelta(key) || FIRST_MAINTAINED.contains(lower),
          "ReservedProperty",
          site,
          "The property key " + quote(key) + " is reserved. " + instead.get());
      return false;
    }
    if (!lower.startsWith(DELTA)
        || DeltaProperty.named(key).isPresent()
        || key.startsWith(TableProperties.FEATURE_PREFIX)) {
      return true;
    }
    Optional<String> near = misspelled(key, known -> true);
    if (near.isPresent()) {
      problems.error(
          misspelled(key, DeltaProperty::isFromFirstRelease).isPresent(),
          "MisspelledProperty",
          site,
          "Delta has no property " + quote(key) + ". Did you mean " + quote(near.get()) + "?");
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

  /** Returns the known key that this one is a near miss of. */
  private static Optional<String> misspelled(String key, Predicate<DeltaProperty> among) {
    List<String> known =
        DeltaProperty.all().stream()
            .filter(among)
            .map(property -> property.key().substring(DELTA.length()))
            .toList();
    // Delta adds versions of a key, such as ...CompatV3, that differ from a known one by a digit.
    return Names.nearest(key.substring(DELTA.length()), known)
        .filter(near -> !(key.matches(".*V[0-9]") && near.matches(".*V[0-9]")))
        .map(DELTA::concat);
  }

  private static Optional<String> reserved(String lowerKey) {
    if (lowerKey.startsWith(TableProperties.CHECK_PREFIX)) {
      return Optional.of("Use @Check.");
    }
    if (lowerKey.startsWith(TableProperties.OWN_PREFIX) || lowerKey.startsWith("option.")) {
      return Optional.of("Use another prefix.");
    }
    return DeltaProperty.isMaintainedByDelta(lowerKey)
        ? Optional.of("Delta maintains it, so remove it.")
        : Optional.ofNullable(RESERVED.get(lowerKey));
  }

  private void value(String key, String value, Site site) {
    Optional<DeltaProperty> known = DeltaProperty.named(key);
    PropertyValues valid =
        key.startsWith(TableProperties.FEATURE_PREFIX)
            ? PropertyValues.FEATURE
            : known.map(DeltaProperty::values).orElse(null);
    if (valid != null && !valid.accepts(value)) {
      problems.error(
          known.map(DeltaProperty::isFromFirstRelease).orElse(true) && !passedAtFirst(key, value),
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
      statisticsColumns(value, site);
    }
  }

  /** The first release let these values pass, although Delta refuses some of them. */
  private static boolean passedAtFirst(String key, String value) {
    return key.equals(TableProperties.STATS_COLUMNS)
        || value.matches("interval [0-9]+ [a-z]+|(iceberg|hudi),\\1");
  }

  private void statisticsColumns(String value, Site site) {
    String key = quote(TableProperties.STATS_COLUMNS);
    Set<ColumnPath> seenAtFirst = Set.copyOf(new NameScan(SqlToken.withoutComments(value)).paths());
    List<ColumnPath> listed = StatisticsColumns.parse(value);
    Set<ColumnPath> all = Set.copyOf(listed);
    Set<ColumnPath> earlier = new HashSet<>();
    for (ColumnPath path : listed) {
      Optional<Column> column = ColumnLookup.find(table.columns, path);
      if (column.isEmpty()
          || Names.lower(table.partitionedBy).contains(Names.lower(path.toString()))) {
        problems.error(
            seenAtFirst.contains(path),
            "UnknownColumn",
            site,
            key
                + " must name declared columns outside the partitioning, but it names "
                + quote(path)
                + ". Correct the value."
                + Names.didYouMean(path.toString(), ColumnLookup.names(table.columns)));
      } else if (!path.isNested() && !StatisticsColumns.supports(column.get().type())) {
        problems.error(
            "InvalidProperty",
            site,
            key
                + " cannot name a boolean, binary, array or map, but "
                + quote(path)
                + " is "
                + column.get().type().ddl()
                + ". Remove it from the value.");
      } else if (!earlier.add(path)
          || IntStream.range(1, path.parts().size())
              .anyMatch(length -> all.contains(new ColumnPath(path.parts().subList(0, length))))) {
        problems.error(
            "RepeatedColumn", site, key + " covers " + quote(path) + " twice. Remove one of them.");
      }
    }
  }
}

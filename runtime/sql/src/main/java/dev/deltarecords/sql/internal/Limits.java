package dev.deltarecords.sql.internal;

import dev.deltarecords.domain.internal.Features;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.plan.AddCheck;
import dev.deltarecords.domain.plan.DropForeignKey;
import dev.deltarecords.domain.plan.DropPrimaryKey;
import dev.deltarecords.domain.plan.SetForeignKey;
import dev.deltarecords.domain.plan.SetPrimaryKey;
import dev.deltarecords.domain.plan.SetProperty;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.engine.internal.rule.Refusals;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What each backend cannot do, refused at plan time so that nothing fails halfway. */
final class Limits {
  private static final String RULE = ValidationFailure.NOT_SUPPORTED_BY_BACKEND;

  /** The {@code delta.} keys that open-source Delta takes, and Kernel can write. */
  private static final Pattern PORTABLE_KEYS =
      Pattern.compile(
          "delta\\.(appendOnly|enable(ChangeDataFeed|TypeWidening|DeletionVectors|RowTracking|InCommitTimestamps|ExpiredLogCleanup)"
              + "|randomizeFilePrefixes|randomPrefixLength|autoOptimize\\.(optimizeWrite|autoCompact)|checkpoint\\.writeStatsAs(Json|Struct)"
              + "|checkpoint(Interval|Policy)|(log|deletedFile|setTransaction)RetentionDuration|columnMapping\\.mode"
              + "|dataSkipping(NumIndexedCols|StatsColumns)|isolationLevel)");

  private static final Set<String> DATABRICKS_SETTINGS =
      Set.of(
          "delta.targetFileSize",
          "delta.tuneFileSizesForRewrites",
          "delta.isolationLevel=WriteSerializable",
          "delta.autoOptimize.autoCompact=auto",
          "delta.autoOptimize.autoCompact=legacy");

  /** The features under which a commit of metadata alone, made by Kernel, is sound. */
  private static final Set<String> LOCAL_FEATURES =
      Set.of(
          "allowColumnDefaults",
          "appendOnly",
          "changeDataFeed",
          "checkConstraints",
          "clustering",
          "columnMapping",
          "deletionVectors",
          "domainMetadata",
          "generatedColumns",
          "identityColumns",
          "inCommitTimestamp",
          "invariants",
          "rowTracking",
          "timestampNtz",
          "typeWidening",
          "typeWidening-preview",
          "v2Checkpoint",
          "vacuumProtocolCheck",
          "variantType",
          "variantType-preview",
          "variantShredding",
          "variantShredding-preview");

  static final List<Rule> DELTA = List.of(ClusteringStatistics::check, Limits::takenKeyNames);

  private static final List<Rule> OPEN_SOURCE =
      with(
          DELTA,
          diff ->
              refuse(
                  diff.desired().clusterByAuto(),
                  "clustering",
                  "Only Databricks picks clustering keys. Replace @DeltaTable(clusterByAuto = true) with clusteredBy."),
          properties(
              (key, value) ->
                  DATABRICKS_SETTINGS.contains(key)
                      || DATABRICKS_SETTINGS.contains(key + "=" + value),
              "exists only on Databricks. Remove the @Property."));

  static final List<Rule> SPARK = with(OPEN_SOURCE, ClusterByOffsets::check, RespacedChecks.RULE);

  static final List<Rule> LOCAL =
      with(
          OPEN_SOURCE,
          diff ->
              refuse(
                  !diff.desired().location().isEmpty() && diff.observed().isEmpty(),
                  "location",
                  "The local backend keeps every table inside its own folder. Remove @DeltaTable(location = ...), or use Spark or Databricks."),
          Refusals.each(
              RULE,
              AddCheck.class,
              (diff, check) -> diff.observed().isPresent(),
              (diff, check) ->
                  "The local backend cannot test CHECK "
                      + check.name()
                      + " against existing rows. Sync this change on Spark, which can open the same folder, or undo the @Check."),
          Refusals.each(
              RULE,
              SetProperty.class,
              (diff, set) ->
                  set.key().equals("delta.enableRowTracking") && set.value().equals("true"),
              (diff, set) ->
                  "The local backend cannot give existing rows the ids that row tracking needs. Sync this change on Spark, or remove the @Property."),
          properties(
              (key, value) ->
                  key.startsWith("delta.")
                      && !DATABRICKS_SETTINGS.contains(key)
                      && !PORTABLE_KEYS.matcher(key).matches()
                      && Features.namedBy(key).filter(Limits::canEnableLocally).isEmpty(),
              "is beyond the local backend. Sync this change on Spark or Databricks, or remove the @Property."),
          Limits::foreignFeatures);

  private Limits() {}

  private static boolean canEnableLocally(String feature) {
    return LOCAL_FEATURES.contains(feature)
        && !feature.equals("rowTracking")
        && !feature.equals(Features.CLUSTERING);
  }

  private static List<ValidationFailure> foreignFeatures(TableDiff diff) {
    return diff.observed().filter(table -> !diff.differences().isEmpty()).stream()
        .flatMap(table -> table.features().stream())
        .filter(feature -> !LOCAL_FEATURES.contains(feature))
        .map(
            feature ->
                new ValidationFailure(
                    RULE,
                    feature,
                    "The local backend cannot write a table that has the feature "
                        + feature
                        + ". Sync this change on Spark or Databricks."))
        .toList();
  }

  /** A key that is kept under the catalog's name may hold the name that a new one is to get. */
  private static List<ValidationFailure> takenKeyNames(TableDiff diff) {
    if (diff.observed().isEmpty() || diff.differences().isEmpty()) {
      return List.of();
    }
    ObservedTable live = diff.observed().get();
    Set<String> kept = new HashSet<>();
    live.primaryKey().ifPresent(key -> kept.add(Names.lower(key.name())));
    live.foreignKeys().forEach(key -> kept.add(Names.lower(key.name())));
    diff.differences().stream()
        .filter(change -> change instanceof DropPrimaryKey || change instanceof DropForeignKey)
        .forEach(drop -> kept.remove(Names.lower(drop.subject())));
    return diff.differences().stream()
        .filter(
            change ->
                (change instanceof SetPrimaryKey || change instanceof SetForeignKey)
                    && kept.contains(Names.lower(change.subject())))
        .map(
            key ->
                new ValidationFailure(
                    RULE,
                    key.subject(),
                    "Another key of "
                        + live.name()
                        + " is already named "
                        + key.subject()
                        + ". Give the new key another \"name\"."))
        .toList();
  }

  /** Refuses properties that the plan would set, on a new table or an existing one. */
  private static Rule properties(BiPredicate<String, String> refused, String complaint) {
    return diff -> {
      Map<String, String> set =
          new LinkedHashMap<>(diff.observed().isEmpty() ? diff.desired().properties() : Map.of());
      diff.differences(SetProperty.class).forEach(change -> set.put(change.key(), change.value()));
      return set.entrySet().stream()
          .filter(entry -> refused.test(entry.getKey(), entry.getValue()))
          .map(
              entry ->
                  new ValidationFailure(
                      RULE,
                      entry.getKey(),
                      "The setting " + entry.getKey() + " = " + entry.getValue() + " " + complaint))
          .toList();
    };
  }

  private static List<ValidationFailure> refuse(boolean refused, String subject, String message) {
    return refused ? List.of(new ValidationFailure(RULE, subject, message)) : List.of();
  }

  private static List<Rule> with(List<Rule> base, Rule... more) {
    return Stream.concat(base.stream(), Stream.of(more)).toList();
  }
}

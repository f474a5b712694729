package dev.deltarecords.sql.internal.limit;

import dev.deltarecords.domain.internal.delta.DeltaProperty;
import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.plan.FillColumn;
import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.plan.SetProperty;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.OpaqueType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What a backend cannot do that commits metadata and rows through Delta Kernel. */
public final class KernelLimits {
  /** The features under which its commits are sound. */
  private static final Set<String> FEATURES =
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

  /** Sound too, but only for a table that already has them. */
  private static final Set<String> KEPT =
      Set.of("collations", "collations-preview", "materializePartitionColumns");

  public static final List<Rule> ALL =
      Limits.with(
          DeltaLimits.OPEN_SOURCE,
          ExpressionLimits::untestableChecks,
          Limits.each(
              SetProperty.class,
              (diff, set) ->
                  set.key().equals(DeltaProperty.ROW_TRACKING) && Boolean.parseBoolean(set.value())
                      ? Optional.of(
                          "The local and S3 backends cannot give existing rows the ids that row tracking needs. Sync this change on Spark, or remove the @Property.")
                      : Optional.empty()),
          Limits.properties(
              KernelLimits::needsSpark,
              "is beyond the local and S3 backends. Sync this change on Spark or Databricks, or remove the @Property."),
          KernelLimits::unknownFeatures,
          ExpressionLimits::refusals,
          ExpressionLimits::unevaluableFills,
          KernelLimits::rewrites);

  public static final List<Rule> ON_S3 =
      Limits.with(
          ALL,
          Limits.each(
              RenameTable.class,
              (diff, rename) ->
                  Optional.of(
                      "S3 cannot move a table's files in one step, so "
                          + rename.from()
                          + " cannot be renamed here. Rename it on Spark, with a catalog. Or leave its files where they are: replace \"renamedFrom\" with @DeltaTable(location = ...).")));

  private KernelLimits() {}

  private static boolean needsSpark(String key, String value) {
    return DeltaProperty.supportOf(key, value) == DeltaProperty.Support.SPARK
        && Features.namedBy(key).filter(KernelLimits::canEnable).isEmpty();
  }

  private static boolean canEnable(String feature) {
    return FEATURES.contains(feature)
        && !feature.equals(Features.ROW_TRACKING)
        && !feature.equals(Features.CLUSTERING);
  }

  /** Returns the features of a table that forbid any commit. */
  public static List<String> unwritableFeatures(ObservedTable table) {
    return table.features().stream()
        .filter(feature -> !FEATURES.contains(feature) && !KEPT.contains(feature))
        .toList();
  }

  /** A fill writes all the table's files anew, and these would not come through. */
  private static List<ValidationFailure> rewrites(TableDiff diff) {
    if (diff.differences(FillColumn.class).isEmpty()) {
      return List.of();
    }
    ObservedTable live = diff.observed().orElseThrow();
    Predicate<String> isOn =
        key ->
            Boolean.parseBoolean(
                diff.desired()
                    .properties()
                    .getOrDefault(
                        key,
                        diff.desired().absentProperties().contains(key)
                            ? ""
                            : live.properties().getOrDefault(key, "")));
    String lost = "";
    if (live.hasFeature(Features.ROW_TRACKING)) {
      lost = "its row ids";
    } else if (isOn.test(TableProperties.CHANGE_DATA_FEED)) {
      lost = "its change data feed";
    } else if (live.columns().stream().anyMatch(KernelLimits::isBeyondRewriting)) {
      lost = "the values of a VARIANT, or of a type that no record can have";
    }
    return lost.isEmpty()
        ? List.of()
        : List.of(
            Limits.refusal(
                diff.differences(FillColumn.class).get(0).column(),
                "This backend fills and converts by rewriting the files of "
                    + live.name()
                    + ", and cannot keep "
                    + lost
                    + " whole. Sync this change on Spark or Databricks."));
  }

  /** Rows carry a VARIANT as JSON, which has fewer types. */
  private static boolean isBeyondRewriting(Column column) {
    return column.type() == ScalarType.VARIANT
        || column.type() instanceof OpaqueType
        || column.inside().stream().anyMatch(KernelLimits::isBeyondRewriting);
  }

  private static List<ValidationFailure> unknownFeatures(TableDiff diff) {
    return diff.observed().filter(table -> !diff.differences().isEmpty()).stream()
        .flatMap(table -> unwritableFeatures(table).stream())
        .map(
            feature ->
                Limits.refusal(
                    feature,
                    "The local and S3 backends cannot write a table that has the feature "
                        + feature
                        + ". Sync this change on Spark or Databricks."))
        .toList();
  }
}

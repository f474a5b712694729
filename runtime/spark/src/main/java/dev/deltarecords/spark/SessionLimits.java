package dev.deltarecords.spark;

import dev.deltarecords.domain.plan.SetProperty;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.delta.DeltaConfigs;
import org.apache.spark.sql.delta.TableFeature$;

/** Refuses the properties and features that the session's own version of Delta does not know. */
record SessionLimits(SparkSession spark) implements Rule {
  static boolean knowsFeature(String feature) {
    return TableFeature$.MODULE$.featureNameToFeature(feature).isDefined();
  }

  @Override
  public List<ValidationFailure> check(TableDiff diff) {
    Stream<String> set =
        diff.observed().isEmpty()
            ? diff.desired().properties().keySet().stream()
            : diff.differences(SetProperty.class).stream().map(SetProperty::key);
    return set.filter(key -> key.startsWith("delta.") && !isKnown(key))
        .map(
            key ->
                new ValidationFailure(
                    ValidationFailure.NOT_SUPPORTED_BY_BACKEND,
                    key,
                    "This version of Delta does not know "
                        + key
                        + ". Correct or remove the @Property."))
        .toList();
  }

  private boolean isKnown(String key) {
    if (key.startsWith(TableProperties.FEATURE_PREFIX)) {
      return knowsFeature(key.substring(TableProperties.FEATURE_PREFIX.length()));
    }
    String name = key.substring("delta.".length()).toLowerCase(Locale.ROOT);
    return DeltaConfigs.getAllConfigs().contains(name)
        || name.startsWith("universalformat.config.")
        // The dialect refuses these two, and says why.
        || name.equals("targetfilesize")
        || name.equals("tunefilesizesforrewrites")
        || Boolean.parseBoolean(
            spark.conf().get("spark.databricks.delta.allowArbitraryProperties.enabled", "false"));
  }
}

package dev.deltarecords.spark;

import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.Drift;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.apache.spark.sql.SparkSession;

/** Refuses the changes that only later versions of Spark or Delta can make. */
record VersionLimits(SparkSession spark, OpenSourceReader reader) implements Rule {
  private static final List<DataType> SMALL_NUMBERS = List.of(ScalarType.SMALLINT, ScalarType.INT);
  private static final Pattern QUOTED = Pattern.compile("`((?:[^`]|``)++)`");

  @Override
  public List<ValidationFailure> check(TableDiff diff) {
    List<ValidationFailure> failures = new ArrayList<>();
    BiConsumer<String, String> refuse =
        (subject, message) ->
            failures.add(
                new ValidationFailure(
                    ValidationFailure.NOT_SUPPORTED_BY_BACKEND, subject, message));
    for (Column column : diff.observed().isEmpty() ? diff.desired().columns() : List.<Column>of()) {
      String needed =
          column.identity().isPresent()
              ? "SUPPORTS_CREATE_TABLE_WITH_IDENTITY_COLUMNS"
              : "SUPPORTS_CREATE_TABLE_WITH_GENERATED_COLUMNS";
      if (column.isComputed()
          && !reader.capabilities(diff.desired().name().catalog()).contains(needed)) {
        refuse.accept(
            column.name(),
            "This version of Delta has no SQL to create the generated or identity column \""
                + column.name()
                + "\". Create the table with a later Delta, the local or S3 backend, or Delta's table builder; this session can manage it from then on.");
      }
    }
    if (Versions.isSpark3(spark) && !diff.differences().isEmpty()) {
      diff.desired().columns().stream()
          .filter(column -> column.type().contains(ScalarType.VARIANT))
          .forEach(
              column ->
                  refuse.accept(
                      column.name(),
                      "Spark 3.5 has no VARIANT, which \""
                          + column.name()
                          + "\" needs. Use Spark 4, or store the JSON as STRING."));
      for (AlterColumnType change : diff.differences(AlterColumnType.class)) {
        if (change.from().widensTo(change.to())
            && !(change.to() instanceof CharType)
            && !SMALL_NUMBERS.contains(change.to())) {
          refuse.accept(
              change.subject(),
              "On Spark 3.5, Delta widens only up to INT, and \""
                  + change.subject()
                  + "\" is to be "
                  + change.to().ddl()
                  + ". Use Spark 4, or convert the column with \"convertedFrom\" and \"convertedBy\".");
        }
      }
    }
    if (renamesBesideQuotedStatistics(diff)) {
      refuse.accept(
          TableProperties.STATS_COLUMNS,
          "This version of Delta cannot rename a column while "
              + TableProperties.STATS_COLUMNS
              + " has a name that needs backticks. List that property in @DeltaTable(absentProperties = ...) for this sync, and declare it again in the next.");
    }
    return failures;
  }

  /**
   * Delta writes the list again without its backticks. The release that stopped doing so has a
   * setting for it.
   */
  private boolean renamesBesideQuotedStatistics(TableDiff diff) {
    String listed =
        diff.observed()
            .map(live -> live.properties().get(TableProperties.STATS_COLUMNS))
            .orElse("");
    return QUOTED
            .matcher(listed)
            .results()
            .anyMatch(name -> !name.group(1).matches("[A-Za-z_]\\w*"))
        && !diff.desired().absentProperties().contains(TableProperties.STATS_COLUMNS)
        && diff.differences(Drift.class).isEmpty()
        && ActionPlan.of(diff).actions().stream().anyMatch(RenameColumn.class::isInstance)
        && spark
            .conf()
            .getOption("spark.databricks.delta.changeColumn.renameColumnEscapeName")
            .isEmpty();
  }
}

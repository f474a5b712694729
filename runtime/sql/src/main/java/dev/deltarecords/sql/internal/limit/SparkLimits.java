package dev.deltarecords.sql.internal.limit;

import dev.deltarecords.domain.plan.AddCheck;
import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.Change;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.Drift;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.EnableTableFeature;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import dev.deltarecords.sql.internal.delta.BoundedText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What open-source Delta for Spark cannot do, or gets wrong. */
public final class SparkLimits {
  public static final List<Rule> ALL =
      Limits.with(
          DeltaLimits.OPEN_SOURCE,
          DeltaLimits.DEFAULT_WITHOUT_FIELD,
          SparkLimits::emojiInClusteredTable,
          Limits.each(AddCheck.class, (diff, check) -> ExpressionLimits.splitToken(check)),
          Limits.each(Change.class, SparkLimits::reshapesBoundedText),
          SparkLimits::quotedStatisticsColumn,
          Limits.each(CreateTable.class, (diff, create) -> statisticsOfBoundedText(create.table())),
          SparkLimits::readOnlyFeatures,
          SparkLimits::iceberg);

  private SparkLimits() {}

  /** Returns the limits of a session in which these catalogs are local warehouses. */
  public static List<Rule> withFolders(List<String> catalogs) {
    return Limits.with(
        ALL,
        Limits.each(
            CreateTable.class,
            (diff, create) ->
                catalogs.contains(create.table().name().catalog())
                        && !create.table().location().isEmpty()
                    ? Optional.of(
                        "A local warehouse keeps every table inside its own folder. Remove @DeltaTable(location = ...), or use another catalog.")
                    : Optional.empty()));
  }

  /**
   * Spark does not keep its copy of such a column's type in step, so limits would get lost, or move
   * to other fields.
   */
  private static Optional<String> reshapesBoundedText(TableDiff diff, Change change) {
    boolean harmful =
        change instanceof DropColumn drop
            ? drop.path().isNested() && holdsBoundedText(diff, drop.observedPath().column())
            : change instanceof AddColumn add
                ? add.path().isNested()
                    && BoundedText.isIn(add.column().type())
                    && holdsBoundedText(diff, liveName(diff, add.path().column()))
                : change instanceof AlterColumnType retype
                    && retype.path().isNested()
                    && retype.to() instanceof CharType;
    return harmful
        ? Optional.of(
            "Open-source Delta cannot make this change to \""
                + change.subject()
                + "\" and keep the limits of the CHAR and VARCHAR fields in its column. Sync it with the local or S3 backend, or leave the column as it is.")
        : Optional.empty();
  }

  private static Optional<String> statisticsOfBoundedText(DesiredTable table) {
    return DeltaLimits.listedForStatistics(table).stream()
        .filter(path -> !path.isNested())
        .filter(
            path ->
                table.column(path).filter(column -> column.type() instanceof CharType).isPresent())
        .findFirst()
        .map(
            path ->
                "Open-source Delta cannot create a table whose "
                    + TableProperties.STATS_COLUMNS
                    + " names a CHAR or VARCHAR column, such as \""
                    + path
                    + "\". Sync once without the property, then add it.");
  }

  private static String liveName(TableDiff diff, String declared) {
    return diff.observed().orElseThrow().column(declared).isPresent()
        ? declared
        : diff.desired().column(declared).orElseThrow().renamedFrom();
  }

  private static boolean holdsBoundedText(TableDiff diff, String column) {
    return diff.observed()
        .flatMap(live -> live.column(column))
        .filter(live -> BoundedText.isIn(live.type()))
        .isPresent();
  }

  /**
   * When Delta drops a column, it rewrites this list without its backticks, and then cannot read
   * it.
   */
  private static List<ValidationFailure> quotedStatisticsColumn(TableDiff diff) {
    List<DropColumn> drops = diff.differences(DropColumn.class);
    if (drops.isEmpty() || !diff.differences(Drift.class).isEmpty()) {
      return List.of();
    }
    return DeltaLimits.statisticsColumnsAtDrops(diff).stream()
        .filter(
            path ->
                drops.stream().noneMatch(drop -> path.startsWith(drop.path()))
                    && !path.parts().stream()
                        .allMatch(part -> part.contains(".") || part.matches("[A-Za-z_]\\w*")))
        .limit(1)
        .map(
            path ->
                Limits.refusal(
                    TableProperties.STATS_COLUMNS,
                    "Open-source Delta cannot drop a column while \""
                        + path
                        + "\", whose name needs backticks, is in "
                        + TableProperties.STATS_COLUMNS
                        + ". Leave it out of that property in this sync, and put it back in the next."))
        .toList();
  }

  private static List<ValidationFailure> readOnlyFeatures(TableDiff diff) {
    return diff.observed().filter(live -> !diff.differences().isEmpty()).stream()
        .flatMap(live -> live.unmodelled(Unmodelled.Kind.READ_ONLY_FEATURE).stream())
        .map(
            found ->
                Limits.refusal(
                    found.name(),
                    "This version of Delta cannot write a table that has the feature "
                        + found.name()
                        + ". Sync this change with a backend that can."))
        .toList();
  }

  /** Delta would turn column mapping on by itself, or fail halfway. */
  private static List<ValidationFailure> iceberg(TableDiff diff) {
    Map<String, String> declared = diff.desired().properties();
    Map<String, String> set = Limits.propertiesSet(diff);
    Predicate<Map<String, String>> compatible =
        properties ->
            properties.entrySet().stream()
                .anyMatch(
                    entry ->
                        entry.getKey().startsWith("delta.enableIcebergCompat")
                            && Boolean.parseBoolean(entry.getValue()));
    boolean on =
        compatible.test(declared)
            || diff.observed().map(ObservedTable::properties).filter(compatible).isPresent();
    String problem = "";
    if (compatible.test(set) && !diff.desired().hasColumnMapping()) {
      problem =
          "Iceberg compatibility needs column mapping. Declare @Property(key = Property.COLUMN_MAPPING_MODE, value = \"name\").";
    } else if (set.getOrDefault("delta.universalFormat.enabledFormats", "").contains("iceberg")
        && !on) {
      problem =
          "Iceberg metadata needs Iceberg compatibility. Declare @Property(key = \"delta.enableIcebergCompatV2\", value = \"true\").";
    } else if (on
        && !declared.containsKey("delta.enableIcebergCompatV3")
        && (Boolean.parseBoolean(set.get("delta.enableDeletionVectors"))
            || diff.differences(EnableTableFeature.class)
                .contains(new EnableTableFeature("variantType")))) {
      problem =
          "A table that is compatible with Iceberg cannot have deletion vectors or a VARIANT. Leave them out.";
    }
    return problem.isEmpty() ? List.of() : List.of(Limits.refusal("iceberg", problem));
  }

  /** The parser misplaces {@code CLUSTER BY} after such a character, and names have no escapes. */
  private static List<ValidationFailure> emojiInClusteredTable(TableDiff diff) {
    DesiredTable table = diff.desired();
    if (diff.observed().isPresent() || table.clusteredBy().isEmpty()) {
      return List.of();
    }
    return Stream.concat(
            Stream.of(table.name().toString()),
            table.columns().stream().map(column -> column.name() + " " + column.type()))
        .filter(name -> name.chars().anyMatch(c -> Character.isSurrogate((char) c)))
        .map(
            name ->
                Limits.refusal(
                    "clustering",
                    "Spark cannot create a clustered table with an emoji or a like character in a name, as in "
                        + name
                        + ". Sync once without \"clusteredBy\", then add it."))
        .toList();
  }
}

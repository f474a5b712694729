package dev.deltarecords.engine.internal.rule;

import static dev.deltarecords.engine.internal.rule.Refusals.column;
import static dev.deltarecords.engine.internal.rule.Refusals.each;
import static dev.deltarecords.engine.internal.rule.Refusals.live;
import static dev.deltarecords.engine.internal.rule.Refusals.once;

import dev.deltarecords.domain.internal.delta.StatisticsColumns;
import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.ConvertColumn;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.DropForeignKey;
import dev.deltarecords.domain.plan.DropPrimaryKey;
import dev.deltarecords.domain.plan.FillColumn;
import dev.deltarecords.domain.plan.FillColumn.Purpose;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.plan.UnfinishedMigration;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Refuses fills and conversions that a table cannot take. {@link FillSourceRules} judges what they
 * read.
 */
final class MigrationRules {
  private static final String APPEND_ONLY = "delta.appendOnly";

  static final List<Rule> ALL =
      List.of(
          each("MigrationUnfinished", UnfinishedMigration.class, MigrationRules::unfinished),
          once("AppendOnlyTable", MigrationRules::appendOnly),
          each(
              "ColumnCannotBeMigrated",
              FillColumn.class,
              (diff, fill) -> obstacle(diff, fill).isPresent(),
              (diff, fill) ->
                  "Cannot "
                      + FillSourceRules.verb(fill)
                      + " "
                      + column(diff, fill.column())
                      + ", because "
                      + obstacle(diff, fill).orElseThrow()
                      + "."),
          MigrationRules::otherLiveTypes,
          FillSourceRules::check);

  private MigrationRules() {}

  private static String unfinished(TableDiff diff, UnfinishedMigration migration) {
    return "A sync has begun to migrate "
        + column(diff, migration.subject())
        + ", and this record does not say how to finish, or another writer has changed the columns since. Sync the release that began it, with its \"backfill\", \"convertedBy\" and \"dropped\". The guide to migrations says how to give up instead.";
  }

  /** Properties change before the rows do, so the declared value counts. */
  private static Optional<String> appendOnly(TableDiff diff) {
    DesiredTable desired = diff.desired();
    String value =
        desired
            .properties()
            .getOrDefault(APPEND_ONLY, live(diff).properties().getOrDefault(APPEND_ONLY, ""));
    return diff.differences(FillColumn.class).isEmpty()
            || desired.absentProperties().contains(APPEND_ONLY)
            || !Boolean.parseBoolean(value)
        ? Optional.empty()
        : Optional.of(
            desired.name()
                + " is append-only, so its rows cannot be filled or converted. Declare @Property(key = \""
                + APPEND_ONLY
                + "\", value = \"false\") for this sync, or leave the rows as they are.");
  }

  private static Optional<String> obstacle(TableDiff diff, FillColumn fill) {
    Column declared = diff.desired().column(fill.column()).orElseThrow();
    if (declared.inside().stream()
        .anyMatch(
            inner ->
                hasLimit(inner)
                    || (fill.purpose() == Purpose.CONVERSION && SafetyRules.hasRequired(inner)))) {
      return Optional.of(
          "a field inside it is NOT NULL, CHAR or VARCHAR, which cannot be tested beforehand. Make its fields nullable, and its text STRING");
    }
    Optional<String> misplaced = diff.misplacedField(fill);
    if (misplaced.isPresent()) {
      return Optional.of(
          "its expression has the field \""
              + misplaced.get()
              + "\" in another place than the record, and a cast goes by position. Build the value with named_struct, in the record's order. To keep a null struct null, write IF(s IS NULL, NULL, named_struct(...))");
    }
    Column old = FillSourceRules.liveColumnOf(diff, fill).orElse(null);
    if (old == null) {
      return Optional.empty();
    }
    ObservedTable live = live(diff);
    if (old.isComputed()) {
      return Optional.of("Delta computes it. Make the component match the live column");
    }
    if (live.partitionedBy().contains(old.name())) {
      return Optional.of("it is a partition column. Declare a new table and copy the rows");
    }
    if (fill.purpose() == Purpose.CONVERSION) {
      return Stream.of(old.name(), declared.name())
          .flatMap(name -> undeclaredFields(ColumnPath.of(name), old.inside(), declared.inside()))
          .filter(diff.desired()::ignoresColumn)
          .findFirst()
          .map(
              field ->
                  "its field \""
                      + field
                      + "\" is ignored, and would be lost. Declare the field, or take it out of \"ignoredColumns\" for this sync")
          .or(() -> lostInConversion(diff, ColumnPath.of(old.name())));
    }
    return hasFieldsOf(old, declared)
            || diff.differences(ConvertColumn.class).stream()
                .anyMatch(convert -> convert.column().equals(fill.column()))
        ? Optional.empty()
        : Optional.of(
            "its live fields differ from the record's in their number, their order or a limit on text. Fill the nulls with SQL, and list the column in \"tightened\" instead");
  }

  /**
   * A fill in place builds a value of the declared type, and stores it by position. New fields have
   * been added by then, at the end.
   */
  private static boolean hasFieldsOf(Column live, Column declared) {
    List<Column> found = live.inside();
    List<Column> fields = declared.inside();
    return found.size() <= fields.size()
        && IntStream.range(0, found.size())
            .allMatch(
                i ->
                    isCalled(fields.get(i), found.get(i).name())
                        && !(found.get(i).type() instanceof CharType)
                        && hasFieldsOf(found.get(i), fields.get(i)));
  }

  /** Returns the live fields, at every depth, that the record has no field for. */
  private static Stream<ColumnPath> undeclaredFields(
      ColumnPath parent, List<Column> live, List<Column> declared) {
    return live.stream()
        .flatMap(
            field -> {
              ColumnPath path = parent.child(field.name());
              Optional<Column> match =
                  declared.stream().filter(other -> isCalled(other, field.name())).findFirst();
              return Stream.concat(
                  match.isPresent() ? Stream.empty() : Stream.of(path),
                  undeclaredFields(
                      path, field.inside(), match.map(Column::inside).orElse(List.of())));
            });
  }

  private static boolean isCalled(Column declared, String name) {
    return name.equalsIgnoreCase(declared.name()) || name.equalsIgnoreCase(declared.renamedFrom());
  }

  private static boolean hasLimit(Column field) {
    return field.type() instanceof CharType
        || field.inside().stream().anyMatch(MigrationRules::hasLimit);
  }

  /** Returns what would go with the old column, and could not be given to the new. */
  private static Optional<String> lostInConversion(TableDiff diff, ColumnPath old) {
    ObservedTable live = live(diff);
    if (DependencyRules.isAutomaticKey(diff, old)) {
      return Optional.of(
          "it is a clustering key. Write @DeltaTable(clusterByAuto = false) for this sync, and change it back in the next");
    }
    if (StatisticsColumns.listedBy(live).stream().anyMatch(listed -> listed.startsWith(old))
        && !diff.desired().absentProperties().contains(TableProperties.STATS_COLUMNS)) {
      return Optional.of(
          TableProperties.STATS_COLUMNS
              + " names it. List that property in @DeltaTable(absentProperties = ...) for this sync, and declare it again in the next");
    }
    Stream<String> keys =
        Stream.concat(
            live
                .primaryKey()
                .filter(
                    key ->
                        key.columns().contains(old.column())
                            && diff.differences(DropPrimaryKey.class).isEmpty())
                .map(PrimaryKey::name)
                .stream(),
            live.foreignKeys().stream()
                .filter(
                    key ->
                        key.columns().contains(old.column())
                            && !diff.differences(DropForeignKey.class)
                                .contains(new DropForeignKey(key.name())))
                .map(ForeignKey::name));
    return keys.findFirst()
        .map(
            key ->
                "it is part of the key "
                    + key
                    + ", which no record can declare. Drop that key with SQL first");
  }

  /**
   * A table that has skipped the release which gave a column its old type must not reach the new
   * one unconverted.
   */
  private static List<ValidationFailure> otherLiveTypes(TableDiff diff) {
    Set<String> retyped = new HashSet<>();
    diff.differences(AlterColumnType.class).forEach(change -> retyped.add(change.path().column()));
    diff.differences(AddColumn.class).stream()
        .filter(add -> add.path().isNested())
        .forEach(add -> retyped.add(add.path().column()));
    diff.differences(DropColumn.class).stream()
        .filter(drop -> drop.path().isNested())
        .forEach(drop -> retyped.add(drop.path().column()));
    diff.differences(RenameColumn.class).stream()
        .filter(rename -> rename.from().isNested())
        .forEach(rename -> retyped.add(rename.from().column()));
    List<ValidationFailure> failures = new ArrayList<>();
    for (Column declared :
        diff.desired().errors().isEmpty() ? diff.desired().columns() : List.<Column>of()) {
      if (!declared.convertedFrom().isEmpty() && retyped.contains(declared.name())) {
        DataType from = DataType.parse(declared.convertedFrom());
        live(diff)
            .column(declared.name())
            .or(() -> live(diff).column(declared.renamedFrom()))
            .map(Column::type)
            .filter(
                type ->
                    type.widensTo(from) || (type.isNested() && type.getClass() == from.getClass()))
            .ifPresent(
                type ->
                    failures.add(
                        new ValidationFailure(
                            "MigrationOrderUnknown",
                            declared.name(),
                            "The record converts "
                                + column(diff, declared.name())
                                + " from "
                                + from.ddl()
                                + ", but it is "
                                + type.ddl()
                                + ", so the table may have skipped the release that gave it that type. Sync that release first. If the values are already converted, remove \"convertedFrom\" and \"convertedBy\".")));
      }
    }
    return failures;
  }
}

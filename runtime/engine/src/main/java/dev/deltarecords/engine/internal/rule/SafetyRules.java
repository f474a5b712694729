package dev.deltarecords.engine.internal.rule;

import static dev.deltarecords.engine.internal.rule.Refusals.MAPPING;
import static dev.deltarecords.engine.internal.rule.Refusals.column;
import static dev.deltarecords.engine.internal.rule.Refusals.each;
import static dev.deltarecords.engine.internal.rule.Refusals.once;
import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.JavaScalars;
import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.Change;
import dev.deltarecords.domain.plan.ColumnRenameConflict;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.DropForeignKey;
import dev.deltarecords.domain.plan.LocationChanged;
import dev.deltarecords.domain.plan.PartitioningChanged;
import dev.deltarecords.domain.plan.PropertyUndeclared;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.SetColumnNullability;
import dev.deltarecords.domain.plan.SetProperty;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.plan.UnsetProperty;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.InboundKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Refuses changes that would lose data, or that Delta cannot make in place. */
final class SafetyRules {
  static final List<Rule> ALL =
      List.of(
          each(
              "NonNullableColumnAdd",
              AddColumn.class,
              (diff, add) ->
                  hasRequired(
                      isFilled(add.column()) ? add.column().withNullable(true) : add.column()),
              SafetyRules::requiredAdd),
          each(
              "NullabilityTighteningOnExistingColumn",
              SetColumnNullability.class,
              (diff, change) -> !change.nullable() && !mayTighten(diff.desired(), change.path()),
              SafetyRules::tightening),
          each(
              "NonWideningColumnTypeChange",
              AlterColumnType.class,
              (diff, change) -> !widens(change),
              SafetyRules::retyping),
          each(
              "TypeWideningRequiredForTypeChange",
              AlterColumnType.class,
              (diff, change) ->
                  widens(change)
                      && !(change.to() instanceof CharType)
                      && !Boolean.parseBoolean(
                          diff.desired().properties().get(TableProperties.TYPE_WIDENING)),
              SafetyRules::widening),
          once("PartitioningChangeNotSupported", SafetyRules::partitioning),
          each(
              "PropertyTransitionNotSupported",
              Change.class,
              (diff, change) -> switchesMapping(change),
              SafetyRules::transition),
          each("PropertyMustBeDeclared", PropertyUndeclared.class, SafetyRules::undeclared),
          SafetyRules::unlistedDrops,
          once("ColumnMappingRequiredForDrop", SafetyRules::unmappedDrop),
          each("AmbiguousColumnRename", ColumnRenameConflict.class, SafetyRules::ambiguousRename),
          once("PrimaryKeyReferencedByForeignKeys", SafetyRules::referencedKey),
          each(
              "ColumnMappingRequiredForRename",
              RenameColumn.class,
              (diff, rename) -> !diff.desired().hasColumnMapping(),
              SafetyRules::unmappedRename),
          once("LocationChangeNotSupported", SafetyRules::location),
          each("MapKeyFieldDrop", DropColumn.class, SafetyRules::isInMapKey, SafetyRules::mapKey));

  private SafetyRules() {}

  private static boolean isFilled(Column column) {
    return !column.backfill().isEmpty();
  }

  private static boolean mayTighten(DesiredTable table, ColumnPath path) {
    return !path.isNested()
        && table
            .column(path)
            .filter(column -> isFilled(column) || table.tightened().contains(column.name()))
            .isPresent();
  }

  static boolean hasRequired(Column column) {
    return !column.nullable() || column.inside().stream().anyMatch(SafetyRules::hasRequired);
  }

  private static boolean widens(AlterColumnType change) {
    return change.from().widensTo(change.to());
  }

  private static String requiredAdd(TableDiff diff, AddColumn add) {
    return add.column().nullable() || isFilled(add.column())
        ? "Cannot add "
            + column(diff, add.path())
            + " with a NOT NULL field, because existing rows have no value for it. Remove @Column(nullable = false) from the field."
        : "Cannot add "
            + column(diff, add.path())
            + " as NOT NULL, because existing rows have no value for it. "
            + loosen(add.path(), add.column().type())
            + (add.path().isNested()
                ? ""
                : " Or give them one with @Column(backfill = \"<SQL expression>\").");
  }

  private static String tightening(TableDiff diff, SetColumnNullability change) {
    DataType type =
        diff.desired().column(change.path()).map(Column::type).orElse(ScalarType.STRING);
    return "Cannot make "
        + column(diff, change.path())
        + " NOT NULL, because existing rows may hold nulls. "
        + loosen(change.path(), type)
        + (change.path().isNested()
            ? ""
            : " Or have the rows tested with @DeltaTable(tightened = \""
                + change.path()
                + "\"), or the nulls filled with @Column(backfill = \"<SQL expression>\").");
  }

  private static String loosen(ColumnPath path, DataType type) {
    String box =
        type instanceof ScalarType scalar && JavaScalars.primitive(scalar).isPresent()
            ? JavaScalars.simpleReference(scalar)
            : null;
    String remedy =
        path.isNested()
            ? "Remove @Column(nullable = false) from the field"
            : box == null
                ? "Declare it @Nullable"
                : "Declare it " + box + " (or @Nullable " + box + ")";
    return remedy + ".";
  }

  private static String retyping(TableDiff diff, AlterColumnType change) {
    return "Cannot change "
        + column(diff, change.path())
        + " from "
        + change.from().ddl()
        + " to "
        + change.to().ddl()
        + ", which is not a widening. Restore the component's type, or "
        + conversion(diff, change);
  }

  /** Only a whole column can be converted. */
  private static String conversion(TableDiff diff, AlterColumnType change) {
    Column live = Refusals.live(diff).column(change.observedPath().column()).orElseThrow();
    return "convert "
        + (change.path().isNested() ? "the whole column" : "the values")
        + " with @Column(convertedFrom = \""
        + live.type().ddl()
        + "\", convertedBy = \""
        + (change.path().isNested()
            ? "<SQL expression>"
            : "CAST(" + live.name() + " AS " + change.to().ddl() + ")")
        + "\").";
  }

  private static String widening(TableDiff diff, AlterColumnType change) {
    return "Widening "
        + column(diff, change.path())
        + " from "
        + change.from().ddl()
        + " to "
        + change.to().ddl()
        + " needs Delta's type widening, which older readers lack. To allow it, declare @Property(key = \""
        + TableProperties.TYPE_WIDENING
        + "\", value = \"true\"). Or "
        + conversion(diff, change);
  }

  private static Optional<String> partitioning(TableDiff diff) {
    return diff.differences(PartitioningChanged.class).stream()
        .findFirst()
        .map(
            change ->
                "Delta cannot repartition "
                    + diff.desired().name()
                    + " in place, from "
                    + change.observed()
                    + " to "
                    + change.declared()
                    + ". Make @DeltaTable(partitionedBy = ...) match the table, or declare a new table and copy the rows.");
  }

  private static boolean switchesMapping(Change change) {
    if (!change.subject().equals(TableProperties.COLUMN_MAPPING_MODE)) {
      return false;
    }
    // Only a new table can be mapped by id: the files of an existing one have no field ids.
    return change instanceof UnsetProperty
        || (change instanceof SetProperty set
            && (set.value().equalsIgnoreCase("id")
                || set.previous()
                    .filter(
                        old ->
                            !(old.equalsIgnoreCase("none") && set.value().equalsIgnoreCase("name")))
                    .isPresent()));
  }

  private static String transition(TableDiff diff, Change change) {
    String live = Refusals.live(diff).properties().getOrDefault(change.subject(), "none");
    return "The column mapping mode of an existing table can only go from \"none\" to \"name\", and "
        + diff.desired().name()
        + " has \""
        + live
        + "\". Declare @Property(key = Property.COLUMN_MAPPING_MODE, value = \""
        + live
        + "\").";
  }

  private static String undeclared(TableDiff diff, PropertyUndeclared property) {
    String keep =
        diff.desired().name()
            + " has the property "
            + property.key()
            + ", which the record does not mention. To keep it, declare @Property(key = \""
            + property.key()
            + "\", value = \""
            + property.value()
            + "\")";
    return keep
        + (property.key().equals(TableProperties.COLUMN_MAPPING_MODE)
            ? "."
            : "; to remove it, list it in @DeltaTable(absentProperties = ...).");
  }

  private static List<ValidationFailure> unlistedDrops(TableDiff diff) {
    Map<List<Object>, AddColumn> alike = new HashMap<>();
    diff.differences(AddColumn.class)
        .forEach(add -> alike.putIfAbsent(placeAndType(add.path(), add.column()), add));
    return diff.unlistedDrops().stream()
        .map(
            drop ->
                new ValidationFailure(
                    "ColumnDropMustBeDeclared",
                    drop.subject(),
                    unlistedDrop(
                        diff,
                        drop,
                        Optional.ofNullable(alike.get(placeAndType(drop.path(), drop.column()))))))
        .toList();
  }

  private static List<Object> placeAndType(ColumnPath path, Column column) {
    return List.of(
        path.sibling(""),
        column.type() instanceof CharType
            ? "string"
            : column.type().toString().toLowerCase(Locale.ROOT));
  }

  private static String unlistedDrop(TableDiff diff, DropColumn drop, Optional<AddColumn> alike) {
    String successor =
        alike
            .map(
                add ->
                    "If it became \""
                        + add.path().name()
                        + "\", put @Column(renamedFrom = \""
                        + drop.path().name()
                        + "\") on that component.")
            .orElse(
                "If it was renamed, put @Column(renamedFrom = \""
                    + drop.path().name()
                    + "\") on the new component.");
    return "The record has no "
        + column(diff, drop.observedPath())
        + ", and dropping it would lose its values. "
        + successor
        + " To keep it, declare it or list it in \"ignoredColumns\". To drop it, add @DeltaTable(dropped = \""
        + drop.observedPath()
        + "\").";
  }

  private static Optional<String> unmappedDrop(TableDiff diff) {
    return !diff.desired().hasColumnMapping()
            && diff.differences(DropColumn.class).size() > diff.unlistedDrops().size()
        ? Optional.of("Dropping a column of " + diff.desired().name() + needsMapping())
        : Optional.empty();
  }

  private static String unmappedRename(TableDiff diff, RenameColumn rename) {
    return "Renaming " + column(diff, rename.observedPath()) + needsMapping();
  }

  private static String needsMapping() {
    return " needs column mapping, which can affect older and streaming readers. To turn it on, declare "
        + MAPPING
        + ".";
  }

  private static String ambiguousRename(TableDiff diff, ColumnRenameConflict conflict) {
    return "Cannot rename "
        + column(diff, conflict.observedPath())
        + " to \""
        + conflict.to()
        + "\", because both names are in use. Remove \"renamedFrom\", then declare the old column or list it in @DeltaTable(dropped = ...).";
  }

  private static Optional<String> referencedKey(TableDiff diff) {
    if (!Validation.changesPrimaryKey(diff)) {
      return Optional.empty();
    }
    ObservedTable live = Refusals.live(diff);
    if (live.inboundKeysIncomplete()) {
      return Optional.of(
          "Cannot drop or change the primary key of "
              + live.name()
              + ", because tables that might reference it were unreadable. Make them readable, then read the catalog again.");
    }
    Set<InboundKey> inbound = new TreeSet<>(live.inboundKeys());
    live.foreignKeys().stream()
        .filter(key -> key.references().equals(live.name()))
        .forEach(key -> inbound.add(new InboundKey(live.name(), key.name())));
    inbound.removeIf(
        key ->
            key.table().equals(live.name())
                && diff.differences(DropForeignKey.class).stream()
                    .anyMatch(drop -> drop.name().equalsIgnoreCase(key.name())));
    if (inbound.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        "Cannot drop or change the primary key of "
            + live.name()
            + " while it is referenced by "
            + inbound.stream()
                .map(key -> key.table() + " (" + key.name() + ")")
                .collect(joining(", "))
            + ". It takes two syncs: first remove @ForeignKey from those records; then change the key and put @ForeignKey back.");
  }

  private static Optional<String> location(TableDiff diff) {
    return diff.differences(LocationChanged.class).stream()
        .findFirst()
        .map(
            change ->
                diff.desired().name()
                    + " is declared at "
                    + change.declared()
                    + ", but it is "
                    + (change.observed().isEmpty() ? "a managed table" : "at " + change.observed())
                    + ", and files are never moved. Correct or remove @DeltaTable(location = ...).");
  }

  private static boolean isInMapKey(TableDiff diff, DropColumn drop) {
    if (!drop.path().isNested()) {
      return false;
    }
    List<String> parts = drop.observedPath().parts();
    Column outer = Refusals.live(diff).column(parts.get(0)).orElseThrow();
    for (String step : parts.subList(1, parts.size() - 1)) {
      if (outer.type() instanceof MapType && step.equals("key")) {
        return true;
      }
      outer =
          outer.inside().stream()
              .filter(inner -> inner.name().equals(step))
              .findFirst()
              .orElseThrow();
    }
    return false;
  }

  private static String mapKey(TableDiff diff, DropColumn drop) {
    return "Cannot drop "
        + column(diff, drop.subject())
        + ", which is part of a map's key: keys that differ only in it would collide. Keep the field, or add a new map and copy the entries.";
  }
}

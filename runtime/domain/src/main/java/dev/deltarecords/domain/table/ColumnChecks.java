package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.table.Problems.quote;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.table.Site.Part;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.OpaqueType;
import dev.deltarecords.domain.type.StructType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks the names, types, nullability, tags and rename hints of columns and their fields. */
record ColumnChecks(DesiredTable.Builder table, Problems problems) {
  private static final int MAX_PRECISION = 38;
  static final String DECLARE_MAPPING =
      "@Property(key = Property.COLUMN_MAPPING_MODE, value = \"name\")";

  /** A column or field, and whether it is outside all arrays and maps. */
  private record Place(int index, ColumnPath path, Column column, boolean mayBeRequired) {
    Site site(Part part) {
      return Site.of(part, index, path);
    }

    String label() {
      return (path.isNested() ? "field " : "column ") + quote(path);
    }
  }

  void run() {
    if (table.columns.isEmpty() && table.ignoredColumns.isEmpty()) {
      problems.fatal(
          "NoColumns",
          Site.of(Part.TABLE),
          "A table needs at least one column, but this one has none. Add a component.");
    }
    List<Place> places = new ArrayList<>();
    for (Column column : table.columns) {
      places.add(new Place(places.size(), ColumnPath.of(column.name()), column, true));
    }
    siblings(places);
  }

  private void siblings(List<Place> places) {
    Set<String> names = new HashSet<>();
    for (Place place : places) {
      name(place, names);
    }
    Set<String> hints = new HashSet<>();
    for (Place place : places) {
      Column column = place.column();
      if (!column.renamedFrom().isEmpty()) {
        renameHint(place, names, hints);
      }
      if (!column.nullable() && !place.mayBeRequired()) {
        problems.fatal(
            "NestedNotNull",
            place.site(Part.COLUMN_NULLABILITY),
            "A field inside an array or a map cannot be NOT NULL, but "
                + place.label()
                + " is. Remove \"nullable = false\".");
      }
      if (!column.tags().isEmpty()) {
        problems.checkTags(column.tags(), place.site(Part.COLUMN_TAG));
      }
      type(place);
    }
  }

  private void name(Place place, Set<String> names) {
    String name = place.column().name();
    boolean full = table.scope == TableScope.FULL;
    if (name.isBlank()) {
      problems.fatal(
          "InvalidColumnName",
          place.site(Part.COLUMN_NAME),
          "A column or field name must not be blank. Give it a name.");
    } else if (!names.add(Names.lower(name))) {
      problems.fatal(
          "DuplicateColumn",
          place.site(Part.COLUMN_NAME),
          "Names must differ by more than case, but "
              + place.label()
              + " is declared twice. Rename one with @Column(name = ...).");
    } else if (name.contains("${")) {
      problems.fatal(
          "InvalidColumnName",
          place.site(Part.COLUMN_NAME),
          "Spark substitutes \"${\" in names, so "
              + place.label()
              + " cannot be addressed safely. Choose another name.");
    } else if (full
        && TableProperties.needsMapping(name)
        && !TableProperties.isMapped(table.properties)) {
      problems.fatal(
          "NameNeedsMapping",
          place.site(Part.COLUMN_NAME),
          "A space, tab, newline or any of ,;{}()= in a name needs column mapping, and "
              + place.label()
              + " has one. Choose another name, or declare "
              + DECLARE_MAPPING
              + ".");
    } else if (full
        && !place.path().isNested()
        && Features.clashesWithChangeFeed(table.properties, name)) {
      problems.fatal(
          "ReservedColumnName",
          place.site(Part.COLUMN_NAME),
          "The change data feed reserves the name "
              + quote(name)
              + ". Choose another name, or turn the feed off.");
    }
  }

  private void renameHint(Place place, Set<String> names, Set<String> hints) {
    String old = place.column().renamedFrom();
    Site site = place.site(Part.RENAMED_FROM);
    // An embedded column's neighbours differ from table to table; a field's do not.
    boolean fixedNeighbours = !place.column().sharedHint() || place.path().isNested();
    if (old.isBlank()) {
      problems.fatal(
          "InvalidRename",
          site,
          "\"renamedFrom\" must not be blank. Give the old name of "
              + place.label()
              + " or remove it.");
    } else if (Names.same(old, place.column().name())
        || (fixedNeighbours && names.contains(Names.lower(old)))) {
      problems.fatal(
          "InvalidRename",
          site,
          "\"renamedFrom\" must give a name that is no longer declared, but "
              + quote(old)
              + " is. Rename in one sync, and use the old name again in a later one.");
    } else if (fixedNeighbours && !hints.add(Names.lower(old))) {
      problems.fatal(
          "InvalidRename",
          site,
          "Only one column can be renamed from "
              + quote(old)
              + ", but two are. Remove one \"renamedFrom\".");
    }
    if (place.column().sharedHint()) {
      return;
    }
    if (table.scope != TableScope.FULL) {
      problems.fatal(
          "NeedsFullScope",
          site,
          "Only scope FULL may rename columns, but the scope is "
              + table.scope
              + ". Remove \"renamedFrom\" or use Scope.FULL.");
    } else if (!TableProperties.isMapped(table.properties)) {
      problems.fatal(
          "RenameNeedsMapping",
          site,
          "Renaming "
              + place.label()
              + " needs column mapping, which is not declared. Declare "
              + DECLARE_MAPPING
              + ".");
    }
  }

  private void type(Place place) {
    DataType type = place.column().type();
    if (type instanceof DecimalType decimal) {
      if (decimal.precision() < 1
          || decimal.precision() > MAX_PRECISION
          || decimal.scale() < 0
          || decimal.scale() > decimal.precision()) {
        problems.fatal(
            "InvalidDecimal",
            place.site(Part.COLUMN_TYPE),
            "A decimal needs a precision from 1 to "
                + MAX_PRECISION
                + " and a scale from 0 to its precision, but "
                + place.label()
                + " is "
                + decimal.ddl()
                + ". Correct \"precision\" or \"scale\".");
      }
    } else if (type instanceof CharType text && text.length() < 0) {
      problems.error(
          "InvalidType",
          place.site(Part.COLUMN_TYPE),
          "A length must not be negative, but "
              + place.label()
              + " is "
              + text.ddl()
              + ". Correct it.");
    } else if (type instanceof OpaqueType opaque) {
      problems.error(
          "InvalidType",
          place.site(Part.COLUMN_TYPE),
          "The type "
              + opaque
              + " of "
              + place.label()
              + " cannot be declared. Leave the component out: a sync keeps such a column as it is.");
    } else if (type.isNested() && place.path().parts().size() == Nesting.MAX_DEPTH + 1) {
      problems.error(
          "TableTooLarge",
          place.site(Part.COLUMN_TYPE),
          "Types may be nested "
              + Nesting.MAX_DEPTH
              + " levels deep, but column "
              + quote(place.path().column())
              + " goes deeper. Flatten it, or store its inner part as a VARIANT.");
    } else if (type instanceof MapType map && map.key() instanceof MapType) {
      problems.fatal(
          "InvalidMapKey",
          place.site(Part.COLUMN_TYPE),
          "A map key cannot be a map, but that of "
              + place.label()
              + " is. Use a record or a string as the key.");
    } else if (type instanceof StructType struct && struct.fields().isEmpty()) {
      problems.fatal(
          "EmptyStruct",
          place.site(Part.COLUMN_TYPE),
          "A struct needs at least one field, but "
              + place.label()
              + " has none. Add a component to its record.");
    }
    if (type.isNested()) {
      boolean mayBeRequired = place.mayBeRequired() && type instanceof StructType;
      siblings(
          Nesting.inside(type).stream()
              .map(
                  inner ->
                      new Place(
                          place.index(), place.path().child(inner.name()), inner, mayBeRequired))
              .toList());
    }
  }
}

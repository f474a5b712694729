package migrations;

import dev.deltarecords.annotations.*;
import java.util.List;

class Migrations {
  enum Status { NEW }

  record Inner(
      @Column(backfill = "1") int count,
      //! error: [NotOnField] Only a top-level column can have "backfill", but "count" is a struct field. Remove it, or mark the outer component @Embedded.
      @Column(checkEnum = true) Status status) {}
      //! error: [NotOnField] Only a top-level column can have "checkEnum", but "status" is a struct field. Remove it, or mark the outer component @Embedded.

  @DeltaTable(
      renamedFrom = "other.old",
      //! error: [InvalidRename] "renamedFrom" takes the table's old name, without catalog and schema, but "other.old" holds a dot, a space, a slash, a control character or "${". Correct or remove it; a table cannot move to another schema.
      tightened = "fullName")
      //! error: [InvalidTightening] A tightened column must be declared NOT NULL, but "full_name" is nullable. Add @Column(nullable = false), or remove the entry.
  @Check(name = "state_enum", expression = "true")
  record Migrated(
      String fullName,
      Inner inner,
      @Column(backfill = "fullName") String first,
      //! error: [UnknownColumn] "backfill" must name columns that are declared, ignored, or listed in "dropped" or "renamedFrom", but there is no "fullName". If that is text, put it in single quotes. Did you mean "full_name"?
      @Column(convertedBy = "1") String half,
      //! error: [InvalidConversion] A conversion takes both "convertedFrom", the old type, and "convertedBy", the expression, but "half" has only one. Add the other.
      @Column(convertedFrom = "INT", convertedBy = "zip") String zip,
      //! error: [ConversionNeedsRevision] Converting "zip" needs a revision, or an older release could change its type back. Set @DeltaSchema(revision = ...), and raise it with each release.
      //! error: [ConversionNeedsMapping] Converting "zip" needs column mapping, which is not declared. Declare @Property(key = Property.COLUMN_MAPPING_MODE, value = "name").
      @Column(checkEnum = true) Status state,
      //! error: [InvalidCheckName] CHECK names must be distinct, but two are "state_enum". Rename one.
      @Column(checkEnum = true) List<Status> history) {}
      //! error: [NotAnEnum] "checkEnum" needs a component that is an enum, or an Optional of one, but "history" is List<Status>. Remove it, or write a @Check.
}

package records;

import dev.deltarecords.annotations.*;
import java.util.*;
import org.jspecify.annotations.*;

class Columns {
  record Strict(
      @Column(nullable = false) String zip) {}

  record Field(
      @PrimaryKey int id,
      //! error: [NotOnField] Only a top-level column can have @PrimaryKey, but "id" is a struct field. Remove it, or mark the outer component @Embedded.
      @Tag(key = "pii") String email,
      //! error: [NotOnField] Only a top-level column can have @Tag, but "email" is a struct field. Remove it, or mark the outer component @Embedded.
      @Column(defaultValue = "0") int count,
      //! error: [NotOnField] Only a top-level column can have "defaultValue", but "count" is a struct field. Remove it, or mark the outer component @Embedded.
      @Column(name = "ID") int again) {}
      //! error: [DuplicateColumn] Names must differ by more than case, but field "field.ID" is declared twice. Rename one with @Column(name = ...).

  record Audit(String by) {}

  record Loop(
      @Embedded Loop again) {}
      //! error: [RecursiveRecord] A record cannot contain itself, but Loop does. Refer to it by a key, or store it as a VARIANT.

  @DeltaTable
  record Names(
      String userId,
      String user_id,
      //! error: [DuplicateColumn] Names must differ by more than case, but column "user_id" is declared twice. Rename one with @Column(name = ...).
      @Column(name = " ") String blank,
      //! error: [InvalidColumnName] A column or field name must not be blank. Give it a name.
      @Column(name = "has space") String spaced,
      //! error: [NameNeedsMapping] A space, tab, newline or any of ,;{}()= in a name needs column mapping, and column "has space" has one. Choose another name, or declare @Property(key = Property.COLUMN_MAPPING_MODE, value = "name").
      Field field) {}

  @DeltaTable(properties = @Property(key = Property.ENABLE_CHANGE_DATA_FEED, value = "true"))
  record Feed(
      @Column(name = "_change_type") String kind) {}
      //! error: [ReservedColumnName] The change data feed reserves the name "_change_type". Choose another name, or turn the feed off.

  @DeltaTable
  record Nulls(
      @Column(nullable = true) long primitive,
      //! error: [ConflictingNullability] A column is either NOT NULL or nullable, but "primitive" is NOT NULL by its primitive type and nullable by "nullable = true". Use the boxed type, or remove "nullable = true".
      @Column(nullable = false) Optional<String> optional,
      //! error: [ConflictingNullability] A column is either NOT NULL or nullable, but "optional" is NOT NULL by "nullable = false" and nullable by Optional. Remove one of the two.
      @NonNull @Nullable String both,
      //! error: [ConflictingNullability] A column is either NOT NULL or nullable, but "both" is NOT NULL by @NonNull and nullable by @Nullable. Remove one of the two.
      @PrimaryKey @Nullable Long id,
      //! error: [NullableKey] Primary key column "id" is nullable. Remove what makes it so, such as @Nullable or Optional, or choose another key.
      Strict inNullableColumn) {}

  @NullMarked
  @DeltaTable
  record Marked(
      @Column(nullable = true) String note) {}
      //! error: [ConflictingNullability] A column is either NOT NULL or nullable, but "note" is NOT NULL by @NullMarked and nullable by "nullable = true". Use @Nullable instead.

  @DeltaTable
  record Embeds(
      @Embedded String text,
      //! error: [InvalidEmbedded] @Embedded puts a record's components in its own place, but String is not a record. Use a record, or remove @Embedded.
      @Embedded(prefix = "a_")
          @Column(comment = "of what?")
          //! error: [InvalidEmbedded] @Embedded puts a record's components in its own place, but that leaves no column for @Column. Move it into the embedded record.
          Audit commented,
      @Embedded(prefix = "b_") @Nullable Audit absent,
      //! error: [InvalidEmbedded] @Embedded puts a record's components in its own place, but that leaves nothing to be @Nullable. Remove it; each column has its own nullability.
      @Embedded Loop loop) {}

  @DeltaTable
  record Values(
      @Column(defaultValue = "new") String status,
      //! error: [InvalidExpression] A default is a constant SQL expression, but this one names "new". If that is text, put it in single quotes: "'new'".
      @Column(generatedAs = "upper(statsu)") String shout,
      //! error: [UnknownColumn] An expression must name declared columns as SQL knows them, but there is no "statsu". Declare it or correct the name. Did you mean "status"?
      @Identity
      //! error: [InvalidIdentity] An identity column is a BIGINT with a step other than 0, but "small" is INT with step 1. Declare it long, and give it a step.
          int small,
      @Identity @Column(defaultValue = "1") long both) {}
      //! error: [ConflictingValueSource] A column takes one of "defaultValue", "generatedAs" and @Identity, but "both" has more. Keep one.

  @DeltaTable(
      dropped = {
        "gone",
        "kept"
        //! error: [InvalidDrop] A dropped column must not be declared, but "kept" is. Remove the component to drop it, or this entry to keep it.
      })
  record Renames(
      String kept,
      @Column(renamedFrom = "old") String unmapped) {}
      //! error: [RenameNeedsMapping] Renaming column "unmapped" needs column mapping, which is not declared. Declare @Property(key = Property.COLUMN_MAPPING_MODE, value = "name").

  @DeltaTable(
      scope = Scope.TAGS,
      dropped = "gone")
      //! error: [NeedsFullScope] Only scope FULL may drop columns, but the scope is TAGS. Remove "dropped" or use Scope.FULL.
  record Narrow(int id) {}

  @DeltaTable(properties = @Property(key = Property.COLUMN_MAPPING_MODE, value = "name"))
  record Swap(
      String a,
      @Column(renamedFrom = "a") String b) {}
      //! error: [InvalidRename] "renamedFrom" must give a name that is no longer declared, but "a" is. Rename in one sync, and use the old name again in a later one.
}

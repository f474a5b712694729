package records;

import dev.deltarecords.annotations.*;
import java.util.*;
import org.jspecify.annotations.*;

class Columns {
  record Strict(
      @Column(nullable = false) String zip) {}

  record Field(
      @PrimaryKey int id,
      @Tag(key = "pii") String email,
      @Column(defaultValue = "0") int count,
      @Column(name = "ID") int again) {}

  record Audit(String by) {}

  record Loop(
      @Embedded Loop again) {}

  @DeltaTable
  record Names(
      String userId,
      String user_id,
      @Column(name = " ") String blank,
      @Column(name = "has space") String spaced,
      Field field) {}

  @DeltaTable(properties = @Property(key = Property.ENABLE_CHANGE_DATA_FEED, value = "true"))
  record Feed(
      @Column(name = "_change_type") String kind) {}

  @DeltaTable
  record Nulls(
      @Column(nullable = true) long primitive,
      @Column(nullable = false) Optional<String> optional,
      @NonNull @Nullable String both,
      @PrimaryKey @Nullable Long id,
      Strict inNullableColumn) {}

  @NullMarked
  @DeltaTable
  record Marked(
      @Column(nullable = true) String note) {}

  @DeltaTable
  record Embeds(
      @Embedded String text,
      @Embedded(prefix = "a_")
          @Column(comment = "of what?")
          Audit commented,
      @Embedded(prefix = "b_") @Nullable Audit absent,
      @Embedded Loop loop) {}

  @DeltaTable
  record Values(
      @Column(defaultValue = "new") String status,
      @Column(generatedAs = "upper(statsu)") String shout,
      @Identity
          int small,
      @Identity @Column(defaultValue = "1") long both) {}

  @DeltaTable(
      dropped = {
        "gone",
        "kept"
      })
  record Renames(
      String kept,
      @Column(renamedFrom = "old") String unmapped) {}

  @DeltaTable(
      scope = Scope.TAGS,
      dropped = "gone")
  record Narrow(int id) {}

  @DeltaTable(properties = @Property(key = Property.COLUMN_MAPPING_MODE, value = "name"))
  record Swap(
      String a,
      @Column(renamedFrom = "a") String b) {}
}

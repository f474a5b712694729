package records;

import dev.deltarecords.annotations.*;
import java.time.*;
import java.util.*;

class Settings {
  record Address(String zip, boolean verified) {}

  @DeltaTable(
      partitionedBy = "a",
      clusteredBy = "b")
      //! error: [ConflictingLayout] A table is partitioned or clustered, but this one is both. Remove one of the two.
  record Both(int a, int b) {}

  @DeltaTable(
      partitionedBy = {
      //! error: [AllColumnsPartitioned] At least one column must stay outside the partitioning, but none does. Partition by fewer columns.
        "a",
        "list"
        //! error: [InvalidPartitionColumn] A partition column cannot be an array, map, struct, variant or identity, but "list" is. Choose another column.
      })
  record Partitioned(int a, List<String> list) {}

  @DeltaTable(
      clusteredBy = {
      //! error: [TooManyClusteringKeys] Clustering takes at most 4 keys, but there are 5. Keep those that queries filter on most.
        "placedOnn",
        //! error: [UnknownColumn] Clustering must name declared columns, but there is no "placedOnn". Declare it or correct the name. Did you mean "placed_on"?
        "shipTo.zip",
        "shipTo.verified",
        //! error: [InvalidClusteringKey] A clustering key cannot be a boolean, binary, array, map, struct or variant, but "verified" is BOOLEAN. Choose another column or field.
        "a",
        "b"
      })
  record Clustered(LocalDate placedOn, Address shipTo, int a, int b) {}

  @DeltaTable(
      properties = {
        @Property(
            key = Property.ENABLE_TYPE_WIDENING,
            value = "yes"),
            //! error: [InvalidProperty] The property "delta.enableTypeWidening" takes "true" or "false", but its value is "yes". Correct the value.
        @Property(key = "delta.enableChangeDataFed", value = "true"),
        //! error: [MisspelledProperty] Delta has no property "delta.enableChangeDataFed". Did you mean "delta.enableChangeDataFeed"?
        @Property(key = "delta.somethingNew", value = "1"),
        //! warning: [UnknownProperty] The Delta property "delta.somethingNew" is unknown to this release, so its value is not checked. Make sure that your Delta version has it.
        @Property(key = "comment", value = "text"),
        //! error: [ReservedProperty] The property key "comment" is reserved. Use @DeltaTable(comment = ...).
        @Property(key = "team", value = "a"),
        @Property(key = "team", value = "b")
        //! error: [DuplicateEntry] A property takes one value, but "team" is given twice. Remove one of them.
      },
      absentProperties = "team")
      //! error: [ConflictingProperty] A property has a value or is absent, but "team" is declared both ways. Remove one of the two.
  record Properties(int id) {}

  @DeltaTable(
      tags = {
        @Tag(key = "fine"),
        @Tag(key = "cost-centre")
        //! warning: [RiskyTag] Databricks may refuse the tag key "cost-centre", which holds one of . , - = / : Use underscores instead.
      })
  record Tags(
      @Tag(key = "pii")
          @Tag(key = " ")
          //! error: [InvalidTag] A tag key must not be blank. Give the tag a key.
          @Tag(key = "pii", value = "again")
          //! error: [DuplicateEntry] A tag takes one value, but "pii" is given twice. Remove one of them.
          String email) {}
}

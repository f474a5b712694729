package records;

import dev.deltarecords.annotations.*;
import java.time.*;
import java.util.*;

class Settings {
  record Address(String zip, boolean verified) {}

  @DeltaTable(
      partitionedBy = "a",
      clusteredBy = "b")
  record Both(int a, int b) {}

  @DeltaTable(
      partitionedBy = {
        "a",
        "list"
      })
  record Partitioned(int a, List<String> list) {}

  @DeltaTable(
      clusteredBy = {
        "placedOnn",
        "shipTo.zip",
        "shipTo.verified",
        "a",
        "b"
      })
  record Clustered(LocalDate placedOn, Address shipTo, int a, int b) {}

  @DeltaTable(
      properties = {
        @Property(
            key = Property.ENABLE_TYPE_WIDENING,
            value = "yes"),
        @Property(key = "delta.enableChangeDataFed", value = "true"),
        @Property(key = "delta.somethingNew", value = "1"),
        @Property(key = "comment", value = "text"),
        @Property(key = "team", value = "a"),
        @Property(key = "team", value = "b")
      },
      absentProperties = "team")
  record Properties(int id) {}

  @DeltaTable(
      tags = {
        @Tag(key = "fine"),
        @Tag(key = "cost-centre")
      })
  record Tags(
      @Tag(key = "pii")
          @Tag(key = " ")
          @Tag(key = "pii", value = "again")
          String email) {}
}

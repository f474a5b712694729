package next;

import dev.deltarecords.annotations.*;

public interface Next {
  record Address(
      @Column(comment = "The code.") String zip,
      String country,
      String city) {}

  @DeltaTable(
      name = "customers",
      comment = "Customers.",
      clusteredBy = "id",
      properties = {
        @Property(key = Property.COLUMN_MAPPING_MODE, value = "name"),
        @Property(key = Property.ENABLE_TYPE_WIDENING, value = "true")
      },
      absentProperties = Property.ENABLE_CHANGE_DATA_FEED,
      tags = @Tag(key = "steward", value = "crm"),
      dropped = "100%.sure")
  record Customer(
      @PrimaryKey long id,
      @Column(renamedFrom = "email") @Tag(key = "pii", value = "contact") String contact,
      Address home,
      @ForeignKey(Region.class) Integer regionId) {}

  @DeltaTable(name = "regions")
  @Check(name = "positive", expression = "id > 0")
  record Region(@PrimaryKey int id, @Column(defaultValue = "'none'") String name) {}
}

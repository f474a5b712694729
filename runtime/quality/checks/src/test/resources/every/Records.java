package every;

import dev.deltarecords.annotations.Check;
import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.Embedded;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.Grant;
import dev.deltarecords.annotations.Identity;
import dev.deltarecords.annotations.Mask;
import dev.deltarecords.annotations.PrimaryKey;
import dev.deltarecords.annotations.Privilege;
import dev.deltarecords.annotations.Property;
import dev.deltarecords.annotations.RowFilter;
import dev.deltarecords.annotations.Scope;
import dev.deltarecords.annotations.Tag;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** Between them, these set every field of the model. */
interface Records {
  record Address(
      @Column(nullable = false, comment = "Where.") String street,
      @Column(renamedFrom = "zip") Integer postcode) {}

  record Audit(@Column(renamedFrom = "author") String changedBy) {}

  @DeltaTable(
      comment = "All that a column can say.",
      clusteredBy = {"id", "address.street"},
      properties = @Property(key = Property.COLUMN_MAPPING_MODE, value = "name"),
      absentProperties = Property.APPEND_ONLY,
      tags = @Tag(key = "owner", value = "sales"),
      dropped = "fax",
      tightened = "since",
      renamedFrom = "attributes",
      ignoredColumns = "_rescued_data")
  @Check(name = "positive", expression = "id > 0")
  record Columns(
      @PrimaryKey(rely = true) long id,
      @Column(renamedFrom = "title", comment = "What it is called.") @Tag(key = "pii") String name,
      @Column(defaultValue = "'new'") String state,
      @Column(generatedAs = "id * 2") Long twice,
      @Identity(start = 10, step = 5) Long serial,
      @Column(nullable = false) Address address,
      @Column(precision = 9, scale = 2) List<BigDecimal> prices,
      @Column(precision = 20) Map<String, BigDecimal> totals,
      Map<Integer, List<String>> notes,
      @Column(type = "VARCHAR(10)") String label,
      @Column(type = "CHAR(2)") String country,
      @Column(backfill = "0", convertedFrom = "DATE", convertedBy = "year(since)") int since,
      Audit created,
      @Embedded Audit audit) {}

  @DeltaTable(partitionedBy = "region")
  record Keys(
      @PrimaryKey(name = "by_code") String code,
      @ForeignKey(value = Columns.class, rely = true) Long parent,
      @ForeignKey(Keys.class) String previous,
      @Identity(always = false) Long serial,
      String region) {}

  @DeltaTable(location = "s3://lake/external", clusterByAuto = true)
  record External(long id) {}

  @DeltaTable
  @RowFilter(function = "dev.every.own", on = "region")
  @Grant(to = "analysts", privileges = Privilege.SELECT)
  @Grant(to = "etl", privileges = {Privilege.ALL_PRIVILEGES, Privilege.MANAGE})
  record Governed(
      @Mask(function = "other.every.hide", using = {"region", "freed"}) String email,
      @Mask(removed = "every.hide") String freed,
      String region) {}

  @DeltaTable(scope = Scope.METADATA)
  @RowFilter(removed = "every.own")
  record Unfiltered(long id) {}

  @DeltaTable(scope = Scope.TAGS, clusterByAuto = false)
  record Borrowed(long id) {}
}

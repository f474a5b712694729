package dev.deltarecords.examples.shop;

import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.PrimaryKey;
import dev.deltarecords.annotations.Property;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An event that is only ever appended, partitioned by day. */
@DeltaTable(
    name = "page_views",
    comment = "What visitors looked at.",
    partitionedBy = "viewedOn",
    properties = {
      @Property(key = Property.APPEND_ONLY, value = "true"),
      @Property(key = Property.LOG_RETENTION_DURATION, value = "interval 60 days")
    })
public record PageView(
    @PrimaryKey UUID id,
    LocalDate viewedOn,
    @Column(comment = "By the visitor's own clock.") LocalDateTime localTime,
    @ForeignKey(Customer.class) @Nullable Long customerId,
    String path,
    @Column(type = "VARIANT", comment = "Whatever the page sent.") @Nullable String payload) {}

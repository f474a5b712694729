package legacy;

import dev.deltarecords.annotations.*;

@DeltaTable(
    properties = {
      @Property(key = Property.APPEND_ONLY, value = "true"),
      @Property(key = Property.ENABLE_DELETION_VECTORS, value = "false"),
      @Property(key = Property.DATA_SKIPPING_NUM_INDEXED_COLS, value = "8"),
      @Property(key = Property.DELETED_FILE_RETENTION_DURATION, value = "interval 2 weeks"),
      @Property(key = "delta.checkpointPolicy", value = "v2"),
      @Property(key = "delta.someFutureSetting", value = "anything")
    })
public record LedgerEntry(
    @PrimaryKey @Column(comment = "The key.") long entryID,
    @ForeignKey(LedgerEntry.class) @Column(comment = "What it reverses.") Long reversesID) {}

package dev.deltarecords.examples.support;

import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.Grant;
import dev.deltarecords.annotations.Mask;
import dev.deltarecords.annotations.PrimaryKey;
import dev.deltarecords.annotations.Privilege;
import dev.deltarecords.annotations.RowFilter;
import dev.deltarecords.annotations.Tag;
import org.jspecify.annotations.Nullable;

/** A customer's request. Without its mask, the tagged column would not compile. */
@DeltaTable(name = "tickets")
@Grant(to = "analysts", privileges = Privilege.SELECT)
@RowFilter(function = "security.own_region", on = "region")
public record Ticket(
    @PrimaryKey long id,
    @Tag(key = "pii") @Mask(function = "security.hide_email") @Nullable String email,
    String region) {}

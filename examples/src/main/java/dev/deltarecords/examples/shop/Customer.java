package dev.deltarecords.examples.shop;

import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.Embedded;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.Identity;
import dev.deltarecords.annotations.PrimaryKey;
import dev.deltarecords.annotations.Tag;
import org.jspecify.annotations.Nullable;

/** A customer. Delta numbers them, and personal data is tagged. */
@DeltaTable(name = "customers", comment = "One row per customer.")
public record Customer(
    @PrimaryKey @Identity(always = false, start = 1000) long id,
    @Column(comment = "Where receipts go.") @Tag(key = "pii", value = "email") String email,
    // Catalogs that still have "name" get a rename; the hint does nothing anywhere else.
    @Column(renamedFrom = "name") @Tag(key = "pii", value = "name") String fullName,
    @Nullable Address address,
    // Orders point back at customers. Keys may form a cycle.
    @ForeignKey(Order.class) @Nullable Long firstOrderId,
    @Embedded Audit audit) {}

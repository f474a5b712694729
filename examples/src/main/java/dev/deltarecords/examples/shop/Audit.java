package dev.deltarecords.examples.shop;

import dev.deltarecords.annotations.Column;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Columns that several tables share. */
public record Audit(
    @Column(nullable = false, comment = "When the row was first written.") Instant createdAt,
    @Nullable Instant updatedAt) {}

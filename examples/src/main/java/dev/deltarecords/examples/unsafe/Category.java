package dev.deltarecords.examples.unsafe;

import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.PrimaryKey;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The title was renamed without a hint, and existing rows have no value for the primitive. */
@DeltaTable(name = "categories", comment = "The tree that products are filed in.")
public record Category(
    @PrimaryKey int id,
    @Nullable String label,
    @ForeignKey(Category.class) Optional<Integer> parentId,
    @Column(comment = "Lower comes first.") @Nullable Integer position,
    @Column(nullable = false) String slug,
    boolean hidden) {}

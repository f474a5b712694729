package dev.deltarecords.examples.safe;

import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.PrimaryKey;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The name has become a title, and there are two new columns. Existing rows get a slug from their
 * name.
 */
@DeltaTable(name = "categories", comment = "The tree that products are filed in.")
public record Category(
    @PrimaryKey int id,
    @Column(renamedFrom = "name") String title,
    @ForeignKey(Category.class) Optional<Integer> parentId,
    @Column(comment = "Lower comes first.") @Nullable Integer position,
    @Column(nullable = false, backfill = "replace(lower(name), ' ', '-')") String slug) {}

package dev.deltarecords.examples.shop;

import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.PrimaryKey;
import java.util.Optional;

/** A node in the tree of categories: its key points at its own table. */
@DeltaTable(name = "categories", comment = "The tree that products are filed in.")
public record Category(
    @PrimaryKey int id, String name, @ForeignKey(Category.class) Optional<Integer> parentId) {}

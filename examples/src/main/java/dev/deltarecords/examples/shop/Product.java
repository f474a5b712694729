package dev.deltarecords.examples.shop;

import dev.deltarecords.annotations.Check;
import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.Embedded;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.PrimaryKey;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Set;

/** A product, with collections for columns. */
@DeltaTable(name = "products", comment = "What is for sale.")
@Check(name = "price_not_negative", expression = "price >= 0")
public record Product(
    @PrimaryKey String sku,
    String name,
    @ForeignKey(Category.class) int categoryId,
    @Column(precision = 10, scale = 2) BigDecimal price,
    Set<String> keywords,
    @Column(comment = "Colour, size and the like.") Map<String, String> attributes,
    @Embedded Audit audit) {}

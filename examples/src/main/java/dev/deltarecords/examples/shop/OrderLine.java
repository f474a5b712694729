package dev.deltarecords.examples.shop;

import dev.deltarecords.annotations.Check;
import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.PrimaryKey;
import java.math.BigDecimal;

/** One product in one order. The primary key has two columns. */
@DeltaTable(name = "order_lines", comment = "What each order holds.", clusteredBy = "orderId")
@Check(name = "positive_quantity", expression = "quantity > 0")
public record OrderLine(
    @PrimaryKey @ForeignKey(Order.class) long orderId,
    @PrimaryKey int lineNumber,
    @ForeignKey(Product.class) String sku,
    @Column(defaultValue = "1") int quantity,
    @Column(precision = 10, scale = 2) BigDecimal unitPrice) {}

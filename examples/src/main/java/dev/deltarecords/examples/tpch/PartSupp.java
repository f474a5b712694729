package dev.deltarecords.examples.tpch;

import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.PrimaryKey;
import java.math.BigDecimal;

/** The TPC-H table {@code PARTSUPP}. */
@DeltaTable(name = "partsupp", comment = "What one supplier offers of one part.")
public record PartSupp(
    @PrimaryKey @ForeignKey(Part.class) long psPartkey,
    @PrimaryKey @ForeignKey(Supplier.class) long psSuppkey,
    int psAvailqty,
    @Column(precision = 15, scale = 2) BigDecimal psSupplycost,
    String psComment) {}

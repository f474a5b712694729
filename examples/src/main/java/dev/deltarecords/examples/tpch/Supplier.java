package dev.deltarecords.examples.tpch;

import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.PrimaryKey;
import java.math.BigDecimal;

/** The TPC-H table {@code SUPPLIER}. */
@DeltaTable(name = "supplier", comment = "A supplier of parts.")
public record Supplier(
    @PrimaryKey long sSuppkey,
    String sName,
    String sAddress,
    @ForeignKey(Nation.class) long sNationkey,
    String sPhone,
    @Column(precision = 15, scale = 2) BigDecimal sAcctbal,
    String sComment) {}

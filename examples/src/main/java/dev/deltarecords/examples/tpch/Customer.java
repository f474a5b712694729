package dev.deltarecords.examples.tpch;

import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.PrimaryKey;
import java.math.BigDecimal;

/** The TPC-H table {@code CUSTOMER}. */
@DeltaTable(name = "customer", comment = "A customer.")
public record Customer(
    @PrimaryKey long cCustkey,
    String cName,
    String cAddress,
    @ForeignKey(Nation.class) long cNationkey,
    String cPhone,
    @Column(precision = 15, scale = 2) BigDecimal cAcctbal,
    String cMktsegment,
    String cComment) {}

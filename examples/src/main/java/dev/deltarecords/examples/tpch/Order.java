package dev.deltarecords.examples.tpch;

import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.PrimaryKey;
import java.math.BigDecimal;
import java.time.LocalDate;

/** The TPC-H table {@code ORDERS}. */
@DeltaTable(name = "orders", comment = "An order.", clusteredBy = "oOrderdate")
public record Order(
    @PrimaryKey long oOrderkey,
    @ForeignKey(Customer.class) long oCustkey,
    String oOrderstatus,
    @Column(precision = 15, scale = 2) BigDecimal oTotalprice,
    LocalDate oOrderdate,
    String oOrderpriority,
    String oClerk,
    int oShippriority,
    String oComment) {}

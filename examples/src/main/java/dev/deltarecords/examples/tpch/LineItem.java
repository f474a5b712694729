package dev.deltarecords.examples.tpch;

import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.PrimaryKey;
import java.math.BigDecimal;
import java.time.LocalDate;

/** The TPC-H table {@code LINEITEM}. */
@DeltaTable(name = "lineitem", comment = "One line of an order.", clusteredBy = "lShipdate")
@ForeignKey(
    value = PartSupp.class,
    columns = {"lPartkey", "lSuppkey"},
    referencedColumns = {"psPartkey", "psSuppkey"})
public record LineItem(
    @PrimaryKey @ForeignKey(Order.class) long lOrderkey,
    @ForeignKey(Part.class) long lPartkey,
    @ForeignKey(Supplier.class) long lSuppkey,
    @PrimaryKey int lLinenumber,
    @Column(precision = 15, scale = 2) BigDecimal lQuantity,
    @Column(precision = 15, scale = 2) BigDecimal lExtendedprice,
    @Column(precision = 15, scale = 2) BigDecimal lDiscount,
    @Column(precision = 15, scale = 2) BigDecimal lTax,
    String lReturnflag,
    String lLinestatus,
    LocalDate lShipdate,
    LocalDate lCommitdate,
    LocalDate lReceiptdate,
    String lShipinstruct,
    String lShipmode,
    String lComment) {}

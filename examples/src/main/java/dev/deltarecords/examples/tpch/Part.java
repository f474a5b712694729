package dev.deltarecords.examples.tpch;

import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.PrimaryKey;
import java.math.BigDecimal;

/** The TPC-H table {@code PART}. */
@DeltaTable(name = "part", comment = "A part that can be ordered.")
public record Part(
    @PrimaryKey long pPartkey,
    String pName,
    String pMfgr,
    String pBrand,
    String pType,
    int pSize,
    String pContainer,
    @Column(precision = 15, scale = 2) BigDecimal pRetailprice,
    String pComment) {}

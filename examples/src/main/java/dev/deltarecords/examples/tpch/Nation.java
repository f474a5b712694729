package dev.deltarecords.examples.tpch;

import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.PrimaryKey;

/** The TPC-H table {@code NATION}. */
@DeltaTable(name = "nation", comment = "A country.")
public record Nation(
    @PrimaryKey long nNationkey,
    String nName,
    @ForeignKey(Region.class) long nRegionkey,
    String nComment) {}

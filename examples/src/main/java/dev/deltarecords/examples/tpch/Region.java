package dev.deltarecords.examples.tpch;

import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.PrimaryKey;

/** The TPC-H table {@code REGION}. */
@DeltaTable(name = "region", comment = "A part of the world.")
public record Region(@PrimaryKey long rRegionkey, String rName, String rComment) {}

package com.acme.sales;

import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.PrimaryKey;

@DeltaTable(name = "customers", comment = "One row per customer.")
public record Customer(@PrimaryKey long id, String email) {}

package com.acme.sales;

import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.PrimaryKey;
import java.time.LocalDate;

@DeltaTable(name = "orders")
public record Order(
    @PrimaryKey long id, @ForeignKey(Customer.class) long customerId, LocalDate placedOn) {}

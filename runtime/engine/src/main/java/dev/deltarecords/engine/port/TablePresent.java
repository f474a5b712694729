package dev.deltarecords.engine.port;

import dev.deltarecords.domain.table.ObservedTable;

/** The table exists. */
public record TablePresent(ObservedTable table) implements CatalogState {}

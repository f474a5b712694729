package dev.deltarecords.engine.port;

/** What the catalog has under one name. */
public sealed interface CatalogState permits TablePresent, TableAbsent {}

package dev.deltarecords.engine.port;

/** The table certainly does not exist. When in doubt, throw {@link ReadException} instead. */
public record TableAbsent() implements CatalogState {}

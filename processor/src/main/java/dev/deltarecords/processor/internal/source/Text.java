package dev.deltarecords.processor.internal.source;

/** A string that the user wrote, and where. */
public record Text(String value, Position at) {}

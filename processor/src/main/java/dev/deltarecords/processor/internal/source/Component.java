package dev.deltarecords.processor.internal.source;

import java.util.List;

/**
 * A record component.
 *
 * @param markedNullable whether any library's {@code Nullable} is on it
 * @param markedNonNull whether any library's {@code NonNull} is on it
 */
public record Component(
    String name,
    Position at,
    JavaType type,
    List<Written> annotations,
    boolean markedNullable,
    boolean markedNonNull)
    implements Annotated {}

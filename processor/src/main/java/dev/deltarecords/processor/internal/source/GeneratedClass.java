package dev.deltarecords.processor.internal.source;

import java.util.List;

/**
 * A class that this or an earlier build generated, as its {@code Generated} annotation tells.
 *
 * @param record the table record it describes; empty for a package's {@code Schema}
 */
public record GeneratedClass(
    String packageName,
    String simpleName,
    String record,
    String table,
    List<String> keys,
    List<String> uses,
    List<String> nullable,
    List<String> nonNull,
    String digest) {}

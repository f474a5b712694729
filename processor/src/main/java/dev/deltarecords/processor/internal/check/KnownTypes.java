package dev.deltarecords.processor.internal.check;

import static java.util.Map.entry;

import dev.deltarecords.domain.internal.JavaScalars;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.processor.internal.source.JavaType;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The Java types that have a column type of their own. */
final class KnownTypes {
  static final String DECIMAL = "java.math.BigDecimal";
  static final String STRING = "java.lang.String";
  static final String OPTIONAL = "java.util.Optional";
  static final String MAP = "java.util.Map";
  static final Set<String> LISTS = Set.of("java.util.List", "java.util.Set");

  /** What to use instead of types that people often try. */
  private static final Map<String, String> INSTEAD =
      Map.ofEntries(
          entry("char", "String"),
          entry("java.lang.Character", "String"),
          entry("java.math.BigInteger", "BigDecimal"),
          entry("java.sql.Date", "LocalDate"),
          entry("java.sql.Timestamp", "Instant"),
          entry("java.time.ZonedDateTime", "Instant"),
          entry("java.util.Date", "Instant"),
          entry("java.util.Collection", "List"),
          entry("java.util.ArrayList", "List"),
          entry("java.util.HashSet", "Set"),
          entry("java.util.HashMap", "Map"));

  private KnownTypes() {}

  static @Nullable ScalarType scalar(JavaType type) {
    if (type instanceof JavaType.Named named) {
      return named.kind() == JavaType.Kind.ENUM
          ? ScalarType.STRING
          : JavaScalars.columnType(named.name()).orElse(null);
    }
    boolean bytes =
        ((JavaType.ArrayOf) type).element() instanceof JavaType.Named element
            && element.name().equals("byte");
    return bytes ? ScalarType.BINARY : null;
  }

  static boolean isOptional(JavaType type) {
    return type instanceof JavaType.Named named && named.name().startsWith(OPTIONAL);
  }

  static String remedyFor(JavaType.Named unmapped) {
    return "Use "
        + INSTEAD.getOrDefault(unmapped.name(), "a supported type")
        + ", or say how it is stored with @Column(type = ...).";
  }
}

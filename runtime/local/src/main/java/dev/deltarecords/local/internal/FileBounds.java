package dev.deltarecords.local.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.StructType;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The least and greatest values that the log gives for the columns of one file. What is in doubt is
 * not known.
 */
final class FileBounds {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  /** Some writers pass decimals through a double, which keeps this many digits. */
  private static final int EXACT_DIGITS = 15;

  private final FileLayout layout;
  private final List<Column> columns;
  private final Map<String, String> partition;
  private final String statistics;
  private @Nullable JsonNode parsed;

  FileBounds(
      FileLayout layout, List<Column> columns, Map<String, String> partition, String statistics) {
    this.layout = layout;
    this.columns = columns;
    this.partition = partition;
    this.statistics = statistics;
  }

  @Nullable Object least(ColumnPath path) {
    return bound(path, "minValues", -1);
  }

  @Nullable Object greatest(ColumnPath path) {
    return bound(path, "maxValues", 1);
  }

  private @Nullable Object bound(ColumnPath path, String side, int outward) {
    Column column = named(columns, path.column());
    if (layout.isPartition(column)) {
      return LogValues.parse(partition.get(layout.physicalName(column.name())), column.type());
    }
    for (String part : path.parts().subList(1, path.parts().size())) {
      if (!(column.type() instanceof StructType)) {
        return null;
      }
      column = named(column.inside(), part);
    }
    JsonNode node = statistics().path(side);
    for (String name : layout.physicalPath(path)) {
      node = node.path(name);
    }
    if (!(node.isTextual() || node.isNumber())
        || (column.type() instanceof DecimalType decimal && decimal.precision() > EXACT_DIGITS)) {
      return null;
    }
    Object value;
    try {
      value = LogValues.parse(node.asText(), column.type());
    } catch (NumberFormatException | ArithmeticException | DateTimeException unreadable) {
      return null;
    }
    // Writers cut times to milliseconds, a zone's offset to minutes, and text to its start.
    if (value instanceof Instant time) {
      return time.plusMillis(outward * (node.asText().endsWith("Z") ? 1L : 60_000L));
    } else if (value instanceof LocalDateTime time) {
      return time.plus(Duration.ofMillis(outward));
    }
    return value instanceof String text && outward > 0
        ? text + Character.toString(Character.MAX_CODE_POINT)
        : value;
  }

  private JsonNode statistics() {
    if (parsed == null) {
      try {
        parsed = JSON.readTree(statistics);
      } catch (JsonProcessingException unreadable) {
        parsed = MissingNode.getInstance();
      }
    }
    return parsed;
  }

  private static Column named(List<Column> columns, String name) {
    return columns.stream()
        .filter(column -> column.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow();
  }
}

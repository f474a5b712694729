package dev.deltarecords.spark;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.spark.internal.Carrier;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Converts between a plain value and what an encoder's field holds. It stops at a struct, whose
 * fields Spark asks for one by one.
 *
 * @param inside an array's element, or a map's key and value
 * @param fields how many a struct has
 */
record Shape(Kind kind, List<Shape> inside, int fields) implements Serializable {
  enum Kind {
    SAME,
    VARIANT,
    STRUCT,
    ARRAY,
    MAP
  }

  private static final Shape SAME = new Shape(Kind.SAME, List.of(), 0);

  static Shape of(Column column) {
    if (column.type() instanceof ArrayType || column.type() instanceof MapType) {
      List<Shape> inside = column.inside().stream().map(Shape::of).toList();
      return inside.stream().allMatch(SAME::equals)
          ? SAME
          : new Shape(inside.size() == 1 ? Kind.ARRAY : Kind.MAP, inside, 0);
    } else if (column.type().isNested()) {
      return new Shape(Kind.STRUCT, List.of(), column.inside().size());
    }
    return column.type() == ScalarType.VARIANT ? new Shape(Kind.VARIANT, List.of(), 0) : SAME;
  }

  @Nullable Object toSpark(@Nullable Object value) {
    if (value == null || kind == Kind.SAME) {
      return value;
    }
    return switch (kind) {
      case VARIANT -> SparkVariants.of((String) value);
      case STRUCT -> new Carrier(value);
      default -> each(value, Shape::toSpark);
    };
  }

  @Nullable Object fromSpark(@Nullable Object value) {
    if (value == null || kind == Kind.SAME) {
      return value;
    }
    return switch (kind) {
      case VARIANT -> SparkVariants.json(value);
      case STRUCT -> ((Carrier) value).values(fields);
      default -> each(value, Shape::fromSpark);
    };
  }

  private interface Direction {
    @Nullable Object convert(Shape shape, @Nullable Object value);
  }

  private Object each(Object container, Direction direction) {
    Shape first = inside.get(0);
    if (kind == Kind.ARRAY) {
      List<?> items = (List<?>) container;
      List<@Nullable Object> converted = new ArrayList<>(items.size());
      for (Object item : items) {
        converted.add(direction.convert(first, item));
      }
      return converted;
    }
    Map<@Nullable Object, @Nullable Object> converted = new LinkedHashMap<>();
    ((Map<?, ?>) container)
        .forEach(
            (key, item) ->
                converted.put(
                    direction.convert(first, key), direction.convert(inside.get(1), item)));
    return converted;
  }
}

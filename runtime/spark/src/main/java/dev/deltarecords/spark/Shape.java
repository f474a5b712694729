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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Converts between a plain value and what an encoder's field holds. They differ only in structs and
 * variants. A struct's array of values is changed in place.
 */
final class Shape implements Serializable {
  private static final long serialVersionUID = 1L;

  private enum Kind {
    SAME,
    VARIANT,
    STRUCT,
    ARRAY,
    MAP
  }

  private final Kind kind;
  private final Shape[] inside;
  private final boolean mutable;

  private Shape(Kind kind, Shape[] inside, boolean mutable) {
    this.kind = kind;
    this.inside = inside;
    this.mutable = mutable;
  }

  static Shape struct(List<Column> fields) {
    Shape[] inside = of(fields);
    return new Shape(Kind.STRUCT, inside, Stream.of(inside).anyMatch(Shape::isMutable));
  }

  private static Shape[] of(List<Column> columns) {
    return columns.stream().map(Shape::of).toArray(Shape[]::new);
  }

  private static Shape of(Column column) {
    if (column.type() instanceof ArrayType || column.type() instanceof MapType) {
      Shape[] inside = of(column.inside());
      Kind kind = column.type() instanceof ArrayType ? Kind.ARRAY : Kind.MAP;
      return new Shape(
          Stream.of(inside).allMatch(each -> each.kind == Kind.SAME) ? Kind.SAME : kind,
          inside,
          true);
    } else if (column.type().isNested()) {
      return struct(column.inside());
    }
    boolean variant = column.type() == ScalarType.VARIANT;
    return new Shape(
        variant ? Kind.VARIANT : Kind.SAME,
        new Shape[0],
        variant || column.type() == ScalarType.BINARY);
  }

  int size() {
    return inside.length;
  }

  Shape inside(int index) {
    return inside[index];
  }

  /** Whether a component of this shape can change after its record is made. */
  boolean isMutable() {
    return mutable;
  }

  @Nullable Object toSpark(@Nullable Object value) {
    return either(value, true);
  }

  /** Returns the plain values of a struct that Spark has filled in. */
  @Nullable Object[] fields(Carrier struct) {
    return each(struct.values(inside.length), false);
  }

  private @Nullable Object either(@Nullable Object value, boolean toSpark) {
    return kind == Kind.SAME || value == null ? value : convert(value, toSpark);
  }

  private Object convert(Object value, boolean toSpark) {
    return switch (kind) {
      case SAME -> value;
      case VARIANT -> toSpark ? SparkVariants.of((String) value) : SparkVariants.json(value);
      case STRUCT -> toSpark ? new Carrier(each((Object[]) value, true)) : fields((Carrier) value);
      case ARRAY -> {
        List<@Nullable Object> items = new ArrayList<>((List<?>) value);
        items.replaceAll(item -> inside[0].either(item, toSpark));
        yield items;
      }
      case MAP -> {
        Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
        ((Map<?, ?>) value)
            .forEach(
                (key, item) ->
                    entries.put(inside[0].either(key, toSpark), inside[1].either(item, toSpark)));
        yield entries;
      }
    };
  }

  private @Nullable Object[] each(@Nullable Object[] fields, boolean toSpark) {
    for (int i = 0; i < inside.length; i++) {
      if (inside[i].kind != Kind.SAME) {
        fields[i] = inside[i].either(fields[i], toSpark);
      }
    }
    return fields;
  }
}

package dev.deltarecords.local.internal;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Pairs a file's fields with the table's, and builds the converters that put values together. */
record Assembly(Scalars scalars) {
  /** As much of a file's field as is read, and the converter that takes its values. */
  record Part(Type type, Converter converter) {}

  /** Starts a value when its group starts, and hands it on when the group ends. */
  private static final class Group<T> extends GroupConverter {
    private final List<Part> parts = new ArrayList<>();
    private final Supplier<T> start;
    private final Consumer<? super T> end;
    private @Nullable T value;

    Group(Supplier<T> start, Consumer<? super T> end) {
      this.start = start;
      this.end = end;
    }

    T value() {
      return requireNonNull(value);
    }

    Part as(GroupType stored) {
      return new Part(stored.withNewFields(parts.stream().map(Part::type).toList()), this);
    }

    @Override
    public Converter getConverter(int index) {
      return parts.get(index).converter();
    }

    @Override
    public void start() {
      value = start.get();
    }

    @Override
    public void end() {
      end.accept(value());
    }
  }

  /**
   * Reads a row or a struct.
   *
   * @param fields null for a value that is left as the template has it
   */
  Part struct(
      GroupType stored,
      List<? extends @Nullable FileColumn> fields,
      @Nullable Object[] template,
      Consumer<Object> sink) {
    Group<@Nullable Object[]> struct = new Group<@Nullable Object[]>(template::clone, sink);
    for (int i = 0; i < fields.size(); i++) {
      int at = i;
      FileColumn field = fields.get(i);
      Optional<Type> found = field == null ? Optional.empty() : field.in(stored);
      if (field != null && found.isPresent()) {
        struct.parts.add(single(found.get(), field, value -> struct.value()[at] = value));
      }
    }
    if (struct.parts.isEmpty()) {
      // Only a field can tell whether its struct is null, and how many of them an array has.
      struct.parts.add(ignored(stored.getType(0)));
    }
    return struct.as(stored);
  }

  private static Part ignored(Type stored) {
    if (stored.isPrimitive()) {
      return new Part(stored, Scalars.ignoring());
    }
    Group<Type> group = new Group<>(() -> stored, unused -> {});
    group.parts.add(ignored(stored.asGroupType().getType(0)));
    return group.as(stored.asGroupType());
  }

  private Part single(Type stored, FileColumn column, Consumer<Object> sink) {
    if (stored.isRepetition(Type.Repetition.REPEATED)) {
      throw Scalars.mismatch(stored, column.type());
    }
    return part(stored, column, sink);
  }

  private Part part(Type stored, FileColumn column, Consumer<Object> sink) {
    if (stored.isPrimitive()) {
      return new Part(stored, scalars.converter(stored.asPrimitiveType(), column.type(), sink));
    }
    GroupType group = stored.asGroupType();
    boolean collection =
        group.getFieldCount() == 1 && group.getType(0).isRepetition(Type.Repetition.REPEATED);
    if (column.type() instanceof StructType && !collection) {
      return struct(group, column.inside(), new Object[column.inside().size()], sink);
    } else if (column.type() instanceof ArrayType && collection) {
      return array(group, column.inside().get(0), sink);
    } else if (column.type() instanceof MapType && collection) {
      return map(group, column.inside(), sink);
    } else if (column.type() == ScalarType.VARIANT && group.containsField("metadata")) {
      VariantColumn variant = new VariantColumn(group, sink);
      return new Part(variant.schema(), variant);
    }
    throw Scalars.mismatch(stored, column.type());
  }

  private Part array(GroupType stored, FileColumn element, Consumer<Object> sink) {
    Group<List<@Nullable Object>> array = new Group<>(ArrayList::new, sink);
    Type repeated = stored.getType(0);
    // Older writers repeat the element itself. These are Parquet's rules for telling.
    if (repeated.isPrimitive()
        || repeated.asGroupType().getFieldCount() > 1
        || repeated.getName().equals("array")
        || repeated.getName().equals(stored.getName() + "_tuple")) {
      array.parts.add(part(repeated, element, item -> array.value().add(item)));
    } else {
      array.parts.add(
          entry(repeated.asGroupType(), List.of(element), entry -> array.value().add(entry[0])));
    }
    return array.as(stored);
  }

  private Part map(GroupType stored, List<FileColumn> keyAndValue, Consumer<Object> sink) {
    Group<Map<@Nullable Object, @Nullable Object>> map = new Group<>(LinkedHashMap::new, sink);
    map.parts.add(
        entry(
            stored.getType(0).asGroupType(),
            keyAndValue,
            entry -> {
              int before = map.value().size();
              map.value().put(entry[0], entry[1]);
              if (map.value().size() == before) {
                throw new IllegalArgumentException(
                    "The map " + stored.getName() + " holds a key twice, so one would be lost.");
              }
            }));
    return map.as(stored);
  }

  /** The group that repeats in an array or a map. Its fields go by position, and may be null. */
  private Part entry(GroupType stored, List<FileColumn> fields, Consumer<@Nullable Object[]> sink) {
    @Nullable Object[] slots = new @Nullable Object[fields.size()];
    Group<@Nullable Object[]> entry =
        new Group<@Nullable Object[]>(
            () -> {
              Arrays.fill(slots, null);
              return slots;
            },
            sink);
    for (int i = 0; i < slots.length; i++) {
      int at = i;
      entry.parts.add(single(stored.getType(i), fields.get(i), value -> slots[at] = value));
    }
    return entry.as(stored);
  }
}

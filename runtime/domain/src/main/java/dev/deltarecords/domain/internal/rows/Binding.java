package dev.deltarecords.domain.internal.rows;

import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.StructType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Binds a record's components to the columns that were made from them, at every depth. A value that
 * does not fit is an {@link IllegalArgumentException} that starts with its column.
 */
public final class Binding {
  private static final String EMBEDDED = "*";

  private final Map<String, List<String>> layouts = new HashMap<>();
  private final Consumer<String> jsonCheck;
  private final RecordCodec root;
  private final List<Function<Object, @Nullable Object>> getters;

  /**
   * Binds a record.
   *
   * @param layouts each record's name and components as they were when the columns were made, with
   *     spaces between and a star before an embedded one
   * @param jsonCheck throws an {@code IllegalArgumentException} for text that is not JSON
   * @throws IllegalArgumentException naming a component that cannot be bound
   */
  public Binding(
      Class<?> record, List<Column> columns, List<String> layouts, Consumer<String> jsonCheck) {
    this.jsonCheck = jsonCheck;
    for (String layout : layouts) {
      List<String> words = List.of(layout.split(" ", -1));
      this.layouts.put(words.get(0), words.subList(1, words.size()));
    }
    this.root = whole(new ResolvedType(record, List.of()), columns, "");
    this.getters = root.getters();
  }

  /** Returns a record's values, in the order of the columns. */
  public @Nullable Object[] toValues(Object record) {
    return root.encode(record, getters.size());
  }

  /** Returns the value of one column. */
  public @Nullable Object toValue(Object record, int column) {
    return getters.get(column).apply(record);
  }

  /** Returns the record that has these values. */
  public Object toRecord(@Nullable Object[] values) {
    return root.decode(values);
  }

  private RecordCodec whole(ResolvedType type, List<Column> columns, String prefix) {
    ListIterator<Column> unbound = columns.listIterator();
    RecordCodec record = record(type, unbound, prefix);
    if (unbound.hasNext()) {
      throw stale(type.raw());
    }
    return record;
  }

  private RecordCodec record(ResolvedType type, ListIterator<Column> unbound, String prefix) {
    Class<?> raw = type.raw();
    List<RecordComponent> components =
        raw.isRecord() ? List.of(raw.getRecordComponents()) : List.of();
    List<String> names = components.stream().map(RecordComponent::getName).toList();
    List<String> layout = layouts.getOrDefault(raw.getCanonicalName(), names);
    if (!raw.isRecord()
        || !layout.stream().map(name -> name.replace(EMBEDDED, "")).toList().equals(names)) {
      throw stale(raw);
    }
    List<RecordCodec.Part> parts = new ArrayList<>();
    for (RecordComponent component : components) {
      ResolvedType inner = type.resolve(component.getGenericType());
      if (layout.get(parts.size()).startsWith(EMBEDDED)) {
        parts.add(
            new RecordCodec.Embedded(
                open(component.getAccessor(), raw), record(inner, unbound, prefix)));
      } else if (unbound.hasNext()) {
        int index = unbound.nextIndex();
        Column column = unbound.next();
        String path = prefix + column.name();
        parts.add(
            new RecordCodec.Plain(
                open(component.getAccessor(), raw),
                index,
                column,
                path,
                codec(inner, column.type(), path, component)));
      } else {
        throw stale(raw);
      }
    }
    try {
      return new RecordCodec(
          open(
              raw.getDeclaredConstructor(
                  components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new)),
              raw),
          parts);
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException("Every record has a canonical constructor.", e);
    }
  }

  private Codec codec(ResolvedType java, DataType type, String path, RecordComponent component) {
    Class<?> raw = java.raw();
    Optional<ResolvedType> held = ContainerCodecs.valueOf(java);
    if (held.isPresent()) {
      return ContainerCodecs.optional(raw, codec(held.get(), type, path, component));
    } else if (type instanceof StructType struct && raw.isRecord()) {
      RecordCodec record = whole(java, Nesting.inside(struct), path + ".");
      int size = struct.fields().size();
      return Codec.of(
          value -> record.encode(value, size), fields -> record.decode((Object[]) fields));
    } else if (type instanceof MapType map && raw == Map.class) {
      return ContainerCodecs.map(
          codec(java.argument(0), map.key(), path + ".key", component),
          codec(java.argument(1), map.value(), path + ".value", component),
          path);
    } else if (type instanceof ArrayType array
        && (raw == List.class || raw == Set.class || raw.isArray())) {
      Codec element = codec(java.argument(0), array.element(), path + ".element", component);
      if (raw.isArray()) {
        return ContainerCodecs.array(raw.getComponentType(), element, path);
      }
      return raw == Set.class ? ContainerCodecs.set(element, path) : ContainerCodecs.list(element);
    }
    return ScalarCodecs.of(raw, type, path, jsonCheck)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "The component "
                        + component.getName()
                        + " of "
                        + component.getDeclaringRecord().getSimpleName()
                        + " uses "
                        + raw.getTypeName()
                        + ", which cannot be converted to "
                        + type.ddl()
                        + ". Give it one of the Java types that the manual lists."));
  }

  private static <T extends AccessibleObject> T open(T member, Class<?> record) {
    if (!member.trySetAccessible()) {
      throw new IllegalArgumentException(
          record.getName()
              + " is not accessible. Add \"opens "
              + record.getPackageName()
              + ";\" to its module-info.java.");
    }
    return member;
  }

  private static IllegalArgumentException stale(Class<?> record) {
    return new IllegalArgumentException(
        record.getName()
            + " no longer has the components that the table was declared with. Compile the table's record again.");
  }
}

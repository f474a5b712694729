package dev.deltarecords.domain.internal.rows;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The codecs of optionals, collections, arrays and maps, given those of what they hold. */
final class ContainerCodecs {
  private ContainerCodecs() {}

  /** Returns what an optional holds; nothing for any other type. */
  static Optional<ResolvedType> valueOf(ResolvedType type) {
    return type.raw() == Optional.class
        ? Optional.of(type.argument(0))
        : Optional.ofNullable(
                Map.<Class<?>, Class<?>>of(
                        OptionalInt.class,
                        Integer.class,
                        OptionalLong.class,
                        Long.class,
                        OptionalDouble.class,
                        Double.class)
                    .get(type.raw()))
            .map(type::resolve);
  }

  static Codec optional(Class<?> java, Codec inner) {
    if (java == OptionalInt.class) {
      return Codec.around(
          inner,
          held -> ((OptionalInt) held).isEmpty() ? null : ((OptionalInt) held).getAsInt(),
          value -> value == null ? OptionalInt.empty() : OptionalInt.of((Integer) value));
    } else if (java == OptionalLong.class) {
      return Codec.around(
          inner,
          held -> ((OptionalLong) held).isEmpty() ? null : ((OptionalLong) held).getAsLong(),
          value -> value == null ? OptionalLong.empty() : OptionalLong.of((Long) value));
    } else if (java == OptionalDouble.class) {
      return Codec.around(
          inner,
          held -> ((OptionalDouble) held).isEmpty() ? null : ((OptionalDouble) held).getAsDouble(),
          value -> value == null ? OptionalDouble.empty() : OptionalDouble.of((Double) value));
    }
    return Codec.around(
        inner, held -> ((Optional<?>) held).orElse(null), value -> Optional.ofNullable(value));
  }

  static Codec list(Codec element) {
    return Codec.of(
        items -> each((Collection<?>) items, element::encode),
        values -> Collections.unmodifiableList(each((List<?>) values, element::decode)));
  }

  static Codec set(Codec element, String path) {
    return Codec.of(
        items -> {
          List<@Nullable Object> values = each((Collection<?>) items, element::encode);
          // Such a row could be written, and would then fail every read.
          if (new HashSet<>(each(values, element::decode)).size() < values.size()) {
            throw Values.misfit(
                path, "has two elements that are equal once they are converted. Declare a List.");
          }
          return values;
        },
        values -> {
          Set<@Nullable Object> items =
              new LinkedHashSet<>(each((List<?>) values, element::decode));
          if (items.size() < ((List<?>) values).size()) {
            throw Values.misfit(
                path, "holds an element twice, which a Set would lose. Declare a List.");
          }
          return Collections.unmodifiableSet(items);
        });
  }

  static Codec array(Class<?> elementClass, Codec element, String path) {
    return Codec.of(
        array -> {
          List<@Nullable Object> values = new ArrayList<>();
          for (int i = 0; i < Array.getLength(array); i++) {
            values.add(element.encode(Array.get(array, i)));
          }
          return values;
        },
        values -> {
          List<@Nullable Object> items = each((List<?>) values, element::decode);
          if (elementClass.isPrimitive() && items.contains(null)) {
            throw Values.misfit(
                path, "holds a null, which " + elementClass + "[] cannot. Declare a List.");
          }
          Object array = Array.newInstance(elementClass, items.size());
          for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
          }
          return array;
        });
  }

  static Codec map(Codec key, Codec value, String path) {
    return Codec.of(
        entries -> each((Map<?, ?>) entries, key::encode, value::encode, path),
        entries ->
            Collections.unmodifiableMap(
                each((Map<?, ?>) entries, key::decode, value::decode, path)));
  }

  static List<@Nullable Object> each(Collection<?> items, UnaryOperator<@Nullable Object> convert) {
    List<@Nullable Object> converted = new ArrayList<>(items.size());
    for (Object item : items) {
      converted.add(convert.apply(item));
    }
    return converted;
  }

  static Map<Object, @Nullable Object> each(
      Map<?, ?> entries,
      UnaryOperator<@Nullable Object> keys,
      UnaryOperator<@Nullable Object> values,
      String path) {
    Map<Object, @Nullable Object> converted = new LinkedHashMap<>();
    // Arrays are equal only to themselves, so they are compared as text.
    Set<String> arrays = new HashSet<>();
    for (Map.Entry<?, ?> entry : entries.entrySet()) {
      Object key = keys.apply(entry.getKey());
      if (key == null) {
        throw Values.misfit(path, "has a null key, which a MAP cannot hold.");
      }
      if (converted.containsKey(key)
          || (key instanceof byte[] bytes && !arrays.add(Arrays.toString(bytes)))) {
        throw Values.misfit(
            path, "has two keys that are equal once they are converted, so one would be lost.");
      }
      converted.put(key, values.apply(entry.getValue()));
    }
    return converted;
  }
}

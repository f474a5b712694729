package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.evaluation.Formula.Failure;
import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads arrays, maps and structs. */
final class Containers {
  private Containers() {}

  /** {@code value[key]} and {@code value.name}. An array counts from 0. */
  static Term subscript(Term value, Term key) {
    if (value.is(Kind.MAP)) {
      return lookUp(value, key);
    }
    if (value.is(Kind.STRUCT) && key.isLiteral() && key.value() instanceof String name) {
      return field(value, name);
    }
    if (value.is(Kind.ARRAY) && key.type().isIntegral()) {
      return Term.of(
          value.type().part(0),
          value,
          index(key),
          (List<?> list, Number index) -> {
            if (index.longValue() != index.intValue()) {
              throw new Unsupported("an index beyond INT");
            }
            return element(list, index.intValue(), index);
          });
    }
    if (value.type().isNested() || value.is(Kind.VOID) || value.is(Kind.VARIANT)) {
      throw new Unsupported("a subscript of " + key.type() + " on " + value.type());
    }
    throw new Invalid(value.type() + " has no fields or elements");
  }

  /** Spark's analyser computes a constant index, and may fail there. */
  private static Term index(Term index) {
    if (index.hasFailingConstant()) {
      throw new Unsupported("an index with a constant part that fails");
    }
    return index;
  }

  private static Term field(Term struct, String name) {
    List<String> names = Names.lower(struct.type().names());
    int index = names.indexOf(Names.lower(name));
    if (index < 0 || index != names.lastIndexOf(Names.lower(name))) {
      throw new Invalid(struct.type() + " has no single field \"" + name + "\"");
    }
    return struct.map(struct.type().part(index), (Object[] fields) -> fields[index]);
  }

  private static Term lookUp(Term map, Term key) {
    Type keys = map.type().part(0);
    if (!keys.isHashable() || keys.is(Kind.VOID) || !Coercion.isStorable(key.type(), keys)) {
      throw new Unsupported("a key of " + key.type() + " in " + map.type());
    }
    return Term.of(
        map.type().part(1),
        map,
        Casts.cast(key, keys),
        (Map<?, ?> entries, Object wanted) -> entries.get(wanted));
  }

  private static @Nullable Object element(List<?> list, int position, Number written) {
    if (position < 0 || position >= list.size()) {
      throw new Failure("The index " + written + " is outside an array of size " + list.size());
    }
    return list.get(position);
  }

  /** An array counts from 1, or from its end with a negative index. */
  static Term elementAt(Arguments call) {
    Term value = call.get(0);
    Term key = call.get(1);
    if (value.is(Kind.MAP) && key.type().equals(value.type().part(0))) {
      return lookUp(value, key);
    }
    if (!value.is(Kind.ARRAY) || !key.type().isIntegral() || key.is(Kind.BIGINT)) {
      throw call.unsupported("on " + value.type() + " and " + key.type());
    }
    return Term.of(
        value.type().part(0),
        value,
        index(call.integer(1)),
        (List<?> list, Integer index) ->
            element(list, index < 0 ? list.size() + index : index - 1, index));
  }

  static Term size(Arguments call) {
    return call.get(0).is(Kind.MAP)
        ? call.get(0).map(Type.INT, (Map<?, ?> map) -> map.size())
        : arraySize(call);
  }

  static Term arraySize(Arguments call) {
    if (!call.get(0).is(Kind.ARRAY) && !call.get(0).is(Kind.VOID)) {
      throw call.invalid(0, "an array");
    }
    return call.get(0).map(Type.INT, (List<?> list) -> list.size());
  }

  /** Like {@code IN}, it is null when nothing matches and an element is null. */
  static Term contains(Arguments call) {
    Term array = call.get(0);
    Type wanted = call.get(1).type();
    if (!array.is(Kind.ARRAY)
        || wanted.is(Kind.VOID)
        || !(wanted.equals(array.type().part(0))
            || (wanted.isIntegral() && array.type().part(0).isIntegral()))) {
      throw call.unsupported("on " + array.type() + " and " + wanted);
    }
    Type type = Coercion.wider(call.function(), array.type().part(0), wanted);
    Comparator<Object> order = Comparisons.order(type);
    return Term.of(
        Type.BOOLEAN,
        Casts.cast(array, Type.array(type)),
        Casts.cast(call.get(1), type),
        (List<?> list, Object value) -> {
          Boolean found = false;
          for (Object element : list) {
            if (element == null) {
              found = null;
            } else if (order.compare(element, value) == 0) {
              return true;
            }
          }
          return found;
        });
  }

  /**
   * Returns what copies an array, a map or a struct, given a conversion for each of its type's
   * parts.
   */
  static Term.Unary<Object> converting(Kind kind, List<Term.Unary<Object>> parts) {
    return switch (kind) {
      case ARRAY ->
          value -> {
            List<@Nullable Object> out = new ArrayList<>();
            ((List<?>) value).forEach(element -> out.add(convert(parts.get(0), element)));
            return out;
          };
      case MAP ->
          value -> {
            Map<@Nullable Object, @Nullable Object> out = new LinkedHashMap<>();
            ((Map<?, ?>) value)
                .forEach(
                    (key, item) ->
                        out.put(convert(parts.get(0), key), convert(parts.get(1), item)));
            if (out.size() < ((Map<?, ?>) value).size()) {
              throw new Unsupported("a conversion that makes two keys of a map equal");
            }
            return out;
          };
      default ->
          value -> {
            @Nullable Object[] out = new Object[parts.size()];
            for (int i = 0; i < out.length; i++) {
              out[i] = convert(parts.get(i), ((Object[]) value)[i]);
            }
            return out;
          };
    };
  }

  private static @Nullable Object convert(Term.Unary<Object> conversion, @Nullable Object value) {
    return value == null ? null : conversion.apply(value);
  }
}

package dev.deltarecords.domain.internal.rows;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A Java type with its variables filled in.
 *
 * @param arguments for an array, its element
 */
record ResolvedType(Class<?> raw, List<ResolvedType> arguments) {
  private static final ResolvedType UNKNOWN = new ResolvedType(Object.class, List.of());

  ResolvedType argument(int index) {
    return index < arguments.size() ? arguments.get(index) : UNKNOWN;
  }

  /** Resolves the type of one of this record's components. */
  ResolvedType resolve(Type type) {
    if (type instanceof Class<?> plain) {
      return new ResolvedType(
          plain, plain.isArray() ? List.of(resolve(plain.getComponentType())) : List.of());
    } else if (type instanceof ParameterizedType generic) {
      return new ResolvedType(
          (Class<?>) generic.getRawType(),
          Stream.of(generic.getActualTypeArguments()).map(this::resolve).toList());
    } else if (type instanceof GenericArrayType array) {
      ResolvedType element = resolve(array.getGenericComponentType());
      return new ResolvedType(element.raw.arrayType(), List.of(element));
    } else if (type instanceof WildcardType wildcard) {
      return resolve(wildcard.getUpperBounds()[0]);
    }
    int index = Arrays.<TypeVariable<?>>asList(raw.getTypeParameters()).indexOf(type);
    return index < 0 ? UNKNOWN : argument(index);
  }
}

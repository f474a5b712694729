package dev.deltarecords.domain.internal.rows;

import dev.deltarecords.domain.table.Column;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes a record apart into the columns of a row or the fields of a struct, and puts it together.
 */
record RecordCodec(Constructor<?> constructor, List<Part> parts) {
  /** One component. */
  sealed interface Part {
    Method accessor();

    void encode(@Nullable Object java, @Nullable Object[] row);

    @Nullable Object decode(@Nullable Object[] row);
  }

  /** A component that is one column. */
  record Plain(Method accessor, int index, Column column, String path, Codec codec)
      implements Part {
    @Override
    public void encode(@Nullable Object java, @Nullable Object[] row) {
      row[index] = value(java);
    }

    @Nullable Object value(@Nullable Object java) {
      Object value = codec.encode(java);
      if (value == null && !column.nullable() && !column.isComputed()) {
        throw Values.missing(path);
      }
      return value;
    }

    @Override
    public @Nullable Object decode(@Nullable Object[] row) {
      if (row[index] == null && (!column.nullable() || accessor.getReturnType().isPrimitive())) {
        throw Values.misfit(
            path,
            "is null, but the component "
                + accessor.getName()
                + " cannot be. Declare it with a boxed type or @Nullable.");
      }
      return codec.decode(row[index]);
    }
  }

  /** A component whose own components are columns of the same row. */
  record Embedded(Method accessor, RecordCodec inner) implements Part {
    @Override
    public void encode(@Nullable Object java, @Nullable Object[] row) {
      inner.fill(present(java), row);
    }

    Object present(@Nullable Object java) {
      if (java == null) {
        throw Values.misfit(
            accessor.getName(),
            "is null, but an @Embedded record cannot be. Pass one whose components are null.");
      }
      return java;
    }

    @Override
    public Object decode(@Nullable Object[] row) {
      return inner.decode(row);
    }
  }

  @Nullable Object[] encode(Object record, int columns) {
    @Nullable Object[] row = new @Nullable Object[columns];
    fill(record, row);
    return row;
  }

  private void fill(Object record, @Nullable Object[] row) {
    for (Part part : parts) {
      part.encode(component(part, record), row);
    }
  }

  /** Returns, for each column in order, what takes its value from a record. */
  List<Function<Object, @Nullable Object>> getters() {
    List<Function<Object, @Nullable Object>> getters = new ArrayList<>();
    for (Part part : parts) {
      if (part instanceof Embedded embedded) {
        for (Function<Object, @Nullable Object> inner : embedded.inner().getters()) {
          getters.add(record -> inner.apply(embedded.present(component(embedded, record))));
        }
      } else {
        Plain plain = (Plain) part;
        getters.add(record -> plain.value(component(plain, record)));
      }
    }
    return getters;
  }

  private @Nullable Object component(Part part, Object record) {
    try {
      return part.accessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  Object decode(@Nullable Object[] row) {
    @Nullable Object[] components = new @Nullable Object[parts.size()];
    for (int i = 0; i < components.length; i++) {
      components[i] = parts.get(i).decode(row);
    }
    try {
      return constructor.newInstance(components);
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  private IllegalArgumentException failure(ReflectiveOperationException error) {
    Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
    return new IllegalArgumentException(
        constructor.getDeclaringClass().getSimpleName() + " threw " + cause, cause);
  }
}

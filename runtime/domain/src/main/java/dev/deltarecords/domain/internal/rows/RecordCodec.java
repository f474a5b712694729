package dev.deltarecords.domain.internal.rows;

import dev.deltarecords.domain.table.Column;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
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
      row[index] = codec.encode(java);
      if (row[index] == null && !column.nullable() && !column.isComputed()) {
        throw Values.missing(path);
      }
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
      if (java == null) {
        throw Values.misfit(
            accessor.getName(),
            "is null, but an @Embedded record cannot be. Pass one whose components are null.");
      }
      inner.encode(java, row);
    }

    @Override
    public Object decode(@Nullable Object[] row) {
      return inner.decode(row);
    }
  }

  void encode(Object record, @Nullable Object[] row) {
    try {
      for (Part part : parts) {
        part.encode(part.accessor().invoke(record), row);
      }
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

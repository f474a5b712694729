package dev.deltarecords.domain.internal.rows;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns one component's Java value into a plain one, and back. */
interface Codec {
  @Nullable Object encode(@Nullable Object java);

  @Nullable Object decode(@Nullable Object value);

  /** Returns a codec that passes null through. */
  static Codec of(UnaryOperator<Object> encode, UnaryOperator<Object> decode) {
    return new Codec() {
      @Override
      public @Nullable Object encode(@Nullable Object java) {
        return java == null ? null : encode.apply(java);
      }

      @Override
      public @Nullable Object decode(@Nullable Object value) {
        return value == null ? null : decode.apply(value);
      }
    };
  }

  /**
   * Returns a codec for a Java type that wraps the inner one's, and has its own way to say null.
   */
  static Codec around(
      Codec inner,
      Function<Object, @Nullable Object> unwrap,
      Function<@Nullable Object, Object> wrap) {
    return new Codec() {
      @Override
      public @Nullable Object encode(@Nullable Object java) {
        return java == null ? null : inner.encode(unwrap.apply(java));
      }

      @Override
      public Object decode(@Nullable Object value) {
        return wrap.apply(inner.decode(value));
      }
    };
  }
}

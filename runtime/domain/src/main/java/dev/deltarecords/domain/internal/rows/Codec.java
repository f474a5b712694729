package dev.deltarecords.domain.internal.rows;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns one component's Java value into a plain one, and back. */
interface Codec {
  UnaryOperator<Object> AS_IS = value -> value;

  @Nullable Object encode(@Nullable Object java);

  @Nullable Object decode(@Nullable Object value);

  /** Returns a codec that passes null through. */
  static Codec of(UnaryOperator<Object> encode, UnaryOperator<Object> decode) {
    // Most values pass as they are, and a call for each would show in a job's time.
    boolean encodes = !encode.equals(AS_IS);
    boolean decodes = !decode.equals(AS_IS);
    return new Codec() {
      @Override
      public @Nullable Object encode(@Nullable Object java) {
        return java != null && encodes ? encode.apply(java) : java;
      }

      @Override
      public @Nullable Object decode(@Nullable Object value) {
        return value != null && decodes ? decode.apply(value) : value;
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

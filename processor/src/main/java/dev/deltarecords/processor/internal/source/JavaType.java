package dev.deltarecords.processor.internal.source;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** The type of a component. Its {@code toString()} is for messages. */
public sealed interface JavaType {
  /** What matters about a named type. */
  enum Kind {
    PRIMITIVE,
    RECORD,
    ENUM,
    /** A type variable of a generic record. */
    VARIABLE,
    /** Does not exist, unless another processor is yet to write it. */
    MISSING,
    OTHER
  }

  /** Anything but an array. A wildcard is read as its upper bound. Only an enum has constants. */
  record Named(Kind kind, String name, List<JavaType> arguments, List<String> constants)
      implements JavaType {
    public static final Named OBJECT = new Named(Kind.OTHER, "java.lang.Object", List.of());

    public Named(Kind kind, String name, List<JavaType> arguments) {
      this(kind, name, arguments, List.of());
    }

    /** Returns a type argument, which for a raw type is {@code Object}. */
    public JavaType argument(int index) {
      return index < arguments.size() ? arguments.get(index) : OBJECT;
    }

    @Override
    public String toString() {
      String simple = name.substring(name.lastIndexOf('.') + 1);
      return arguments.isEmpty()
          ? simple
          : arguments.stream().map(Object::toString).collect(joining(", ", simple + "<", ">"));
    }
  }

  /** An array. */
  record ArrayOf(JavaType element) implements JavaType {
    @Override
    public String toString() {
      return element + "[]";
    }
  }

  default boolean isPrimitive() {
    return this instanceof Named named && named.kind() == Kind.PRIMITIVE;
  }
}

package dev.deltarecords.processor.internal.source;

import java.util.Optional;

/** The declarations that one compiler round can see, in source or in class files. */
public interface Sources {
  /** Returns the type with this qualified name. */
  Optional<TypeSource> type(String name);

  /** Returns the package of a type that exists, without reading the rest of it. */
  String packageOf(String name);

  /** Returns the package's {@code DeltaSchema}, with all defaults if it has none. */
  Written schemaOf(String packageName);

  /** Returns whether the package has a class of this name that we did not generate. */
  boolean isTaken(String packageName, String simpleName);

  /** Returns the class of this name, if we generated it. */
  Optional<GeneratedClass> generated(String packageName, String simpleName);

  /** Qualifies a name, in the unnamed package too. */
  static String qualify(String packageName, String simpleName) {
    return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
  }

  /** Returns a type's name within its package, such as {@code Sales.Order}. */
  static String localName(String packageName, String name) {
    return packageName.isEmpty() ? name : name.substring(packageName.length() + 1);
  }
}

package dev.deltarecords.processor.internal.emit;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.processor.internal.source.Sources;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The library types that one generated file names, and how it can name them. */
final class Imports {
  private static final String JAVA_LANG = "java.lang.";

  private final String packageName;
  private final Set<String> ownNames;
  private final Sources sources;
  private final Map<String, String> bySimpleName = new HashMap<>();

  /**
   * Takes the classes that the file declares or uses from its package, which no import may hide.
   */
  Imports(String packageName, Collection<String> ownNames, Sources sources) {
    this.packageName = packageName;
    this.ownNames = Set.copyOf(ownNames);
    this.sources = sources;
  }

  String name(Class<?> type) {
    return name(type.getName(), type.getSimpleName());
  }

  /** Returns a top-level type's simple name, or its full one if the simple one means another. */
  String name(String qualified) {
    return name(qualified, qualified.substring(qualified.lastIndexOf('.') + 1));
  }

  private String name(String qualified, String simple) {
    if (ownNames.contains(simple)) {
      return qualified;
    }
    bySimpleName.putIfAbsent(simple, qualified);
    return qualified.equals(bySimpleName.get(simple)) ? simple : qualified;
  }

  /** Returns a call to a type's static method. */
  String call(Class<?> type, String method, String... arguments) {
    return JavaText.call(name(type) + "." + method, arguments);
  }

  /** Returns a call to a type's constructor. */
  String create(Class<?> type, String... arguments) {
    return JavaText.call("new " + name(type), arguments);
  }

  String constant(Enum<?> value) {
    return name(value.getDeclaringClass()) + "." + value.name();
  }

  String packageName() {
    return packageName;
  }

  /** Returns the import declarations for the types that have been named. */
  String declarations() {
    return bySimpleName.entrySet().stream()
        .filter(type -> !type.getValue().startsWith(JAVA_LANG) || isInPackage(type.getKey()))
        .map(Map.Entry::getValue)
        .sorted()
        .map(qualified -> "import " + qualified + ";\n")
        .collect(joining());
  }

  /** A class in the package hides one of java.lang, unless that is imported by name. */
  private boolean isInPackage(String simpleName) {
    return sources.isTaken(packageName, simpleName)
        || sources.schemaOf(packageName).text("className").equals(simpleName);
  }
}

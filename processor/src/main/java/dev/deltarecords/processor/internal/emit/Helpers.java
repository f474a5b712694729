package dev.deltarecords.processor.internal.emit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The private methods of a generated class. They keep every method far below the JVM's 64 KB. */
final class Helpers {
  /** How many calls or list items one method takes. None compiles to more than some 40 bytes. */
  static final int METHOD_SIZE = 500;

  private final Imports imports;
  private final Set<String> names = new HashSet<>();
  private final List<String> methods = new ArrayList<>();

  Helpers(Imports imports) {
    this.imports = imports;
  }

  /** Returns a name that no other method has. */
  String newName(String verb, String subject) {
    return JavaNames.method(verb, subject, names);
  }

  void add(String signature, List<String> statements) {
    methods.add(JavaText.method("", "private static " + signature, statements));
  }

  /** Adds a method that returns an expression, and returns a call to it. */
  String addReturning(String type, String name, String expression) {
    add(type + " " + name + "()", List.of("return " + expression));
    return JavaText.call(name);
  }

  List<String> methods() {
    return methods;
  }

  /** Returns an expression for a list with too many items for one method. */
  String longList(Class<?> itemType, List<String> items) {
    String list = imports.name(List.class);
    String ofItems = "<" + imports.name(itemType) + ">";
    List<String> parts = new ArrayList<>();
    for (int from = 0; from < items.size(); from += METHOD_SIZE) {
      List<String> part = items.subList(from, Math.min(items.size(), from + METHOD_SIZE));
      String values = JavaText.call(list + "." + ofItems + "of", JavaText.lines(part));
      parts.add(addReturning(list + ofItems, newName("part", ""), values));
    }
    return imports.call(Stream.class, "of", String.join(", ", parts))
        + ".flatMap("
        + list
        + "::stream).toList()";
  }
}

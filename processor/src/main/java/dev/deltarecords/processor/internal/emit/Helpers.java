package dev.deltarecords.processor.internal.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The private methods of a generated class. They keep every method far below the JVM's 64 KB. */
final class Helpers {
  /** How many calls or list items one method takes. None compiles to more than some 40 bytes. */
  static final int METHOD_SIZE = 500;

  private final Set<String> names = new HashSet<>();
  private final List<MethodSpec> methods = new ArrayList<>();

  /** Starts a method with a name that no other has. */
  MethodSpec.Builder start(String verb, String subject) {
    return MethodSpec.methodBuilder(JavaNames.method(verb, subject, names))
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC);
  }

  /** Adds the method to the class and returns its name. */
  String add(MethodSpec.Builder method) {
    MethodSpec built = method.build();
    methods.add(built);
    return built.name();
  }

  List<MethodSpec> methods() {
    return methods;
  }

  /** Returns arguments, one to a line. */
  static CodeBlock lines(List<CodeBlock> items) {
    return items.isEmpty() ? CodeBlock.of("") : CodeBlock.of("\n$L", CodeBlock.join(items, ",\n"));
  }

  /** Returns an expression for a list with too many items for one method. */
  CodeBlock longList(Class<?> itemType, List<CodeBlock> items) {
    TypeName listType = ParameterizedTypeName.get(List.class, itemType);
    List<CodeBlock> parts = new ArrayList<>();
    for (int from = 0; from < items.size(); from += METHOD_SIZE) {
      List<CodeBlock> part = items.subList(from, Math.min(items.size(), from + METHOD_SIZE));
      MethodSpec.Builder method =
          start("part", "")
              .returns(listType)
              .addStatement("return $T.<$T>of($L)", List.class, itemType, lines(part));
      parts.add(CodeBlock.of("$L()", add(method)));
    }
    return CodeBlock.of(
        "$T.of($L).flatMap($T::stream).toList()",
        Stream.class,
        CodeBlock.join(parts, ",$W"),
        List.class);
  }
}

package dev.deltarecords.processor.internal.compiler;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.internal.Generated;
import dev.deltarecords.processor.internal.source.GeneratedClass;
import dev.deltarecords.processor.internal.source.JavaType;
import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.Written;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Reads our annotations into plain data. */
final class Mirrors {
  private static final String PACKAGE = DeltaTable.class.getPackageName() + ".";
  private static final String CONTAINER = "List";

  private Mirrors() {}

  static List<Written> read(Element element, Position at) {
    List<AnnotationMirror> mirrors = ours(element);
    List<Written> annotations = new ArrayList<>(mirrors.size());
    Map<String, Integer> seen = new HashMap<>();
    for (AnnotationMirror mirror : mirrors) {
      String type = simpleName(mirror);
      annotations.add(read(mirror, at.then(type, seen.merge(type, 1, Integer::sum) - 1)));
    }
    return annotations;
  }

  /** Returns our annotations on an element, with repeated ones taken out of their containers. */
  static List<AnnotationMirror> ours(Element element) {
    List<AnnotationMirror> found = new ArrayList<>();
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (!qualifiedName(mirror).startsWith(PACKAGE)) {
        continue;
      }
      if (simpleName(mirror).equals(CONTAINER)) {
        for (AnnotationValue item :
            argument(mirror, "value").map(Mirrors::items).orElse(List.of())) {
          if (item.getValue() instanceof AnnotationMirror repeated) {
            found.add(repeated);
          }
        }
      } else {
        found.add(mirror);
      }
    }
    return found;
  }

  static boolean has(Element element, Class<?> annotation) {
    return has(element, annotation.getName());
  }

  static boolean has(Element element, String annotation) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (qualifiedName(mirror).equals(annotation)) {
        return true;
      }
    }
    return false;
  }

  static boolean isGenerated(TypeElement type) {
    return has(type, Generated.class);
  }

  static Optional<GeneratedClass> generated(TypeElement type, String packageName) {
    String name = type.getSimpleName().toString();
    return read(type, Position.ofType(name)).stream()
        .filter(annotation -> annotation.is(Generated.class))
        .findFirst()
        .map(
            marker ->
                new GeneratedClass(
                    packageName,
                    name,
                    marker.text("from"),
                    marker.text("table"),
                    marker.strings("keys"),
                    marker.strings("uses"),
                    marker.strings("nullable"),
                    marker.strings("nonNull"),
                    marker.text("digest")));
  }

  static String simpleName(AnnotationMirror mirror) {
    return mirror.getAnnotationType().asElement().getSimpleName().toString();
  }

  static Optional<AnnotationValue> argument(AnnotationMirror mirror, String name) {
    for (var argument : mirror.getElementValues().entrySet()) {
      if (argument.getKey().getSimpleName().contentEquals(name)) {
        return Optional.of(argument.getValue());
      }
    }
    return Optional.empty();
  }

  static List<AnnotationValue> items(AnnotationValue value) {
    return value.getValue() instanceof List<?> items
        ? items.stream().map(AnnotationValue.class::cast).toList()
        : List.of(value);
  }

  private static String qualifiedName(AnnotationMirror mirror) {
    return mirror.getAnnotationType().asElement() instanceof TypeElement type
        ? type.getQualifiedName().toString()
        : "";
  }

  private static Written read(AnnotationMirror mirror, Position at) {
    Map<String, Object> arguments = new LinkedHashMap<>();
    mirror
        .getElementValues()
        .forEach(
            (method, value) -> {
              String name = method.getSimpleName().toString();
              arguments.put(name, plain(value, at, name, -1));
            });
    return new Written(simpleName(mirror), at, arguments);
  }

  private static Object plain(AnnotationValue value, Position at, String argument, int index) {
    Object content = value.getValue();
    if (content instanceof List<?> items) {
      List<Object> plain = new ArrayList<>();
      for (Object item : items) {
        plain.add(plain((AnnotationValue) item, at, argument, plain.size()));
      }
      return plain;
    } else if (content instanceof AnnotationMirror nested) {
      return read(nested, at.then(argument, index));
    } else if (content instanceof VariableElement constant) {
      return constant.getSimpleName().toString();
    } else if (content instanceof TypeMirror mirror) {
      JavaType type = JavaTypes.read(mirror);
      if (type instanceof JavaType.Named named) {
        return named.kind() == JavaType.Kind.MISSING ? Written.Missing.VALUE : named.name();
      }
      return type.toString();
    }
    // Compilers show what they cannot resolve as this string, but print only a real one in quotes.
    boolean missing =
        content == null || (content.equals("<error>") && !value.toString().startsWith("\""));
    return missing ? Written.Missing.VALUE : requireNonNull(content);
  }
}

package dev.deltarecords.processor.internal.compiler;

import dev.deltarecords.processor.internal.source.JavaType;
import dev.deltarecords.processor.internal.source.JavaType.Kind;
import dev.deltarecords.processor.internal.source.JavaType.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Reads types into plain data. It never prints a mirror, which each compiler does its own way. */
final class JavaTypes {
  private JavaTypes() {}

  static JavaType read(TypeMirror type) {
    TypeKind kind = type.getKind();
    if (kind.isPrimitive() || kind == TypeKind.VOID) {
      return new Named(Kind.PRIMITIVE, kind.name().toLowerCase(Locale.ROOT), List.of());
    }
    return switch (kind) {
      case ARRAY -> new JavaType.ArrayOf(read(((ArrayType) type).getComponentType()));
      case DECLARED -> declared((DeclaredType) type);
      case TYPEVAR ->
          new Named(
              Kind.VARIABLE,
              ((TypeVariable) type).asElement().getSimpleName().toString(),
              List.of());
      case WILDCARD -> {
        TypeMirror bound = ((WildcardType) type).getExtendsBound();
        yield bound == null ? Named.OBJECT : read(bound);
      }
      default -> new Named(Kind.MISSING, missingName(type), List.of());
    };
  }

  private static JavaType declared(DeclaredType type) {
    TypeElement element = (TypeElement) type.asElement();
    Kind kind =
        switch (element.getKind()) {
          case RECORD -> Kind.RECORD;
          case ENUM -> Kind.ENUM;
          // A class that a jar mentions but the class path lacks shows only when it is loaded.
          default -> element.asType().getKind() == TypeKind.ERROR ? Kind.MISSING : Kind.OTHER;
        };
    List<JavaType> arguments = new ArrayList<>();
    type.getTypeArguments().forEach(argument -> arguments.add(read(argument)));
    List<String> constants =
        kind != Kind.ENUM
            ? List.of()
            : element.getEnclosedElements().stream()
                .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                .map(member -> member.getSimpleName().toString())
                .sorted()
                .toList();
    return new Named(
        kind, element.getQualifiedName().toString(), List.copyOf(arguments), constants);
  }

  private static String missingName(TypeMirror type) {
    return type instanceof DeclaredType declared && declared.asElement() != null
        ? declared.asElement().getSimpleName().toString()
        : "?";
  }
}

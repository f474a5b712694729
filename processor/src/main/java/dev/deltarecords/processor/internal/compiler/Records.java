package dev.deltarecords.processor.internal.compiler;

import dev.deltarecords.processor.internal.source.Component;
import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.TypeSource;
import dev.deltarecords.processor.internal.source.TypeSource.Visibility;
import dev.deltarecords.processor.internal.source.Written;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads a record and its components into plain data. */
final class Records {

  private Records() {}

  static TypeSource read(TypeElement type, String packageName) {
    String name = type.getQualifiedName().toString();
    Position at = Position.ofType(name);
    List<Component> components = new ArrayList<>();
    if (type.getKind() == ElementKind.RECORD) {
      Map<String, Element> fields = fields(type);
      for (RecordComponentElement component : type.getRecordComponents()) {
        String member = component.getSimpleName().toString();
        components.add(read(component, fields.getOrDefault(member, component), at.member(member)));
      }
    }
    return new TypeSource(
        name,
        packageName,
        type.getKind().name().toLowerCase(Locale.ROOT).replace('_', ' '),
        visibility(type),
        type.getTypeParameters().stream().map(each -> each.getSimpleName().toString()).toList(),
        isNullMarked(type),
        Mirrors.read(type, at),
        components);
  }

  /** Returns the fields and methods that do not just repeat a component's annotations. */
  static List<Element> membersBesideComponents(TypeElement type) {
    Map<String, Element> fields = fields(type);
    List<Element> members = new ArrayList<>();
    for (Element member : type.getEnclosedElements()) {
      boolean isMethod = member.getKind() == ElementKind.METHOD;
      if ((!isMethod && !member.getKind().isField()) || member.getAnnotationMirrors().isEmpty()) {
        continue;
      }
      Element field = fields.get(member.getSimpleName().toString());
      boolean ofComponent =
          type.getKind() == ElementKind.RECORD
              && field != null
              && !field.getModifiers().contains(Modifier.STATIC)
              && (!isMethod || repeats(member, field));
      if (!ofComponent) {
        members.add(member);
      }
    }
    return members;
  }

  /** The compiler copies our annotations to an implicit accessor, where Gradle can see them. */
  private static boolean repeats(Element method, Element field) {
    Position anywhere = Position.ofType("");
    return Mirrors.read(field, anywhere).containsAll(Mirrors.read(method, anywhere));
  }

  static Map<String, Element> fields(Element type) {
    Map<String, Element> fields = new LinkedHashMap<>();
    for (Element member : type.getEnclosedElements()) {
      if (member.getKind().isField()) {
        fields.put(member.getSimpleName().toString(), member);
      }
    }
    return fields;
  }

  private static Component read(RecordComponentElement component, Element field, Position at) {
    List<Written> annotations = Mirrors.read(field, at);
    if (annotations.isEmpty()) {
      annotations = Mirrors.read(component, at);
    }
    // An annotation lands on the component, field, accessor or type, as its own targets allow.
    Set<NullnessMark> marks = EnumSet.noneOf(NullnessMark.class);
    addMarks(component, component.asType(), marks);
    addMarks(field, field.asType(), marks);
    ExecutableElement accessor = component.getAccessor();
    if (accessor != null) {
      addMarks(accessor, accessor.getReturnType(), marks);
    }
    return new Component(
        at.member(),
        at,
        JavaTypes.read(component.asType()),
        annotations,
        marks.contains(NullnessMark.NULLABLE),
        marks.contains(NullnessMark.NON_NULL));
  }

  private static void addMarks(Element element, TypeMirror type, Set<NullnessMark> marks) {
    element.getAnnotationMirrors().forEach(mirror -> marks.add(NullnessMark.of(mirror)));
    type.getAnnotationMirrors().forEach(mirror -> marks.add(NullnessMark.of(mirror)));
    // "@Nullable byte[]" annotates the bytes, which cannot be null: it can only mean the array.
    if (type.getKind() == TypeKind.ARRAY) {
      TypeMirror item = ((ArrayType) type).getComponentType();
      if (item.getKind().isPrimitive()) {
        item.getAnnotationMirrors().forEach(mirror -> marks.add(NullnessMark.of(mirror)));
      }
    }
  }

  private static Visibility visibility(TypeElement type) {
    Visibility least = Visibility.PUBLIC;
    for (Element each = type; each instanceof TypeElement; each = each.getEnclosingElement()) {
      if (each.getModifiers().contains(Modifier.PRIVATE)) {
        return Visibility.PRIVATE;
      } else if (!each.getModifiers().contains(Modifier.PUBLIC)) {
        least = Visibility.PACKAGE;
      }
    }
    return least;
  }

  private static boolean isNullMarked(TypeElement type) {
    for (Element each = type; each != null; each = each.getEnclosingElement()) {
      boolean marked = Mirrors.has(each, "org.jspecify.annotations.NullMarked");
      if (marked != Mirrors.has(each, "org.jspecify.annotations.NullUnmarked")) {
        return marked;
      }
    }
    return false;
  }
}

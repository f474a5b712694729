package dev.deltarecords.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.Internal;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.filter.AnnotationBehaviorFilter;
import japicmp.filter.AnnotationClassFilter;
import japicmp.filter.AnnotationFieldFilter;
import japicmp.model.AccessModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChangeType;
import japicmp.model.JApiField;
import japicmp.model.JApiMethod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import javassist.CtClass;
import javassist.CtField;
import javassist.CtMethod;
import javassist.Modifier;
import javassist.NotFoundException;
import javassist.bytecode.AnnotationDefaultAttribute;
import javassist.bytecode.AnnotationsAttribute;
import javassist.bytecode.annotation.ArrayMemberValue;
import javassist.bytecode.annotation.MemberValue;

/**
 * Finds binary and source incompatibilities with japicmp. It adds what japicmp does not compare: a
 * record's components, constants, the type arguments in a method's signature, and an annotation's
 * defaults, targets and retention.
 */
final class ApiComparison {
  private static final Set<JApiCompatibilityChangeType> NEW_ABSTRACT_METHODS =
      Set.of(
          JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE,
          JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_TO_CLASS,
          JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_SUPERCLASS,
          JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE);

  private final List<String> breaks = new ArrayList<>();

  private ApiComparison() {}

  static Path jar(Path classes, Path scratch) throws IOException {
    assertThat(classes).as("built before this module").isDirectory();
    Path jar = Files.createTempFile(scratch, "classes", ".jar");
    int status =
        ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(System.out, System.err, "-c0f", jar.toString(), "-C", classes.toString(), ".");
    assertThat(status).isZero();
    return jar;
  }

  static List<String> breaks(Path released, List<Path> today) {
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
    options.setOldClassPath(List.of(released.toString()));
    options.setNewClassPath(today.stream().map(Path::toString).toList());
    // The release's jar leaves out internal classes, which a public one may extend.
    options
        .getIgnoreMissingClasses()
        .setIgnoreMissingClassRegularExpression(List.of(Pattern.compile(".*\\.internal\\..*")));
    options
        .getFilters()
        .getExcludes()
        .add(
            (japicmp.filter.ClassFilter)
                type ->
                    type.getName().contains(".internal.")
                        && !type.getName().contains(".annotations.internal."));
    String mark = "@" + Internal.class.getName();
    options
        .getFilters()
        .getExcludes()
        .addAll(
            List.of(
                new AnnotationClassFilter(mark),
                new AnnotationBehaviorFilter(mark),
                new AnnotationFieldFilter(mark)));
    ApiComparison comparison = new ApiComparison();
    List<JApiClass> types =
        new JarArchiveComparator(options)
            .compare(archives(List.of(released)), archives(today)).stream()
                .filter(type -> type.getOldClass().filter(ApiComparison::isVisible).isPresent())
                .toList();
    assertThat(types).as("released types").isNotEmpty();
    types.forEach(comparison::compare);
    return comparison.breaks;
  }

  private static List<JApiCmpArchive> archives(List<Path> jars) {
    return jars.stream().map(jar -> new JApiCmpArchive(jar.toFile(), "0")).toList();
  }

  private static boolean isVisible(CtClass type) {
    try {
      return (Modifier.isPublic(type.getModifiers()) || Modifier.isProtected(type.getModifiers()))
          && (type.getDeclaringClass() == null || isVisible(type.getDeclaringClass()));
    } catch (NotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  private static List<String> abstractMethods(CtClass type) {
    return Stream.of(type.getMethods())
        .filter(method -> Modifier.isAbstract(method.getModifiers()))
        .map(method -> method.getName() + method.getSignature())
        .toList();
  }

  private void compare(JApiClass type) {
    String name = type.getFullyQualifiedName();
    CtClass old = type.getOldClass().orElseThrow();
    // Nobody else implements a sealed type, so it may gain abstract methods.
    Set<JApiCompatibilityChangeType> allowed = isSealed(old) ? NEW_ABSTRACT_METHODS : Set.of();
    // japicmp takes what a new superclass inherits for new.
    boolean nothingMoreToImplement =
        !old.isInterface()
            && type.getNewClass()
                .filter(now -> abstractMethods(old).containsAll(abstractMethods(now)))
                .isPresent();
    report(name, type, nothingMoreToImplement ? NEW_ABSTRACT_METHODS : allowed);
    if (type.getNewClass().isEmpty()) {
      return;
    }
    CtClass now = type.getNewClass().orElseThrow();
    if (isSealed(now) && !isSealed(old) && !Modifier.isFinal(old.getModifiers()) && !old.isEnum()) {
      breaks.add(name + ": now sealed");
    }
    // A record pattern lists every component, so a constructor that keeps the old ones is not
    // enough.
    requireSame(name + " components", componentsOf(old), componentsOf(now));
    report(name, type.getSuperclass(), allowed);
    type.getInterfaces()
        .forEach(it -> report(name + " " + it.getFullyQualifiedName(), it, allowed));
    // japicmp also misses a constructor that only its package could call.
    type.getConstructors().stream()
        .filter(
            it ->
                it.getOldConstructor().stream()
                    .noneMatch(was -> Modifier.isPackage(was.getModifiers())))
        .forEach(it -> report(signature(name, it), it, allowed));
    for (JApiMethod method : type.getMethods()) {
      Optional<String> fallback = method.getNewMethod().flatMap(ApiComparison::defaultOf);
      report(
          signature(name, method), method, fallback.isPresent() ? NEW_ABSTRACT_METHODS : allowed);
      if (method.getNewMethod().isPresent()) {
        requireSame(
            signature(name, method) + " default",
            method.getOldMethod().flatMap(ApiComparison::defaultOf),
            fallback);
        requireSame(
            signature(name, method) + " generics",
            method.getOldMethod().map(CtMethod::getGenericSignature),
            method.getNewMethod().map(CtMethod::getGenericSignature));
      }
    }
    for (JApiField field : type.getFields()) {
      report(name + "." + field.getName(), field, allowed);
      requireSame(
          name + "." + field.getName() + " value",
          field.getOldFieldOptional().map(CtField::getConstantValue),
          field.getNewFieldOptional().map(CtField::getConstantValue));
    }
    for (String meta : List.of("Target", "Retention", "Repeatable")) {
      if (!valuesOf(now, meta).containsAll(valuesOf(old, meta))) {
        breaks.add(name + ": @" + meta + valuesOf(old, meta) + " is now " + valuesOf(now, meta));
      }
    }
  }

  private void report(
      String place, JApiCompatibility element, Set<JApiCompatibilityChangeType> allowed) {
    element.getCompatibilityChanges().stream()
        .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
        .filter(change -> !allowed.contains(change.getType()))
        .forEach(change -> breaks.add(place + ": " + change.getType()));
  }

  private void requireSame(String place, Optional<?> old, Optional<?> now) {
    if (old.isPresent() && !Objects.equals(old, now)) {
      breaks.add(
          place + ": " + old.get() + " is now " + now.map(String::valueOf).orElse("missing"));
    }
  }

  private static String signature(String type, JApiBehavior member) {
    return type
        + "."
        + member.getName()
        + member.getParameters().stream().map(parameter -> parameter.getType()).toList();
  }

  /** A record's only instance fields are its components, in their order. */
  private static Optional<List<String>> componentsOf(CtClass type) {
    return type.getClassFile2().getAttribute("Record") == null
        ? Optional.empty()
        : Optional.of(
            Stream.of(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .map(CtField::getName)
                .toList());
  }

  private static boolean isSealed(CtClass type) {
    return type.getClassFile2().getAttribute("PermittedSubclasses") != null;
  }

  private static Optional<String> defaultOf(CtMethod element) {
    return Optional.ofNullable(
            element.getMethodInfo2().getAttribute(AnnotationDefaultAttribute.tag))
        .map(attribute -> ((AnnotationDefaultAttribute) attribute).getDefaultValue().toString());
  }

  private static List<String> valuesOf(CtClass type, String meta) {
    return Stream.ofNullable(type.getClassFile2().getAttribute(AnnotationsAttribute.visibleTag))
        .map(all -> ((AnnotationsAttribute) all).getAnnotation("java.lang.annotation." + meta))
        .filter(Objects::nonNull)
        .map(annotation -> annotation.getMemberValue("value"))
        .flatMap(
            value ->
                value instanceof ArrayMemberValue array
                    ? Stream.of(array.getValue())
                    : Stream.of(value))
        .map(MemberValue::toString)
        .toList();
  }
}

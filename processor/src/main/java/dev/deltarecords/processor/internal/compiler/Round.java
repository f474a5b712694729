package dev.deltarecords.processor.internal.compiler;

import dev.deltarecords.annotations.DeltaSchema;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.processor.internal.source.GeneratedClass;
import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.Sources;
import dev.deltarecords.processor.internal.source.TypeSource;
import dev.deltarecords.processor.internal.source.Written;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** One round of annotation processing: what is new in it, and everything it can see. */
public final class Round implements Sources {
  private final ProcessingEnvironment environment;
  private final Elements elements;
  private final boolean last;
  private final List<Element> roots;
  private final List<TypeElement> newTypes = new ArrayList<>();
  private final Map<String, TypeElement> newTypesByName = new HashMap<>();
  private final Map<String, Optional<TypeSource>> types = new HashMap<>();
  private final Map<String, Written> schemas = new HashMap<>();
  private final Map<String, Optional<TypeElement>> found = new HashMap<>();
  private final Map<String, PackageElement> packages = new HashMap<>();

  Round(ProcessingEnvironment environment, RoundEnvironment round) {
    this.environment = environment;
    this.elements = environment.getElementUtils();
    this.last = round.processingOver();
    this.roots = List.copyOf(round.getRootElements());
    roots.forEach(this::collect);
    newTypes.sort(Comparator.comparing(Round::nameOf));
  }

  private void collect(Element element) {
    if (element instanceof TypeElement type) {
      newTypes.add(type);
      newTypesByName.put(nameOf(type), type);
      packages.computeIfAbsent(packageOf(type), name -> elements.getPackageOf(type));
      type.getEnclosedElements().forEach(this::collect);
    } else if (element instanceof PackageElement each) {
      packages.put(each.getQualifiedName().toString(), each);
    }
  }

  public boolean isLast() {
    return last;
  }

  /** Returns the {@link Position#owner() owners} of all positions that this round brings. */
  Set<String> newOwners() {
    Set<String> owners = new HashSet<>(newTypesByName.keySet());
    newPackages().forEach(name -> owners.add(Position.ofPackage(name).owner()));
    return owners;
  }

  /** Returns the names of the new types that are annotated as tables, sorted. */
  public List<String> newTables() {
    return newTypes.stream().filter(Round::isTable).map(Round::nameOf).toList();
  }

  /** Returns the packages whose {@code package-info} is new and has a {@code DeltaSchema}. */
  public List<String> newPackages() {
    return roots.stream()
        .filter(root -> root instanceof PackageElement && Mirrors.has(root, DeltaSchema.class))
        .map(root -> ((PackageElement) root).getQualifiedName().toString())
        .sorted()
        .toList();
  }

  public List<GeneratedClass> newGeneratedClasses() {
    return generatedAmong(newTypes);
  }

  /** Returns the generated classes of a package, wherever on the class path they are. */
  public List<GeneratedClass> generatedClassesIn(String packageName) {
    return generatedAmong(
        packageElement(packageName).map(Element::getEnclosedElements).orElse(List.of()));
  }

  /** Returns the new annotations that no table can see: they are on no table or component. */
  public List<Written> newStrayAnnotations() {
    List<Written> strays = new ArrayList<>();
    for (TypeElement type : newTypes) {
      if (Mirrors.isGenerated(type)) {
        continue;
      }
      Position at = Position.ofType(nameOf(type));
      if (!isTable(type)) {
        strays.addAll(Mirrors.read(type, at));
      }
      // A class marked as a table gets one error for that, and none for each of its fields.
      if (type.getKind() == ElementKind.RECORD || !isTable(type)) {
        Records.membersBesideComponents(type).stream()
            .filter(member -> member.getKind() != ElementKind.METHOD || !mayCopyAccessors(type))
            .forEach(
                member ->
                    strays.addAll(
                        Mirrors.read(member, at.member(member.getSimpleName().toString()))));
      }
    }
    return strays;
  }

  /** Generators of builders copy the annotations of a record's accessors to their own methods. */
  private boolean mayCopyAccessors(TypeElement type) {
    boolean marked =
        Stream.<Element>iterate(type, TypeElement.class::isInstance, Element::getEnclosingElement)
            .flatMap(each -> each.getAnnotationMirrors().stream())
            .anyMatch(mirror -> Mirrors.simpleName(mirror).endsWith("Generated"));
    // What another processor wrote arrives in a later round, or from an earlier build.
    return marked || Progress.of(this).hasStarted() || isClassFile(nameOf(type)).orElse(false);
  }

  /** Returns whether a type exists and is annotated as a table, without reading the rest of it. */
  public boolean isTable(String name) {
    return element(name).filter(Round::isTable).isPresent();
  }

  private static boolean isTable(TypeElement type) {
    return Mirrors.has(type, DeltaTable.class);
  }

  /** Returns whether the compiler has this type only as a class file; empty if it will not say. */
  public Optional<Boolean> isClassFile(String name) {
    TypeElement type = element(name).orElseThrow();
    Optional<SourceTrees> trees = SourceTrees.of(environment);
    if (trees.isPresent()) {
      return Optional.of(!trees.get().hasSource(type));
    }
    // The tools that hide javac's trees also delete the class files of the sources they pass it.
    return isJavac() ? Optional.of(isKept(name)) : Optional.empty();
  }

  /**
   * Returns whether this build's output still has a type's class file. A library's is not there.
   */
  public boolean isKept(String name) {
    return element(name)
        .map(type -> elements.getBinaryName(type).toString().replace('.', '/') + ".class")
        .filter(new Output(this)::exists)
        .isPresent();
  }

  /**
   * Whether the build tool has deleted the classes that it takes to be out of date, as Gradle does.
   */
  public boolean prunesOutput() {
    return isJavac() && SourceTrees.of(environment).isEmpty();
  }

  /** Returns a class's compile-time constants by name; none if there is no such class. */
  public Map<String, Object> constantsOf(String packageName, String simpleName) {
    Map<String, Object> constants = new HashMap<>();
    for (VariableElement field :
        ElementFilter.fieldsIn(
            member(packageName, simpleName).map(Element::getEnclosedElements).orElse(List.of()))) {
      Optional.ofNullable(field.getConstantValue())
          .ifPresent(value -> constants.put(field.getSimpleName().toString(), value));
    }
    return constants;
  }

  public boolean exists(String name) {
    return element(name).isPresent();
  }

  /** Returns whether annotations such as JSpecify's can be read from class files. */
  public static boolean showsCompiledTypeAnnotations() {
    return Runtime.version().feature() >= 22;
  }

  @Override
  public Optional<TypeSource> type(String name) {
    return types.computeIfAbsent(
        name, key -> element(key).map(type -> Records.read(type, packageOf(type))));
  }

  @Override
  public String packageOf(String name) {
    return packageOf(element(name).orElseThrow());
  }

  @Override
  public Written schemaOf(String packageName) {
    return schemas.computeIfAbsent(
        packageName,
        name -> {
          Position at = Position.ofPackage(name);
          return packageElement(name).stream()
              .flatMap(element -> Mirrors.read(element, at).stream())
              .findFirst()
              .orElseGet(() -> Written.blank(DeltaSchema.class, at));
        });
  }

  @Override
  public boolean isTaken(String packageName, String simpleName) {
    return member(packageName, simpleName).filter(type -> !Mirrors.isGenerated(type)).isPresent();
  }

  @Override
  public Optional<GeneratedClass> generated(String packageName, String simpleName) {
    return member(packageName, simpleName).flatMap(type -> Mirrors.generated(type, packageName));
  }

  boolean isJavac() {
    return elements.getClass().getName().startsWith("com.sun.tools.javac.");
  }

  ProcessingEnvironment environment() {
    return environment;
  }

  /** Returns the type or package that a {@link Position#owner()} names. */
  Optional<Element> owner(Position position) {
    Optional<String> packageName = position.packageName();
    return packageName.isPresent()
        ? packageElement(packageName.get()).map(Element.class::cast)
        : element(position.owner()).map(Element.class::cast);
  }

  private Optional<TypeElement> element(String name) {
    return element(name, () -> elements.getTypeElement(name));
  }

  private Optional<TypeElement> element(String name, Supplier<@Nullable TypeElement> lookUp) {
    TypeElement known = newTypesByName.get(name);
    return known != null
        ? Optional.of(known)
        : found.computeIfAbsent(name, key -> Optional.ofNullable(lookUp.get()));
  }

  /** Looks only in the package's own module, since a miss otherwise searches the whole JDK. */
  private Optional<TypeElement> member(String packageName, String simpleName) {
    String name = Sources.qualify(packageName, simpleName);
    Optional<ModuleElement> module = packageElement(packageName).map(elements::getModuleOf);
    return module.isPresent()
        ? element(name, () -> elements.getTypeElement(module.get(), name))
        : element(name);
  }

  private Optional<PackageElement> packageElement(String name) {
    return Optional.ofNullable(packages.computeIfAbsent(name, elements::getPackageElement));
  }

  private List<GeneratedClass> generatedAmong(List<? extends Element> candidates) {
    List<GeneratedClass> generated = new ArrayList<>();
    for (Element candidate : candidates) {
      if (candidate instanceof TypeElement type && Mirrors.isGenerated(type)) {
        Mirrors.generated(type, packageOf(type)).ifPresent(generated::add);
      }
    }
    return generated;
  }

  private String packageOf(TypeElement type) {
    return elements.getPackageOf(type).getQualifiedName().toString();
  }

  private static String nameOf(TypeElement type) {
    return type.getQualifiedName().toString();
  }
}

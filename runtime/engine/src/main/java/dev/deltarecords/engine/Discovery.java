package dev.deltarecords.engine;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One search of a class path for declared tables.
 *
 * <p>The registered providers are not enough. One {@code Schema} hides another of the same name,
 * and a fat jar may keep only one module's service file. So each entry that has a service file is
 * also searched for the descriptors of single tables.
 */
final class Discovery {
  private record Found(DesiredTable table, String origin) {}

  private final ClassLoader loader;
  private final List<String> wanted;

  /** Holds every package that was seen, and the tables of those that are wanted. */
  private final Map<String, Map<TableName, List<Found>>> byPackage = new TreeMap<>();

  Discovery(ClassLoader loader, List<String> packages) {
    this.loader = loader;
    this.wanted = packages.isEmpty() ? List.of("") : packages;
  }

  /**
   * A pool's threads have the system loader, which cannot see into a container or a Spring Boot
   * jar.
   */
  static ClassLoader defaultLoader() {
    ClassLoader ours = Tables.class.getClassLoader();
    // Only a hidden frame shows who passed Tables::discover to a pool.
    ClassLoader callers =
        StackWalker.getInstance(
                Set.of(
                    StackWalker.Option.RETAIN_CLASS_REFERENCE,
                    StackWalker.Option.SHOW_HIDDEN_FRAMES))
            .walk(
                frames ->
                    frames
                        .map(StackWalker.StackFrame::getDeclaringClass)
                        .filter(type -> type != Discovery.class && type != Tables.class)
                        .flatMap(type -> Stream.ofNullable(type.getClassLoader()))
                        .findFirst())
            .orElse(ours);
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    return context == null
            || Stream.iterate(callers, Objects::nonNull, ClassLoader::getParent)
                .anyMatch(context::equals)
        ? callers
        : context;
  }

  List<DesiredTable> tables() {
    try {
      List<ClassPathEntry> entries = new ArrayList<>();
      for (URL services : Collections.list(loader.getResources(ClassPathEntry.SERVICES))) {
        entries.add(ClassPathEntry.read(services));
      }
      addRegistered(entries);
      Set<String> seen = new HashSet<>();
      for (ClassPathEntry entry : entries) {
        addDescribed(entry, seen);
      }
      requireNoneHidden(entries);
    } catch (ServiceConfigurationError
        | LinkageError
        | ReflectiveOperationException
        | IOException
        | UncheckedIOException e) {
      throw new IllegalStateException(
          "The generated Schema classes cannot be loaded: "
              + e.getMessage()
              + ". Rebuild from clean, and check that the class path is complete.",
          e);
    }
    wanted.forEach(this::requireTablesIn);
    return byPackage.values().stream()
        .flatMap(tables -> tables.values().stream())
        .flatMap(List::stream)
        .map(Found::table)
        .toList();
  }

  private void addRegistered(List<ClassPathEntry> entries) {
    for (TablesProvider provider : ServiceLoader.load(TablesProvider.class, loader)) {
      String name = provider.getClass().getName();
      if (notice(provider.packageName())) {
        String origin =
            entries.stream()
                .filter(entry -> entry.providers().contains(name))
                .map(ClassPathEntry::toString)
                .findFirst()
                .orElse(name);
        provider.tables().forEach(table -> add(provider.packageName(), new Found(table, origin)));
      }
    }
  }

  private void addDescribed(ClassPathEntry entry, Set<String> seen)
      throws ReflectiveOperationException {
    for (Map.Entry<String, byte[]> descriptor : entry.descriptors().entrySet()) {
      String name = descriptor.getKey();
      if (!notice(packageOf(name))) {
        continue;
      }
      Class<?> type =
          seen.add(name)
              ? loader.loadClass(name)
              : new Unhiding(loader).define(name, descriptor.getValue());
      Method snapshot = type.getDeclaredMethod("snapshot");
      // A named module may be closed. Nothing can hide its packages, so its provider has them all.
      if (snapshot.trySetAccessible()) {
        add(packageOf(name), new Found((DesiredTable) snapshot.invoke(null), entry.toString()));
      }
    }
  }

  /** A hidden provider with no descriptors to go by could hold any tables. */
  private void requireNoneHidden(List<ClassPathEntry> entries) throws IOException {
    Map<String, ClassPathEntry> first = new HashMap<>();
    for (ClassPathEntry entry : entries) {
      for (String provider : entry.providers()) {
        ClassPathEntry hiding = first.putIfAbsent(provider, entry);
        if (hiding != null
            && isWanted(packageOf(provider))
            && entry.descriptors().keySet().stream()
                .noneMatch(name -> packageOf(name).equals(packageOf(provider)))
            && entry.hasAnother(provider, hiding)) {
          throw new IllegalStateException(
              hiding
                  + " and "
                  + entry
                  + " both have "
                  + provider
                  + ", so the first hides the tables of the second. Remove one from the class path, or move its tables to another package.");
        }
      }
    }
  }

  private void add(String packageName, Found found) {
    List<Found> named =
        requireNonNull(byPackage.get(packageName))
            .computeIfAbsent(found.table().name(), name -> new ArrayList<>());
    if (named.stream().anyMatch(earlier -> earlier.table().equals(found.table()))) {
      return;
    }
    // A clash within one entry is left to the engine, which refuses it.
    if (!named.isEmpty() && !named.get(0).origin().equals(found.origin())) {
      throw new IllegalStateException(
          named.get(0).origin()
              + " and "
              + found.origin()
              + " both declare "
              + found.table().name()
              + ", and differently. Remove one from the class path, or rebuild the one that is out of date.");
    }
    named.add(found);
  }

  /** Notes that a package declares tables, and returns whether they are wanted. */
  private boolean notice(String packageName) {
    byPackage.computeIfAbsent(packageName, name -> new LinkedHashMap<>());
    return isWanted(packageName);
  }

  private boolean isWanted(String packageName) {
    return wanted.stream().anyMatch(tree -> isIn(tree, packageName));
  }

  private void requireTablesIn(String tree) {
    if (byPackage.entrySet().stream()
        .anyMatch(each -> isIn(tree, each.getKey()) && !each.getValue().isEmpty())) {
      return;
    }
    List<String> known = byPackage.keySet().stream().filter(name -> !name.equals(tree)).toList();
    throw new IllegalStateException(
        "No declared tables were found"
            + (tree.isEmpty() ? "" : " in package " + tree)
            + (known.isEmpty()
                ? ". If the @DeltaTable records are on the class path, they were compiled without the processor: add delta-records-processor to annotationProcessorPaths (Maven) or annotationProcessor (Gradle), and rebuild."
                : ". The packages that declare some are " + String.join(", ", known) + "."));
  }

  private static boolean isIn(String tree, String packageName) {
    return tree.isEmpty() || (packageName + ".").startsWith(tree + ".");
  }

  private static String packageOf(String className) {
    return className.substring(0, Math.max(className.lastIndexOf('.'), 0));
  }

  /** Loads a descriptor whose name an earlier entry has taken. It refers to no other user class. */
  private static final class Unhiding extends ClassLoader {
    Unhiding(ClassLoader parent) {
      super(parent);
    }

    Class<?> define(String name, byte[] classFile) {
      return defineClass(name, classFile, 0, classFile.length);
    }
  }
}

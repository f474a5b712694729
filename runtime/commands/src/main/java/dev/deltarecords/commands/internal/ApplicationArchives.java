package dev.deltarecords.commands.internal;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Opens up Spring Boot jars and wars, whose classes and libraries are where Java does not look.
 * They are unpacked into temporary folders, which closing deletes.
 */
final class ApplicationArchives implements Closeable {
  private static final List<String> LAYOUTS = List.of("BOOT-INF", "WEB-INF");
  private static final Pattern NESTED =
      Pattern.compile("(?:BOOT|WEB)-INF/(?:classes/.+|lib/[^/]+\\.jar)");

  private final Map<Path, Path> archiveByFolder = new HashMap<>();

  /** Returns the class path with each entry followed by the entries that it holds. */
  List<Path> expand(List<Path> classPath) throws IOException {
    List<Path> entries = new ArrayList<>();
    for (Path entry : classPath) {
      entries.add(entry);
      Optional<Path> folder = Files.isDirectory(entry) ? Optional.of(entry) : unpack(entry);
      if (folder.isPresent()) {
        entries.addAll(entriesIn(folder.get()));
      }
    }
    return entries;
  }

  /**
   * Puts the archives' names in place of the temporary folders', which mean nothing to the user.
   */
  String withOriginalNames(String message) {
    String named = message;
    for (Map.Entry<Path, Path> each : archiveByFolder.entrySet()) {
      named = named.replace(each.getKey().toString(), each.getValue() + "!");
    }
    return named;
  }

  private static List<Path> entriesIn(Path application) throws IOException {
    List<Path> entries = new ArrayList<>();
    for (String layout : LAYOUTS) {
      Path classes = application.resolve(layout).resolve("classes");
      if (Files.isDirectory(classes)) {
        entries.add(classes);
      }
      Path libraries = application.resolve(layout).resolve("lib");
      if (Files.isDirectory(libraries)) {
        try (Stream<Path> jars = Files.list(libraries)) {
          jars.filter(jar -> jar.toString().endsWith(".jar")).sorted().forEach(entries::add);
        }
      }
    }
    return entries;
  }

  private Optional<Path> unpack(Path archive) throws IOException {
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      List<? extends ZipEntry> nested =
          zip.stream()
              .filter(entry -> !entry.isDirectory() && NESTED.matcher(entry.getName()).matches())
              .toList();
      if (nested.isEmpty()) {
        return Optional.empty();
      }
      Path folder = Files.createTempDirectory("delta-records-").toRealPath();
      archiveByFolder.put(folder, archive);
      for (ZipEntry entry : nested) {
        Path file = folder.resolve(entry.getName()).normalize();
        if (!file.startsWith(folder)) {
          throw new IOException(
              archive
                  + " has the entry "
                  + entry.getName()
                  + ", which leads out of it. Build it again.");
        }
        Files.createDirectories(requireNonNull(file.getParent()));
        try (InputStream in = zip.getInputStream(entry)) {
          Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
        }
      }
      return Optional.of(folder);
    }
  }

  @Override
  public void close() throws IOException {
    for (Path folder : archiveByFolder.keySet()) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}

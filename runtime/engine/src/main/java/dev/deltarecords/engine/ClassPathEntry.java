package dev.deltarecords.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLDecoder;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;

/** A folder or jar that registers tables, and what the processor left in it. */
final class ClassPathEntry {
  static final String SERVICES = "META-INF/services/" + TablesProvider.class.getName();

  /**
   * {@code Shop_OrderTable} describes {@code Shop.Order}. It gains underscores if its name is
   * taken.
   */
  private static final Pattern DESCRIPTOR = Pattern.compile("(.+)Table_*\\.class");

  /** Spring Boot may leave the service file at the top of its jar, and move only the classes. */
  private static final Pattern NESTED_CLASSES = Pattern.compile("^(?:BOOT|WEB)-INF/classes/");

  private interface Content {
    InputStream open(String file) throws IOException;
  }

  private final String url;
  private final List<String> providers;
  private final Map<String, byte[]> descriptors = new TreeMap<>();

  private ClassPathEntry(String url, List<String> providers) {
    this.url = url;
    this.providers = providers;
  }

  /** Reads the entry that holds a service file. Only folders and jars can be searched. */
  static ClassPathEntry read(URL services) throws IOException {
    String url = services.toString();
    ClassPathEntry entry =
        new ClassPathEntry(
            url.substring(0, url.length() - SERVICES.length()),
            new String(bytesAt(services), UTF_8)
                .lines()
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(line -> !line.isEmpty())
                .toList());
    if (services.getProtocol().equals("file")) {
      entry.searchFolder(new File(entry.toString()).toPath().toRealPath());
    } else if (uncached(services) instanceof JarURLConnection connection) {
      String name = connection.getEntryName();
      String prefix = name.substring(0, name.length() - SERVICES.length());
      try (JarFile jar = connection.getJarFile()) {
        entry.search(
            jar.stream()
                .map(ZipEntry::getName)
                .filter(file -> file.startsWith(prefix))
                .map(file -> file.substring(prefix.length()))
                .toList(),
            file -> jar.getInputStream(jar.getEntry(prefix + file)));
      }
    }
    return entry;
  }

  List<String> providers() {
    return providers;
  }

  /** Returns the class file of each table's descriptor, by class name. */
  Map<String, byte[]> descriptors() {
    return descriptors;
  }

  /** Whether both entries have a class of this name, and the two differ. */
  boolean hasAnother(String className, ClassPathEntry other) throws IOException {
    String file = className.replace('.', '/') + ".class";
    try {
      return !Arrays.equals(
          bytesAt(URI.create(url + file).toURL()), bytesAt(URI.create(other.url + file).toURL()));
    } catch (FileNotFoundException onlyRegistered) {
      return false;
    }
  }

  private void searchFolder(Path folder) throws IOException {
    List<String> files = new ArrayList<>();
    Files.walkFileTree(
        folder,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            files.add(folder.relativize(file).toString().replace(File.separatorChar, '/'));
            return FileVisitResult.CONTINUE;
          }

          /** No class can be loaded from what cannot be read, and a provider's would say so. */
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return FileVisitResult.CONTINUE;
          }
        });
    search(files, file -> Files.newInputStream(folder.resolve(file)));
  }

  /** A descriptor outlives its record in a folder that was not cleaned, so the record decides. */
  private void search(List<String> files, Content content) throws IOException {
    Map<String, String> records = new HashMap<>();
    files.stream()
        .filter(file -> file.endsWith(".class"))
        .forEach(file -> records.put(file.replace('$', '_'), file));
    for (String file : files) {
      Matcher descriptor = DESCRIPTOR.matcher(file);
      String record =
          descriptor.matches()
              ? records.get(descriptor.group(1).replace('$', '_') + ".class")
              : null;
      if (record == null || !mentions(bytesOf(content, record), "/annotations/DeltaTable;")) {
        continue;
      }
      byte[] classFile = bytesOf(content, file);
      String name = NESTED_CLASSES.matcher(file).replaceFirst("").replaceFirst("\\.class$", "");
      // A class under another name than its own belongs to a class path entry further down.
      if (mentions(classFile, "/annotations/internal/Generated;") && mentions(classFile, name)) {
        descriptors.put(name.replace('/', '.'), classFile);
      }
    }
  }

  /** The annotations are not kept at run time, so only a class file's own bytes show them. */
  private static boolean mentions(byte[] classFile, String text) {
    return new String(classFile, ISO_8859_1).contains(new String(text.getBytes(UTF_8), ISO_8859_1));
  }

  private static byte[] bytesOf(Content content, String file) throws IOException {
    try (InputStream in = content.open(file)) {
      return in.readAllBytes();
    }
  }

  private static byte[] bytesAt(URL url) throws IOException {
    try (InputStream in = uncached(url).getInputStream()) {
      return in.readAllBytes();
    }
  }

  /**
   * A cached jar is shared, so it could be out of date, and closing it would harm other readers.
   */
  private static URLConnection uncached(URL url) throws IOException {
    URLConnection connection = url.openConnection();
    connection.setUseCaches(false);
    return connection;
  }

  /** Names the entry as a class path does. */
  @Override
  public String toString() {
    return URLDecoder.decode(url.replace("+", "%2B"), UTF_8)
        .replaceAll("^(?:jar:)?file:(?://(?=/))?|!?/$", "");
  }
}

package dev.deltarecords.sql.internal.warehouse;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.NameParts;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.ReadException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A local warehouse: where each table lives, and which there are. Names ignore the case of folders.
 * Whatever hides a folder's content is a {@link ReadException}, since a table may be there.
 */
public final class WarehouseFolder {
  private static final String LOG = "_delta_log";

  private final Path root;
  private final FolderListings listings = new FolderListings();

  /** Takes a folder, which need not exist. */
  public WarehouseFolder(Path root) {
    this.root = LocalPaths.of(root).toAbsolutePath().normalize();
    if (Files.exists(this.root) && !Files.isDirectory(this.root)) {
      throw new IllegalArgumentException(
          root
              + " is a file, but a warehouse is a folder. Give the path of a folder; it need not exist yet.");
    }
  }

  /** Takes a folder as a setting gives it: a path or a {@code file:} URL. */
  public static WarehouseFolder parse(String root) {
    return new WarehouseFolder(LocalPaths.parse(root));
  }

  /**
   * Returns the folder that a table's declared location names, with no I/O.
   *
   * @throws ReadException if it is not on this machine
   */
  public static Path declared(String location) {
    try {
      return LocalPaths.parse(location).toAbsolutePath().normalize();
    } catch (IllegalArgumentException e) {
      throw new ReadException(
          "Its location "
              + e.getMessage()
              + " To keep the record as it is, map the location with Engine.withLocation(from, to) or --location FROM=TO.");
    }
  }

  /** Returns the absolute path of the folder. */
  public Path root() {
    return root;
  }

  /** Returns a table's folder, whether or not it exists. */
  public Path table(TableName name) {
    Path folder = folder(name.catalog(), name.schema(), name.table());
    requireNoBrokenLink(folder.resolve(LOG));
    return folder;
  }

  /**
   * Gives a table's folder another table's name, in one step. It fails if that folder has files.
   */
  public void rename(TableName from, TableName to) throws IOException {
    Files.move(table(from), table(to), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Whether a table's folder has a Delta log. */
  public boolean hasLog(TableName name) {
    return hasLog(table(name));
  }

  private static boolean hasLog(Path table) {
    Path log = table.resolve(LOG);
    boolean found = exists(table) && !Files.isRegularFile(table) && exists(log);
    if (found && !Files.isReadable(log)) {
      throw unreadable(log, new AccessDeniedException(log.toString()));
    }
    return found;
  }

  /** Lists the Delta tables of a schema, and the folders that may be one but cannot be read. */
  public List<TableName> tables(SchemaName schema) {
    return tables(schema, Set.of());
  }

  /** Does the same, without looking into the folders of some tables. */
  public List<TableName> tables(SchemaName schema, Set<TableName> except) {
    return entries(folder(schema.catalog(), schema.schema())).entrySet().stream()
        .filter(entry -> !except.contains(schema.table(entry.getKey())))
        .filter(entry -> entry.getValue().stream().anyMatch(WarehouseFolder::mayBeTable))
        .map(Map.Entry::getKey)
        .sorted()
        .map(schema::table)
        .toList();
  }

  private static boolean mayBeTable(Path folder) {
    try {
      return hasLog(folder);
    } catch (ReadException e) {
      // Reading the table reports it.
      return true;
    }
  }

  /** Lists the schemas of a catalog. */
  public List<SchemaName> schemas(String catalog) {
    return entries(folder(catalog)).entrySet().stream()
        .filter(entry -> !folders(entry.getValue()).isEmpty())
        .map(Map.Entry::getKey)
        .filter(name -> NameParts.fault(name).isEmpty())
        .sorted()
        .map(schema -> new SchemaName(catalog, schema))
        .toList();
  }

  private Path folder(String... parts) {
    Path folder = root;
    for (Path above = root; above != null && !Files.exists(above); above = above.getParent()) {
      requireNoBrokenLink(above);
    }
    for (String part : parts) {
      folder = child(folder, part);
      requireNoBrokenLink(folder);
    }
    return folder;
  }

  private Path child(Path parent, String part) {
    Path lowercase = resolve(parent, part);
    // A folder that may be entered but not listed can still prove that a table is there.
    if (!Files.isReadable(parent) && Files.exists(lowercase)) {
      return lowercase;
    }
    List<Path> found = folders(entries(parent).getOrDefault(part, List.of()));
    if (found.size() > 1) {
      throw new ReadException(
          found.stream().map(Path::toString).sorted().collect(joining(" and "))
              + " differ only by case, so either could be \""
              + part
              + "\". Keep one, and rename or move the rest.");
    }
    return found.isEmpty() ? lowercase : found.get(0);
  }

  /** No part may hold a dot or a separator, so the result is always inside the root. */
  private static Path resolve(Path parent, String part) {
    try {
      Path next = parent.resolve(part);
      Optional<String> fault = NameParts.fault(part);
      if (fault.isPresent() || !parent.equals(next.getParent())) {
        throw new ReadException(
            "\""
                + part
                + "\" cannot name a folder inside "
                + parent
                + ": it "
                + fault.orElse("holds a separator")
                + ". Choose another name, and rename the folder if there is one.");
      }
      return next;
    } catch (InvalidPathException e) {
      throw new ReadException(
          "\""
              + part
              + "\" cannot name a folder on this system. Choose another name, or run Java in a UTF-8 locale.",
          e);
    }
  }

  /** Leaves out only what is known to be a file. */
  private static List<Path> folders(List<Path> entries) {
    return entries.stream().filter(entry -> !Files.isRegularFile(entry)).toList();
  }

  private Map<String, List<Path>> entries(Path folder) {
    try {
      return listings.of(folder);
    } catch (NoSuchFileException e) {
      return Map.of();
    } catch (IOException e) {
      throw unreadable(folder, e);
    }
  }

  /** {@link Files#exists} also says no when it cannot tell. */
  private static boolean exists(Path path) {
    try {
      Files.readAttributes(path, BasicFileAttributes.class);
      return true;
    } catch (NoSuchFileException e) {
      requireNoBrokenLink(path);
      return false;
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  private static void requireNoBrokenLink(Path path) {
    if (Files.isSymbolicLink(path) && !Files.exists(path)) {
      throw new ReadException(
          path
              + " is a link to something that cannot be reached. Restore or mount what it points to, or remove the link.");
    }
  }

  private static ReadException unreadable(Path path, IOException cause) {
    return new ReadException(
        "Cannot list " + path + ". Check that it is a folder that you may read.", cause);
  }
}

package dev.deltarecords.sql.internal.warehouse;

import dev.deltarecords.domain.internal.NameParts;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.ReadException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A local warehouse: where each table lives, and which there are. */
public final class WarehouseFolder {
  private static final String LOG = "_delta_log";

  private final Path root;

  /** Takes a folder, which need not exist. */
  public WarehouseFolder(Path root) {
    this.root = root.toAbsolutePath().normalize();
    if (Files.exists(root) && !Files.isDirectory(root)) {
      throw new IllegalArgumentException(
          root
              + " is a file, but a warehouse is a folder. Give the path of a folder; it need not exist yet.");
    }
  }

  /** Returns a table's folder, whether or not it exists. */
  public Path table(TableName name) {
    return folder(name.catalog(), name.schema(), name.table());
  }

  /** Whether a table's folder has a Delta log. */
  public boolean hasLog(TableName name) {
    return Files.exists(table(name).resolve(LOG));
  }

  /** Lists the Delta tables of a schema. */
  public List<TableName> tables(SchemaName schema) {
    return subfolders(folder(schema.catalog(), schema.schema())).stream()
        .map(schema::table)
        .filter(this::hasLog)
        .toList();
  }

  /** Lists the schemas of a catalog. */
  public List<SchemaName> schemas(String catalog) {
    return subfolders(folder(catalog)).stream()
        .map(schema -> new SchemaName(catalog, schema))
        .toList();
  }

  /** No part may hold a dot or a separator, so the result is always inside the root. */
  private Path folder(String... parts) {
    Path folder = root;
    for (String part : parts) {
      try {
        Path next = folder.resolve(part);
        if (NameParts.fault(part).isPresent() || !folder.equals(next.getParent())) {
          throw new ReadException(
              "\"" + part + "\" cannot name a folder inside " + root + ". Choose another name.");
        }
        folder = next;
      } catch (InvalidPathException e) {
        throw new ReadException(
            "\""
                + part
                + "\" cannot name a folder on this system. Choose another name, or run Java in a UTF-8 locale.",
            e);
      }
    }
    return folder;
  }

  /** Lists the folders that a name could lead to. */
  private static List<String> subfolders(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(Files::isDirectory)
          .map(entry -> entry.getFileName().toString())
          .filter(
              name -> NameParts.fault(name).isEmpty() && name.equals(name.toLowerCase(Locale.ROOT)))
          .sorted()
          .toList();
    } catch (NoSuchFileException e) {
      return List.of();
    } catch (IOException | UncheckedIOException e) {
      throw new ReadException(
          "Cannot list " + folder + ". Check that it is a folder that you may read.", e);
    }
  }
}

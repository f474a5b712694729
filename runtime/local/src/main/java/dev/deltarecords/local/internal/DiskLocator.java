package dev.deltarecords.local.internal;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.sql.internal.warehouse.WarehouseFolder;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tables at {@code <root>/<catalog>/<schema>/<table>} on a disk. */
public final class DiskLocator implements TableLocator {
  private static final Pattern COMMIT = Pattern.compile("00\\d{18}\\.json");

  private final Path root;
  private final WarehouseFolder warehouse;

  /** Takes a folder, which need not exist. */
  public DiskLocator(Path root) {
    this.root = root;
    this.warehouse = new WarehouseFolder(root);
  }

  @Override
  public String backendName() {
    return "local";
  }

  @Override
  public String location() {
    return root.toAbsolutePath().normalize().toString();
  }

  @Override
  public FileStore filesOf(TableName name) {
    return new DiskStore(warehouse.table(name));
  }

  @Override
  public FileStore filesAt(String location) {
    return new DiskStore(WarehouseFolder.declared(location));
  }

  @Override
  public void rename(TableName from, TableName to) throws IOException {
    warehouse.rename(from, to);
  }

  @Override
  public List<TableName> tables(SchemaName schema, Set<TableName> except) {
    return warehouse.tables(schema, except);
  }

  @Override
  public Optional<BooleanSupplier> watch(TableName name) {
    try (Stream<String> files = filesOf(name).list(FileStore.LOG)) {
      return watchFrom(
          name,
          files
              .filter(COMMIT.asMatchPredicate())
              .mapToLong(file -> Long.parseLong(file.substring(0, 20)))
              .max()
              .orElse(0));
    } catch (IOException | UncheckedIOException | ReadException e) {
      // Reading the table reports it.
      return Optional.empty();
    }
  }

  @Override
  public Optional<BooleanSupplier> watchCreated(TableName name) {
    return watchFrom(name, 0);
  }

  /** The last commit must stay the same file, since another table may take the folder's place. */
  private Optional<BooleanSupplier> watchFrom(TableName name, long version) {
    try {
      Path log = warehouse.table(name).resolve(FileStore.LOG);
      Path last = commit(log, version);
      File next = commit(log, version + 1).toFile();
      List<Object> identity = identity(last);
      return Optional.of(
          () -> {
            try {
              return !next.exists() && identity(last).equals(identity);
            } catch (IOException gone) {
              return false;
            }
          });
    } catch (IOException | ReadException e) {
      // Reading the table reports it.
      return Optional.empty();
    }
  }

  @Override
  public List<SchemaName> schemas(String catalog) {
    return warehouse.schemas(catalog);
  }

  private static Path commit(Path log, long version) {
    return log.resolve(String.format(Locale.ROOT, "%020d.json", version));
  }

  private static List<Object> identity(Path file) throws IOException {
    BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
    return Arrays.asList(found.fileKey(), found.size(), found.lastModifiedTime());
  }
}

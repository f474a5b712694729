package dev.deltarecords.s3;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.local.internal.TableLocator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Tables at {@code <root>/<catalog>/<schema>/<table>} in a bucket. Names ignore the case of
 * folders, but a table whose whole path is in lowercase is found without looking for others.
 */
record S3Locator(Buckets buckets, Key root, Runnable onClose) implements TableLocator {
  @Override
  public String backendName() {
    return "s3";
  }

  @Override
  public String location() {
    return root.toString();
  }

  @Override
  public S3Store filesOf(TableName name) {
    if (!isName(name.table())) {
      throw new ReadException(
          "\""
              + name.table()
              + "\" cannot name a table. Rename its folder, or move it out of "
              + root
              + ".");
    }
    return new S3Store(
        buckets,
        root.resolve(name.catalog()).resolve(name.schema()).resolve(name.table()),
        () -> folder(name.catalog(), name.schema(), name.table()));
  }

  @Override
  public S3Store filesAt(String location) {
    try {
      return new S3Store(buckets, Key.parse(location));
    } catch (IllegalArgumentException e) {
      throw new ReadException(
          "Its location cannot be used. "
              + e.getMessage()
              + " To keep the record as it is, map the location with Engine.withLocation(from, to) or --location FROM=TO.");
    }
  }

  @Override
  public List<TableName> tables(SchemaName schema) {
    Key folder = folder(schema.catalog(), schema.schema());
    return lowercase(foldersIn(folder).stream().filter(name -> mayBeTable(folder.resolve(name))))
        .map(schema::table)
        .toList();
  }

  @Override
  public List<SchemaName> schemas(String catalog) {
    return lowercase(foldersIn(folder(catalog)).stream())
        .filter(S3Locator::isName)
        .map(schema -> new SchemaName(catalog, schema))
        .toList();
  }

  @Override
  public void close() {
    onClose.run();
  }

  private static Stream<String> lowercase(Stream<String> names) {
    return names.map(name -> name.toLowerCase(Locale.ROOT)).sorted().distinct();
  }

  private static boolean isName(String folder) {
    try {
      TableName unused = TableName.of("catalog", "schema", folder);
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  private boolean mayBeTable(Key folder) {
    try {
      return buckets.holdsAny(folder.resolve(S3Store.LOG));
    } catch (IOException e) {
      // Reading the table reports it.
      return true;
    }
  }

  /** Returns the folder that has these names in any case, or else the one to make. */
  private Key folder(String... parts) {
    Key folder = root;
    boolean exists = true;
    for (String part : parts) {
      List<String> found =
          exists
              ? foldersIn(folder).stream()
                  .filter(name -> name.toLowerCase(Locale.ROOT).equals(part))
                  .toList()
              : List.of();
      if (found.size() > 1) {
        throw new ReadException(
            found.stream()
                    .sorted()
                    .map(folder::resolve)
                    .map(Key::toString)
                    .collect(joining(" and "))
                + " differ only by case, so either could be \""
                + part
                + "\". Keep one, and rename or move the rest.");
      }
      exists = !found.isEmpty();
      folder = folder.resolve(exists ? found.get(0) : part);
    }
    return folder;
  }

  private List<String> foldersIn(Key folder) {
    try {
      return buckets.list(folder, "").folders();
    } catch (IOException e) {
      throw new ReadException(String.valueOf(e.getMessage()), e);
    }
  }
}

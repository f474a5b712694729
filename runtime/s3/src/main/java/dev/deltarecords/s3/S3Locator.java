package dev.deltarecords.s3;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.local.internal.TableLocator;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/**
 * Tables at {@code <root>/<catalog>/<schema>/<table>} in a bucket. Names ignore the case of
 * folders, but a table whose whole path is in lowercase is found without looking for others.
 */
record S3Locator(Buckets buckets, Key root, Runnable onClose) implements TableLocator {
  private static final int LISTINGS_AT_ONCE = 8;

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
    if (!Stream.of(name.catalog(), name.schema(), name.table()).allMatch(S3Locator::isName)) {
      throw new ReadException(
          "No table can have the name \""
              + name
              + "\". Rename its folder, or move it out of "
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
  public List<TableName> tables(SchemaName schema, Set<TableName> except) {
    Key folder = folder(schema.catalog(), schema.schema());
    ExecutorService threads = Executors.newFixedThreadPool(LISTINGS_AT_ONCE);
    try {
      Map<String, CompletableFuture<Boolean>> answers = new HashMap<>();
      for (String name : foldersIn(folder)) {
        if (!except.contains(schema.table(name))) {
          answers.put(
              name, CompletableFuture.supplyAsync(() -> mayBeTable(folder.resolve(name)), threads));
        }
      }
      return lowercase(
              answers.entrySet().stream()
                  .filter(answer -> answer.getValue().join())
                  .map(Map.Entry::getKey))
          .map(schema::table)
          .toList();
    } finally {
      threads.shutdown();
    }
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
      SchemaName unused = SchemaName.parse("catalog." + folder);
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

package dev.deltarecords.sql.internal.warehouse;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The entries of folders, by lowercase name. A listing is kept until its folder changes, so that
 * finding each of many tables does not list their schema again. It is safe for concurrent use.
 */
final class FolderListings {
  /** Two changes within one tick of the file system's clock leave the same modification time. */
  private static final Duration FINE_TICK = Duration.ofMillis(20);

  private static final Duration COARSE_TICK = Duration.ofSeconds(2);

  private record Listing(FileTime modified, Map<String, List<Path>> entries) {}

  private final Map<Path, Listing> kept = new ConcurrentHashMap<>();

  Map<String, List<Path>> of(Path folder) throws IOException {
    FileTime modified = Files.getLastModifiedTime(folder);
    Listing known = kept.get(folder);
    if (known != null && known.modified().equals(modified)) {
      return known.entries();
    }
    Instant changed = modified.toInstant();
    Duration tick = modified.toMillis() % 1000 == 0 ? COARSE_TICK : FINE_TICK;
    boolean settled = Duration.between(changed, Instant.now()).abs().compareTo(tick) > 0;
    Map<String, List<Path>> entries = list(folder);
    if (settled) {
      kept.put(folder, new Listing(modified, entries));
    }
    return entries;
  }

  private static Map<String, List<Path>> list(Path folder) throws IOException {
    Map<String, List<Path>> entries = new HashMap<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      for (Path entry : stream) {
        String name = String.valueOf(entry.getFileName()).toLowerCase(Locale.ROOT);
        entries.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(entry);
      }
    } catch (DirectoryIteratorException e) {
      throw new IOException(e);
    }
    return entries;
  }
}

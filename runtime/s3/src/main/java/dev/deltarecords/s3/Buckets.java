package dev.deltarecords.s3;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deltarecords.local.internal.FileStore;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import software.amazon.awssdk.core.ResponseBytes;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Request;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;

/**
 * The requests that the backend sends. An object is missing only where the server says so: every
 * other failure is an exception that gives its cause and remedy. It is safe for concurrent use.
 */
final class Buckets {
  /** Each try has the SDK's own retries within it. */
  private static final int TRIES = 5;

  private final S3Client client;
  private final Map<String, Boolean> honoursConditions = new ConcurrentHashMap<>();

  /** What is directly inside a folder, by name. */
  record Listing(List<FileStore.Entry> files, List<String> folders) {}

  /** Some bytes of an object, and the size of the whole. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
  record Part(long start, byte[] bytes, long total) {}

  Buckets(S3Client client) {
    this.client = client;
  }

  /** Lists a folder, page by page, from a name on. */
  Listing list(Key folder, String first) throws IOException {
    String prefix = folder.prefix();
    // The server leaves out the key that it is told to start after.
    String after = first.length() < 2 ? null : prefix + first.substring(0, first.length() - 1);
    ListObjectsV2Request request =
        ListObjectsV2Request.builder()
            .bucket(folder.bucket())
            .prefix(prefix)
            .delimiter("/")
            .startAfter(after)
            .build();
    List<FileStore.Entry> files = new ArrayList<>();
    List<String> folders = new ArrayList<>();
    while (true) {
      ListObjectsV2Response page = page(folder, request);
      page.contents()
          .forEach(
              object ->
                  files.add(
                      new FileStore.Entry(
                          object.key().substring(prefix.length()),
                          new FileStore.Status(
                              object.size(), object.lastModified().toEpochMilli()))));
      page.commonPrefixes()
          .forEach(
              inner ->
                  folders.add(
                      inner.prefix().substring(prefix.length(), inner.prefix().length() - 1)));
      if (!page.isTruncated()) {
        break;
      } else if (page.nextContinuationToken() == null) {
        throw notS3(folder);
      }
      request =
          request.toBuilder()
              .startAfter(null)
              .continuationToken(page.nextContinuationToken())
              .build();
    }
    // Some tools mark a folder with an object of its own name.
    files.removeIf(file -> file.name().isEmpty() || file.name().compareTo(first) < 0);
    files.sort(Comparator.comparing(FileStore.Entry::name));
    return new Listing(files, folders.stream().filter(name -> !name.isEmpty()).distinct().toList());
  }

  /** Whether there is any file in a folder, at any depth. */
  boolean holdsAny(Key folder) throws IOException {
    ListObjectsV2Response page =
        page(
            folder,
            ListObjectsV2Request.builder()
                .bucket(folder.bucket())
                .prefix(folder.prefix())
                .maxKeys(2)
                .build());
    return page.isTruncated()
        || page.contents().stream().anyMatch(object -> !object.key().endsWith("/"));
  }

  private ListObjectsV2Response page(Key folder, ListObjectsV2Request request) throws IOException {
    ListObjectsV2Response page;
    try {
      page = client.listObjectsV2(request);
    } catch (RuntimeException e) {
      throw failure("list", folder, e);
    }
    // The SDK reads any page of XML, and an empty one, as a listing with nothing in it.
    if (page.isTruncated() == null) {
      throw notS3(folder);
    }
    return page;
  }

  private static IOException notS3(Key folder) {
    return new FileStore.Failure(
        "Cannot list "
            + folder
            + ": the answer is not a listing as S3 gives it. Check that AWS_ENDPOINT_URL is the address of the server's S3 API.",
        null);
  }

  /** Describes an object. A listing tells a missing one from a missing bucket, as HEAD cannot. */
  Optional<FileStore.Status> status(Key key) throws IOException {
    return page(
            key,
            ListObjectsV2Request.builder()
                .bucket(key.bucket())
                .prefix(key.path())
                .maxKeys(1)
                .build())
        .contents()
        .stream()
        .filter(object -> object.key().equals(key.path()))
        .map(object -> new FileStore.Status(object.size(), object.lastModified().toEpochMilli()))
        .findFirst();
  }

  /**
   * Reads up to {@code length} bytes.
   *
   * @throws FileNotFoundException if the object is missing
   */
  Part read(Key key, long start, int length) throws IOException {
    try {
      ResponseBytes<GetObjectResponse> answer =
          client.getObjectAsBytes(
              get ->
                  get.bucket(key.bucket())
                      .key(key.path())
                      .range("bytes=" + start + "-" + (start + length - 1)));
      byte[] bytes = answer.asByteArrayUnsafe();
      String range = answer.response().contentRange();
      return range == null
          ? new Part(0, bytes, bytes.length)
          : new Part(start, bytes, Long.parseLong(range.substring(range.indexOf('/') + 1)));
    } catch (RuntimeException e) {
      if (Errors.status(e) == 416) {
        return new Part(start, new byte[0], start);
      }
      throw Errors.isMissing(e)
          ? new FileNotFoundException(key + " is missing.")
          : failure("read", key, e);
    }
  }

  /** Writes an object whether or not there is one. */
  void put(Key key, Content content) throws IOException {
    try {
      send(key, content, null);
    } catch (RuntimeException e) {
      throw failure("write", key, e);
    }
  }

  /** Writes an object unless there is one, for a caller that does not mind who wrote it. */
  void offer(Key key, Content content) throws IOException {
    try {
      send(key, content, "*");
    } catch (RuntimeException e) {
      if (Errors.status(e) != 412) {
        throw failure("write", key, e);
      }
    }
  }

  /**
   * Does as {@link FileStore#createIfAbsent}. A 412 does not prove a lost race: when an answer is
   * lost, the SDK sends the put again, and is refused because of its own object. So after any
   * failure the object decides. No two commits are equal, since each holds a random id.
   */
  boolean createIfAbsent(Key key, byte[] bytes) throws IOException {
    Content content = Content.of(bytes);
    if (Thread.currentThread().isInterrupted()) {
      throw new FileStore.Failure("The thread was interrupted. Run it again.", null);
    }
    boolean interrupted = false;
    try {
      for (int tries = 1; ; tries++) {
        RuntimeException error;
        try {
          send(key, content, "*");
          return true;
        } catch (RuntimeException e) {
          error = e;
        }
        if (tries == 1 && Errors.wasRefused(error)) {
          throw failure("write", key, error);
        }
        // The caller needs the outcome even so, and the SDK sends nothing for an interrupted
        // thread.
        interrupted |= Thread.interrupted();
        Optional<Boolean> ours = holds(key, bytes);
        if (ours.isPresent()) {
          return ours.get();
        } else if (tries == TRIES || Errors.isRefusal(error)) {
          // That it is missing now proves nothing: a put may still be on its way.
          throw new FileStore.InDoubt(
              "The server did not say whether it wrote "
                  + key
                  + ", so the commit may have landed, or may still land. "
                  + Errors.explain("write", key, error),
              error);
        }
        pause(tries);
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Whether an object has this content; empty if it is missing or cannot be read. */
  private Optional<Boolean> holds(Key key, byte[] bytes) {
    try {
      return Optional.of(Arrays.equals(read(key, 0, bytes.length + 1).bytes(), bytes));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /**
   * Checks, once per bucket, that the server refuses to overwrite when it is asked to. It tries
   * that on a hidden object in {@code folder}, where the caller is about to write anyway.
   */
  void requireConditionalPuts(Key folder) throws IOException {
    if (!honoursConditions.containsKey(folder.bucket())) {
      synchronized (this) {
        if (!honoursConditions.containsKey(folder.bucket())) {
          honoursConditions.put(
              folder.bucket(), refusesToOverwrite(folder.resolve(".probe-" + UUID.randomUUID())));
        }
      }
    }
    if (!honoursConditions.getOrDefault(folder.bucket(), false)) {
      throw new FileStore.Failure(
          "The server of s3://"
              + folder.bucket()
              + " does not honour conditional puts (If-None-Match), so two writers could overwrite each other's commits. Upgrade it, or turn them on. Until then it can only be read.",
          null);
    }
  }

  private boolean refusesToOverwrite(Key probe) throws IOException {
    Content content =
        Content.of("A test of conditional puts. It can be deleted.\n".getBytes(UTF_8));
    try {
      // Both puts are conditional, since a bucket's policy may demand that.
      int accepted = 0;
      for (int failures = 0; accepted < 2; ) {
        try {
          send(probe, content, "*");
          accepted++;
        } catch (RuntimeException e) {
          if (Errors.status(e) == 412 || Errors.status(e) == 501) {
            return Errors.status(e) == 412;
          }
          failures++;
          if (failures == TRIES || Errors.status(e) != 409) {
            throw failure("write to", probe.parent(), e);
          }
          pause(failures);
        }
      }
      return false;
    } finally {
      delete(probe);
    }
  }

  /** Deletes an object, if it can. */
  void delete(Key key) {
    try {
      client.deleteObject(delete -> delete.bucket(key.bucket()).key(key.path()));
    } catch (RuntimeException e) {
      // No log refers to it, and throwing would hide the outcome that the caller has.
      LoggerFactory.getLogger(Buckets.class).debug("Could not delete {}", key, e);
    }
  }

  private void send(Key key, Content content, @Nullable String ifNoneMatch) {
    client.putObject(
        put ->
            put.bucket(key.bucket())
                .key(key.path())
                .contentMD5(content.md5())
                .ifNoneMatch(ifNoneMatch),
        content.body());
  }

  private static void pause(int tries) {
    LockSupport.parkNanos(
        TimeUnit.MILLISECONDS.toNanos(ThreadLocalRandom.current().nextLong(50L << tries)));
  }

  private static IOException failure(String verb, Key key, RuntimeException error) {
    return new FileStore.Failure(Errors.explain(verb, key, error), error);
  }
}

package dev.deltarecords.s3;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import software.amazon.awssdk.core.sync.RequestBody;

/**
 * What to put in an object. It can be sent more than once.
 *
 * @param md5 lets the server refuse a body that was damaged on the way
 */
record Content(RequestBody body, String md5) {
  private static final String TYPE = "application/octet-stream";

  static Content of(byte[] bytes) {
    return new Content(
        RequestBody.fromContentProvider(() -> new ByteArrayInputStream(bytes), bytes.length, TYPE),
        Base64.getEncoder().encodeToString(newDigest().digest(bytes)));
  }

  private static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("MD5");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("S3 needs MD5, which this Java lacks.", e);
    }
  }

  /** Gathers content in a temporary file, so that memory does not grow with it. */
  static final class Spool implements AutoCloseable {
    private final MessageDigest digest = newDigest();
    private final FileChannel file =
        FileChannel.open(Files.createTempFile("delta-records", null), READ, WRITE, DELETE_ON_CLOSE);

    Spool() throws IOException {}

    /** Returns the stream that fills it, which must not be closed. */
    OutputStream sink() {
      return new DigestOutputStream(Channels.newOutputStream(file), digest);
    }

    /** Returns what was written. It is valid until this is closed. */
    Content finish() throws IOException {
      return new Content(
          RequestBody.fromContentProvider(this::fromStart, file.size(), TYPE),
          Base64.getEncoder().encodeToString(digest.digest()));
    }

    private InputStream fromStart() {
      try {
        return new FilterInputStream(Channels.newInputStream(file.position(0))) {
          @Override
          public void close() {
            // The SDK may send it again.
          }
        };
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}

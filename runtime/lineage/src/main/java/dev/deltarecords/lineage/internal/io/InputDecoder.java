package dev.deltarecords.lineage.internal.io;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Reads input up to a size limit, and unzips it if its first bytes say that it is gzipped. */
public final class InputDecoder {
  private static final int MEBIBYTE = 1 << 20;

  /** A zip bomb is measured before it is unpacked beyond this, so that it cannot fill the heap. */
  private static final int TRUSTED_BYTES = 8 * MEBIBYTE;

  /** Has the limit on the size of a plan. */
  public static final InputDecoder FOR_PLANS = new InputDecoder(256);

  private final int limit;

  /** Makes a decoder that refuses content of more than this many MiB, after unzipping. */
  public InputDecoder(int limitInMebibytes) {
    this.limit = Math.multiplyExact(limitInMebibytes, MEBIBYTE);
  }

  /**
   * Reads a file, and unzips it if needed.
   *
   * @throws InputException if it is unreadable, damaged or too large
   */
  public byte[] read(Path file) {
    if (Files.isDirectory(file)) {
      throw new InputException("It is a folder, not a file.");
    }
    try {
      checkSize(Files.size(file));
      // A pipe has no size, so the read is bounded too.
      try (InputStream in = Files.newInputStream(file)) {
        return decode(in.readNBytes(limit + 1));
      }
    } catch (IOException e) {
      throw new InputException("The file cannot be read: " + FileErrors.reason(e) + ".", e);
    }
  }

  /**
   * Returns the content, unzipped if needed.
   *
   * @throws InputException if it is damaged or too large
   */
  public byte[] decode(byte[] content) {
    checkSize(content.length);
    boolean zipped = content.length > 1 && content[0] == 0x1f && content[1] == (byte) 0x8b;
    return zipped ? unzip(content) : content;
  }

  private byte[] unzip(byte[] zipped) {
    try (InputStream in = unzipping(zipped)) {
      byte[] start = in.readNBytes(TRUSTED_BYTES);
      long size = start.length + in.skip(limit + 1L);
      checkSize(size);
      if (size == start.length) {
        return start;
      }
      byte[] whole = new byte[(int) size];
      try (InputStream again = unzipping(zipped)) {
        again.readNBytes(whole, 0, whole.length);
      }
      return whole;
    } catch (EOFException | ZipException e) {
      throw new InputException("The gzip data is truncated or damaged. Copy the file again.", e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static InputStream unzipping(byte[] zipped) throws IOException {
    return new GZIPInputStream(new ByteArrayInputStream(zipped), 8192);
  }

  private void checkSize(long size) {
    if (size > limit) {
      throw new InputException(
          "The content is larger than the limit of "
              + limit / MEBIBYTE
              + " MiB, counted after unzipping.");
    }
  }
}

package dev.deltarecords.lineage.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * Gives the content of a text file as plain UTF-8, whether it was stored gzipped, as UTF-16 or with
 * a byte-order mark. The content decides, not the file's name.
 */
public final class InputDecoder {
  private static final int MEBIBYTE = 1 << 20;

  /** A zip bomb is measured before it is unpacked beyond this, so that it cannot fill the heap. */
  private static final int TRUSTED_BYTES = 8 * MEBIBYTE;

  private final int limit;

  /** Makes a decoder that refuses content of more than this many MiB, after unzipping. */
  public InputDecoder(int limitInMebibytes) {
    this.limit = Math.multiplyExact(limitInMebibytes, MEBIBYTE);
  }

  /**
   * Reads and decodes a file.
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
   * Decodes a file's content. Plain UTF-8 is returned as it is, without a copy or a check.
   *
   * @throws InputException if it is damaged or too large
   */
  public byte[] decode(byte[] content) {
    checkSize(content.length);
    byte[] bytes = startsWith(content, 0x1f, 0x8b) ? unzip(content) : content;
    if (startsWith(bytes, 0xef, 0xbb, 0xbf)) {
      return Arrays.copyOfRange(bytes, 3, bytes.length);
    }
    if (startsWith(bytes, 0xfe, 0xff) || startsWith(bytes, 0xff, 0xfe)) {
      return toUtf8(bytes, StandardCharsets.UTF_16);
    }
    // Without a mark, UTF-16 shows by the zero byte of its first character, if that is ASCII.
    if (bytes.length > 1 && (bytes[0] == 0) != (bytes[1] == 0)) {
      return toUtf8(bytes, bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
    }
    return bytes;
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

  private static byte[] toUtf8(byte[] bytes, Charset charset) {
    try {
      return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().getBytes(UTF_8);
    } catch (CharacterCodingException e) {
      throw new InputException(
          "The content starts like UTF-16 text, but is truncated or is not text.", e);
    }
  }

  private static boolean startsWith(byte[] bytes, int... prefix) {
    for (int i = 0; i < prefix.length; i++) {
      if (i >= bytes.length || (bytes[i] & 0xff) != prefix[i]) {
        return false;
      }
    }
    return true;
  }
}

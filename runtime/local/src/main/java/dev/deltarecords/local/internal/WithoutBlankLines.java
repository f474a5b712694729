package dev.deltarecords.local.internal;

import io.delta.kernel.defaults.engine.fileio.SeekableInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A commit file without its blank lines, which other readers pass over and Kernel fails on. */
final class WithoutBlankLines extends SeekableInputStream {
  private final InputStream file;
  private final byte[] buffer = new byte[8192];
  private int next;
  private int end;
  private boolean atLineStart = true;

  WithoutBlankLines(InputStream file) {
    this.file = file;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count = 0;
    while (count < length) {
      if (next == end) {
        next = 0;
        end = Math.max(file.read(buffer), 0);
        if (end == 0) {
          return count == 0 ? -1 : count;
        }
      }
      byte b = buffer[next++];
      if (!atLineStart || b < 0 || b > ' ' || b == 0) {
        bytes[offset + count++] = b;
        atLineStart = b == '\n';
      }
    }
    return count;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public long getPos() throws IOException {
    throw inOrderOnly();
  }

  @Override
  public void seek(long position) throws IOException {
    throw inOrderOnly();
  }

  @Override
  public void readFully(byte[] bytes, int offset, int length) throws IOException {
    throw inOrderOnly();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private static IOException inOrderOnly() {
    return new IOException("A commit file is read from start to end.");
  }
}

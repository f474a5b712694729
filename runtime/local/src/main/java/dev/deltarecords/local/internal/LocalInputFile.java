package dev.deltarecords.local.internal;

import io.delta.kernel.defaults.engine.fileio.InputFile;
import io.delta.kernel.defaults.engine.fileio.SeekableInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;

/** A file that Kernel reads. */
record LocalInputFile(TableFiles files, String path) implements InputFile {
  @Override
  public long length() throws IOException {
    return files.getFileStatus(path).getSize();
  }

  @Override
  public SeekableInputStream newStream() throws IOException {
    RandomAccessFile file = new RandomAccessFile(files.resolve(path).toFile(), "r");
    return new SeekableInputStream() {
      @Override
      public long getPos() throws IOException {
        return file.getFilePointer();
      }

      @Override
      public void seek(long position) throws IOException {
        file.seek(position);
      }

      @Override
      public void readFully(byte[] bytes, int offset, int length) throws IOException {
        file.readFully(bytes, offset, length);
      }

      @Override
      public int read() throws IOException {
        return file.read();
      }

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        return file.read(bytes, offset, length);
      }

      @Override
      public void close() throws IOException {
        file.close();
      }
    };
  }
}

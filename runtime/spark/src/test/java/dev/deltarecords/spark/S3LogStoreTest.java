package dev.deltarecords.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.s3.fixtures.S3Server;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Abortable;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSDataOutputStreamBuilder;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.s3a.S3AFileSystem;
import org.junit.jupiter.api.Test;

class S3LogStoreTest {
  /** S3A, whose buffer fails once, after the first line of a commit. */
  public static final class FullDisk extends S3AFileSystem {
    private boolean failed;

    @Override
    public FSDataOutputStreamBuilder<?, ?> createFile(Path path) {
      FSDataOutputStreamBuilder<?, ?> real = super.createFile(path);
      if (failed || !path.getName().endsWith(".json")) {
        return real;
      }
      failed = true;
      return new Failing(this, path, real);
    }
  }

  private static final class Failing
      extends FSDataOutputStreamBuilder<FSDataOutputStream, Failing> {
    private final FSDataOutputStreamBuilder<?, ?> real;

    Failing(FullDisk files, Path path, FSDataOutputStreamBuilder<?, ?> real) {
      super(files, path);
      this.real = real;
    }

    @Override
    public Failing getThisBuilder() {
      return this;
    }

    @Override
    public FSDataOutputStream build() throws IOException {
      FSDataOutputStream file = real.overwrite(true).build();
      return new FSDataOutputStream(file, null) {
        @Override
        public void write(byte[] bytes) throws IOException {
          file.write(bytes, 0, "first\n".length());
          throw new IOException("No space left on device");
        }

        @Override
        public Abortable.AbortableResult abort() {
          return file.abort();
        }
      };
    }
  }

  @Test
  void aCommitThatCouldNotBeBufferedWholeIsNotUploadedInPart() throws IOException {
    TestSpark.requireSupportedJava();
    URI root = S3Server.newRoot();
    Configuration settings = new Configuration();
    Map.of(
            "fs.s3a.impl", FullDisk.class.getName(),
            "fs.s3a.endpoint", S3Server.endpoint().toString(),
            "fs.s3a.endpoint.region", "us-east-1",
            "fs.s3a.path.style.access", "true",
            "fs.s3a.access.key", S3Server.ACCESS_KEY,
            "fs.s3a.secret.key", S3Server.SECRET_KEY,
            "fs.s3a.aws.credentials.provider",
                "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
            "fs.s3a.fast.upload.buffer", "array",
            "fs.s3a.impl.disable.cache", "true")
        .forEach(settings::set);

    new S3LogStore(settings)
        .write(
            new Path("s3a:" + root.getSchemeSpecificPart() + "/0.json"),
            List.of("first", "second").iterator(),
            false,
            settings);

    assertThat(S3Server.read(root, "0.json")).isEqualTo("first\nsecond\n");
  }
}

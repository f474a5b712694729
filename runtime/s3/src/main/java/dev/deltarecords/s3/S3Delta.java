package dev.deltarecords.s3;

import dev.deltarecords.engine.Engine;
import java.net.URI;
import software.amazon.awssdk.services.s3.S3Client;

/**
 * Delta tables in S3, or on a server that is compatible with it, written through Delta Kernel.
 *
 * <p>Tables are at {@code <root>/<catalog>/<schema>/<table>}, or at their declared {@code
 * location}. A table's plan is applied in one Delta commit, which is a conditional put. Spark's own
 * log stores can overwrite such a commit, so Spark jobs that write the same tables need {@code
 * dev.deltarecords.spark.S3LogStore}.
 */
public final class S3Delta {
  private S3Delta() {}

  /**
   * Returns an engine that signs in as the AWS SDK does. The SDK's settings, such as {@code
   * AWS_ENDPOINT_URL}, reach other servers, where buckets are then addressed by path.
   *
   * @param root {@code s3://bucket/prefix}; {@code s3a://} means the same
   * @throws IllegalArgumentException if {@code root} has another form, or the SDK's settings are
   *     malformed
   * @throws IllegalStateException if the class path has another version of Delta Kernel
   */
  public static Engine engine(URI root) {
    Key folder = Key.of(root);
    S3Client client = DefaultClient.create();
    try {
      return new S3Locator(new Buckets(client), folder, client::close).engine();
    } catch (RuntimeException e) {
      client.close();
      throw e;
    }
  }

  /**
   * Returns an engine on a client of your own, which closing the engine leaves open.
   *
   * @param root {@code s3://bucket/prefix}; {@code s3a://} means the same
   * @throws IllegalArgumentException if {@code root} has another form
   * @throws IllegalStateException if the class path has another version of Delta Kernel
   */
  public static Engine engine(S3Client client, URI root) {
    return new S3Locator(new Buckets(client), Key.of(root), () -> {}).engine();
  }
}

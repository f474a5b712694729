package dev.deltarecords.s3;

import dev.deltarecords.engine.Engine;
import dev.deltarecords.s3.fixtures.Relay;
import dev.deltarecords.s3.fixtures.S3Server;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import software.amazon.awssdk.services.s3.S3Client;

/** An empty lake, with one engine that goes through a relay and one that does not. */
abstract class OnRelay {
  final URI root = S3Server.newRoot();
  final Relay relay = new Relay();
  final S3Client client = S3Server.clientOf(relay.endpoint()).build();
  final Engine relayed = S3Delta.engine(client, root);
  final Engine direct = S3Delta.engine(S3Server.client(), root);

  @AfterEach
  void stop() throws IOException {
    client.close();
    relay.close();
  }

  List<String> files(String suffix) {
    return S3Server.files(root).stream().filter(file -> file.endsWith(suffix)).toList();
  }
}

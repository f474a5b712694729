package dev.deltarecords.databricks.standin;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** The workspace's sign-in: one personal token, and an OAuth server that issues more. */
final class Tokens {
  private final Set<String> issued = ConcurrentHashMap.newKeySet();
  volatile Duration lifetime = Duration.ofHours(1);

  boolean accepts(String authorization) {
    return authorization.equals("Bearer " + StandInWarehouse.TOKEN)
        || issued.contains(authorization);
  }

  void expire() {
    issued.clear();
  }

  /** Takes a client's id and secret, or an identity token to exchange. */
  Reply issue(String authorization, String form) {
    String client = StandInWarehouse.CLIENT_ID + ":" + StandInWarehouse.CLIENT_SECRET;
    boolean known =
        authorization.equals(
                "Basic "
                    + Base64.getEncoder().encodeToString(client.getBytes(StandardCharsets.UTF_8)))
            || form.contains("subject_token=" + StandInWarehouse.IDENTITY_TOKEN);
    if (!known) {
      return new Reply(
          401,
          Map.of("error", "invalid_client", "error_description", "Client authentication failed"));
    }
    String token = "stand-in-oauth-" + UUID.randomUUID();
    issued.add("Bearer " + token);
    return Reply.ok(
        Map.of("access_token", token, "token_type", "Bearer", "expires_in", lifetime.toSeconds()));
  }
}

package dev.deltarecords.databricks;

import static java.util.Objects.requireNonNullElse;

import com.databricks.sdk.core.DatabricksConfig;
import com.databricks.sdk.core.ProxyConfig;
import com.databricks.sdk.core.commons.CommonsHttpClient;
import com.databricks.sdk.core.utils.Environment;
import dev.deltarecords.databricks.internal.Secrets;
import java.io.File;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gets a host and tokens from Databricks' SDK, and hands them to the driver. */
final class UnifiedSignIn {
  private static final String WAREHOUSE = "DATABRICKS_SQL_WAREHOUSE_ID";
  private static final String BEARER = "Bearer ";
  private static final int HTTP_TIMEOUT_SECONDS = 60;
  private static final Pattern WORKSPACE_IN_HOST = Pattern.compile("[?&]o=(\\d+)");

  /** The SDK lets these override a profile, which would send its token to another workspace. */
  private static final Pattern OVERRIDES =
      Pattern.compile(
          "DATABRICKS_(?!CONFIG_FILE|CLI_PATH|OIDC_|SQL_WAREHOUSE_ID).*|ARM_.*|GOOGLE_CREDENTIALS");

  private final DatabricksConfig config;
  private final Secrets secrets = new Secrets();

  private UnifiedSignIn(Map<String, String> variables) {
    Environment environment =
        new Environment(
            variables,
            variables.getOrDefault("PATH", "").split(File.pathSeparator, -1),
            System.getProperty("os.name"));
    config =
        new DatabricksConfig() {
          @Override
          public Environment getEnv() {
            return environment;
          }

          /** The SDK calls this to drop all but the host's name. */
          @Override
          public DatabricksConfig setHost(String bare) {
            Matcher given = WORKSPACE_IN_HOST.matcher(String.valueOf(getHost()));
            if (given.find()) {
              setWorkspaceId(given.group(1));
            }
            return super.setHost(bare);
          }
        };
    config.setHttpTimeoutSeconds(HTTP_TIMEOUT_SECONDS);
    String proxy = System.getProperty("https.proxyHost", "");
    if (!proxy.isBlank()) {
      config.setHttpClient(
          new CommonsHttpClient.Builder()
              .withTimeoutSeconds(HTTP_TIMEOUT_SECONDS)
              .withProxyConfig(
                  new ProxyConfig()
                      .setHost(proxy)
                      .setPort(Integer.getInteger("https.proxyPort", 443))
                      .setProxyAuthType(ProxyConfig.ProxyAuthType.NONE)
                      .setNonProxyHosts(System.getProperty("http.nonProxyHosts")))
              .build());
    }
  }

  static Connector fromProfile(String profile, Map<String, String> variables) {
    if (profile.isBlank()) {
      throw new IllegalArgumentException(
          "The profile's name is blank. Name a section of ~/.databrickscfg.");
    }
    Map<String, String> kept = new HashMap<>(variables);
    kept.keySet().removeIf(OVERRIDES.asMatchPredicate());
    kept.put("DATABRICKS_CONFIG_PROFILE", profile);
    return from(kept);
  }

  static Connector from(Map<String, String> variables) {
    String warehouse = variables.getOrDefault(WAREHOUSE, "").strip();
    if (!warehouse.matches("[\\w-]+")) {
      throw new IllegalStateException(
          WAREHOUSE
              + (warehouse.isEmpty() ? " is not set" : " is not a warehouse's id")
              + ". Set it to the last part of the warehouse's HTTP path, /sql/1.0/warehouses/ID.");
    }
    return new UnifiedSignIn(variables).connector(warehouse);
  }

  private Connector connector(String warehouse) {
    URI host = host();
    // Wrong credentials are a configuration problem, so find out now.
    Map<String, String> unused = credentials();
    // A unified host serves many workspaces, and must be told which.
    String workspace = requireNonNullElse(config.getWorkspaceId(), "");
    boolean plain = "http".equals(host.getScheme());
    String url =
        "jdbc:databricks://"
            + host.getHost()
            + ":"
            + (host.getPort() >= 0 ? host.getPort() : plain ? 80 : 443)
            + ";httpPath=/sql/1.0/warehouses/"
            + warehouse
            + (workspace.matches("[\\w-]+") ? "?o=" + workspace : "")
            + ";AuthMech=3;ssl="
            + (plain ? 0 : 1);
    return new Connector(
        this::credentials,
        credentials -> Connectors.open(url, credentials),
        secrets,
        host.getHost());
  }

  private URI host() {
    try {
      config.resolve();
    } catch (RuntimeException e) {
      throw failure(
          "Databricks' settings are not usable. Check the DATABRICKS_* variables and ~/.databrickscfg.",
          e);
    }
    if (config.getHost() == null) {
      throw new IllegalStateException(
          "No Databricks workspace is configured. Set DATABRICKS_HOST and DATABRICKS_TOKEN, or give a profile in ~/.databrickscfg a host.");
    }
    if (!config.getHost().matches("https?://[A-Za-z0-9][A-Za-z0-9.-]*(:\\d{1,5})?")) {
      throw new IllegalStateException(
          "The Databricks host is not a workspace's address. Write it as https://NAME.cloud.databricks.com.");
    }
    return URI.create(config.getHost());
  }

  /** The SDK keeps a token until it is about to expire, so this is cheap. */
  private Map<String, String> credentials() {
    Map<String, String> headers;
    try {
      headers = new HashMap<>(config.authenticate());
    } catch (RuntimeException e) {
      throw failure(
          "Could not sign in to "
              + config.getHost()
              + ". Set DATABRICKS_TOKEN, or DATABRICKS_CLIENT_ID and DATABRICKS_CLIENT_SECRET, or run \"databricks auth login\".",
          e);
    }
    String authorization = requireNonNullElse(headers.remove("Authorization"), "");
    if (!authorization.startsWith(BEARER)) {
      throw new IllegalStateException(
          "Sign-in of type "
              + config.getAuthType()
              + " gives no token, which a SQL warehouse needs. Use a token or OAuth.");
    }
    Map<String, String> credentials = new HashMap<>();
    credentials.put("pwd", authorization.substring(BEARER.length()));
    // Azure and Google service accounts send a second token.
    headers.forEach((header, value) -> credentials.put("http.header." + header, value));
    credentials.forEach(secrets::addSetting);
    return credentials;
  }

  /** Leaves out the cause, whose message may hold a secret. */
  private IllegalStateException failure(String message, RuntimeException cause) {
    Stream.of(
            config.getToken(),
            config.getClientSecret(),
            config.getPassword(),
            config.getAzureClientSecret(),
            config.getGoogleCredentials(),
            config.getActionsIdTokenRequestToken())
        .filter(Objects::nonNull)
        .forEach(secrets::add);
    // The SDK appends all its settings, and does not count every token among them as a secret.
    String reason = String.valueOf(cause.getMessage()).replaceFirst("(?s)\\. Config: .*", "");
    return new IllegalStateException(message + " The SDK says: " + secrets.hide(reason));
  }
}

package dev.deltarecords.databricks;

import com.databricks.client.jdbc.Driver;
import dev.deltarecords.databricks.internal.Secrets;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import javax.sql.DataSource;

/** Connects with settings that the user holds. */
final class Connectors {
  private static final String EXAMPLE =
      "jdbc:databricks://HOST:443;httpPath=/sql/1.0/warehouses/ID;AuthMech=3;PWD=TOKEN";

  /**
   * The Statement Execution API with inline JSON, and no telemetry. Naming each of these also keeps
   * the driver from asking a server for feature flags. The driver lower-cases keys.
   */
  private static final Map<String, String> DEFAULTS =
      Map.of(
          "usethriftclient", "0",
          "enabletelemetry", "0",
          "enablethriftnativemetadata", "0",
          "enablequeryresultdownload", "0",
          "useboundedseaapi", "0",
          "sockettimeout", "120");

  private Connectors() {}

  static Connector of(DataSource source) {
    // The driver's own data source is only a URL and properties, so it can have the defaults too.
    if (source instanceof com.databricks.client.jdbc.DataSource plain
        && plain.getClass() == com.databricks.client.jdbc.DataSource.class) {
      if (plain.getHost() == null) {
        throw new IllegalArgumentException(
            "The data source has no host. Call setHost and setHttpPath on it.");
      }
      return of(plain.getUrl(), plain.getProperties());
    }
    return new Connector(Map::of, credentials -> source.getConnection(), new Secrets(), "");
  }

  static Connector of(String url, Properties properties) {
    if (!url.matches("(?s)jdbc:databricks://[^/;:@\\s]+(:\\d{1,5})?([/;].*)?")) {
      throw new IllegalArgumentException(
          "That is not a Databricks JDBC URL. It has the form " + EXAMPLE + ".");
    }
    Map<String, String> given = new HashMap<>();
    properties.forEach(
        (key, value) -> given.put(key.toString().toLowerCase(Locale.ROOT), value.toString()));
    Secrets secrets = new Secrets();
    given.forEach(secrets::addSetting);
    Set<String> keys = new HashSet<>(given.keySet());
    for (String parameter : url.split(";", -1)) {
      String[] pair = parameter.split("=", 2);
      if (pair.length == 2 && !pair[1].isEmpty()) {
        keys.add(pair[0].toLowerCase(Locale.ROOT));
        secrets.addSetting(pair[0], pair[1]);
      }
    }
    if (!keys.contains("httppath")) {
      throw new IllegalArgumentException(
          "The JDBC settings have no httpPath. Copy it from the warehouse's connection details, as in "
              + EXAMPLE
              + ".");
    }
    return new Connector(() -> given, credentials -> open(url, credentials), secrets, hostOf(url));
  }

  private static String hostOf(String url) {
    return url.substring("jdbc:databricks://".length()).split("[/:;]", 2)[0];
  }

  /**
   * Returns the proxy that Java's own settings give a host. The driver does not heed them unasked.
   */
  private static Optional<InetSocketAddress> proxyFor(String host) {
    return Stream.ofNullable(ProxySelector.getDefault())
        .filter(unused -> host.matches("[A-Za-z0-9][A-Za-z0-9.-]*"))
        .flatMap(proxies -> proxies.select(URI.create("https://" + host)).stream())
        .filter(proxy -> proxy.type() == Proxy.Type.HTTP)
        .map(proxy -> (InetSocketAddress) proxy.address())
        .findFirst();
  }

  /** Goes to the driver directly, since {@code DriverManager} cannot see it from a plugin. */
  static Connection open(String url, Map<String, String> settings) throws SQLException {
    Properties properties = new Properties();
    properties.putAll(DEFAULTS);
    proxyFor(hostOf(url))
        .ifPresent(
            proxy ->
                properties.putAll(
                    Map.of(
                        "useproxy",
                        "1",
                        "proxyhost",
                        proxy.getHostString(),
                        "proxyport",
                        Integer.toString(proxy.getPort()))));
    properties.putAll(settings);
    Connection connection = Driver.getInstance().connect(url, properties);
    if (connection == null) {
      throw new SQLException(
          "The driver does not accept the URL. It has the form " + EXAMPLE + ".");
    }
    return connection;
  }
}

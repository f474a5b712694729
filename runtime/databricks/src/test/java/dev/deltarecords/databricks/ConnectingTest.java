package dev.deltarecords.databricks;

import static dev.deltarecords.databricks.standin.StandInWarehouse.CLIENT_ID;
import static dev.deltarecords.databricks.standin.StandInWarehouse.CLIENT_SECRET;
import static dev.deltarecords.databricks.standin.StandInWarehouse.TOKEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.deltarecords.databricks.standin.Fault;
import dev.deltarecords.databricks.standin.StandInWarehouse;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.SyncReport;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every sign-in names its type and a loopback host, so the SDK never looks anywhere else. */
class ConnectingTest {
  private static final Tables TABLES = StandIns.tables(StandIns.table("t"));

  @TempDir Path home;
  private StandInWarehouse warehouse;

  @BeforeEach
  void start() {
    warehouse = StandIns.withoutTables(home);
  }

  @AfterEach
  void stop() {
    warehouse.close();
  }

  private Map<String, String> environment(String authType, String... more) {
    Map<String, String> variables =
        new HashMap<>(
            Map.of(
                "HOME",
                home.toString(),
                "DATABRICKS_HOST",
                warehouse.host(),
                "DATABRICKS_AUTH_TYPE",
                authType,
                "DATABRICKS_SQL_WAREHOUSE_ID",
                StandInWarehouse.ID));
    for (int i = 0; i < more.length; i += 2) {
      variables.put(more[i], more[i + 1]);
    }
    return variables;
  }

  private Map<String, String> servicePrincipal(String secret) {
    return environment(
        "oauth-m2m", "DATABRICKS_CLIENT_ID", CLIENT_ID, "DATABRICKS_CLIENT_SECRET", secret);
  }

  private void writeProfile() throws IOException {
    Files.writeString(
        home.resolve(".databrickscfg"),
        "[staging]\nhost = " + warehouse.host() + "\nauth_type = pat\ntoken = " + TOKEN + "\n");
  }

  private static Engine engine(Connector connector) {
    return new JdbcSession(connector, JdbcSession.Timeouts.DEFAULT).engine();
  }

  private void assertWorksAndCloses(Engine engine) {
    try (engine) {
      SyncReport plan = engine.plan(TABLES);
      assertThat(plan.hasChanges()).as(plan.render()).isTrue();
    }
    assertThat(warehouse.openSessions()).isZero();
    assertThat(warehouse.unexpectedRequests()).isEmpty();
  }

  private static String readError(Engine engine) {
    try (engine) {
      return StandIns.stackTrace(
          catchThrowableOfType(ReadException.class, () -> engine.inspect(List.of(StandIns.SALES))));
    }
  }

  private static DataSource dataSource(Callable<Object> connections) {
    return (DataSource)
        Proxy.newProxyInstance(
            ConnectingTest.class.getClassLoader(),
            new Class<?>[] {DataSource.class},
            (self, method, arguments) -> connections.call());
  }

  @Test
  void withAToken() {
    assertWorksAndCloses(engine(UnifiedSignIn.from(environment("pat", "DATABRICKS_TOKEN", TOKEN))));
  }

  @Test
  void anOauthTokenIsKeptWhileItLasts() {
    try (Engine engine = engine(UnifiedSignIn.from(servicePrincipal(CLIENT_SECRET)))) {
      assertThat(engine.plan(TABLES).hasFailures()).isFalse();
      warehouse.expireTokens();
      assertThat(engine.plan(TABLES).render())
          .contains("did not accept the credentials")
          .doesNotContain("stand-in-oauth");
    }
  }

  @Test
  void anOauthTokenIsRefreshedBeforeItExpires() {
    warehouse.setTokenLifetime(Duration.ofSeconds(5));
    Engine engine = engine(UnifiedSignIn.from(servicePrincipal(CLIENT_SECRET)));
    assertThat(engine.plan(TABLES).hasFailures()).isFalse();
    warehouse.expireTokens();
    assertWorksAndCloses(engine);
  }

  @Test
  void withGithubsIdentityToken() {
    assertWorksAndCloses(
        engine(
            UnifiedSignIn.from(
                environment(
                    "github-oidc",
                    "DATABRICKS_CLIENT_ID",
                    CLIENT_ID,
                    "ACTIONS_ID_TOKEN_REQUEST_URL",
                    warehouse.host() + "/github/id-token?api-version=2",
                    "ACTIONS_ID_TOKEN_REQUEST_TOKEN",
                    "dummy"))));
  }

  @Test
  void aNamedProfileIsNotOverriddenByTheEnvironment() throws IOException {
    writeProfile();
    try (StandInWarehouse other = StandInWarehouse.start(home)) {
      assertWorksAndCloses(
          engine(
              UnifiedSignIn.fromProfile(
                  "staging",
                  environment(
                      "pat", "DATABRICKS_HOST", other.host(), "DATABRICKS_TOKEN", "other"))));
    }
  }

  /** Run in a process of its own, to have real environment variables. */
  static final class FromTheEnvironment {
    public static void main(String[] arguments) {
      for (Engine engine :
          List.of(DatabricksWarehouse.engine(), DatabricksWarehouse.engineForProfile("staging"))) {
        try (engine) {
          System.out.println("tables: " + engine.inspect(List.of(StandIns.SALES)).tables().size());
        }
      }
    }
  }

  @Test
  void aProcessSignsInFromItsEnvironmentAndEnds() throws Exception {
    writeProfile();
    Path output = home.resolve("output.txt");
    ProcessBuilder java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                FromTheEnvironment.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    java.environment().keySet().removeIf(name -> name.startsWith("DATABRICKS_"));
    java.environment().putAll(environment("pat", "DATABRICKS_TOKEN", TOKEN));
    Process process = java.start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
    } finally {
      process.destroy();
    }
    assertThat(Files.readAllLines(output)).containsSubsequence("tables: 0", "tables: 0");
  }

  @Test
  void wrongSettingsGetARemedyAndNoSecret() throws IOException {
    writeProfile();
    String secret = "do-not-print-this";
    Map<String, Runnable> mistakes = new LinkedHashMap<>();
    mistakes.put(
        "WAREHOUSE_ID is not set",
        () -> UnifiedSignIn.from(environment("pat", "DATABRICKS_SQL_WAREHOUSE_ID", "")));
    mistakes.put(
        "is not a warehouse's id",
        () ->
            UnifiedSignIn.from(
                environment("pat", "DATABRICKS_SQL_WAREHOUSE_ID", "a;PWD=" + secret)));
    mistakes.put(
        "No Databricks workspace",
        () ->
            UnifiedSignIn.from(
                environment("pat", "DATABRICKS_HOST", "", "DATABRICKS_TOKEN", secret)));
    mistakes.put(
        "Set DATABRICKS_TOKEN",
        () -> UnifiedSignIn.from(environment("pat", "ACTIONS_ID_TOKEN_REQUEST_TOKEN", secret)));
    mistakes.put("Could not sign in", () -> UnifiedSignIn.from(servicePrincipal(secret)));
    mistakes.put(
        "gives no token",
        () ->
            UnifiedSignIn.from(
                environment("basic", "DATABRICKS_USERNAME", "u", "DATABRICKS_PASSWORD", secret)));
    mistakes.put(
        "has no prod profile", () -> UnifiedSignIn.fromProfile("prod", environment("pat")));
    mistakes.put("name is blank", () -> DatabricksWarehouse.engineForProfile(" "));
    mistakes.put(
        "not a Databricks JDBC URL",
        () -> DatabricksWarehouse.engine("jdbc:spark://127.0.0.1;PWD=" + secret));
    mistakes.put(
        "no httpPath",
        () -> DatabricksWarehouse.engine("jdbc:databricks://127.0.0.1;PWD=" + secret));
    mistakes.put(
        "has no host",
        () -> DatabricksWarehouse.engine(new com.databricks.client.jdbc.DataSource()));
    mistakes.forEach(
        (remedy, mistake) ->
            assertThatThrownBy(mistake::run)
                .isInstanceOfAny(IllegalArgumentException.class, IllegalStateException.class)
                .hasMessageContaining(remedy)
                .extracting(StandIns::stackTrace)
                .asString()
                .doesNotContain(secret));
  }

  @Test
  void withAnyDataSource() {
    assertWorksAndCloses(
        DatabricksWarehouse.engine(
            dataSource(() -> DriverManager.getConnection(warehouse.jdbcUrl()))));
  }

  @Test
  void withTheDriversOwnDataSource() {
    com.databricks.client.jdbc.DataSource source = new com.databricks.client.jdbc.DataSource();
    Properties properties = new Properties();
    Stream.of(warehouse.jdbcUrl().split(";", -1))
        .skip(2)
        .map(pair -> pair.split("=", 2))
        .filter(pair -> !pair[0].equals("PWD"))
        .forEach(pair -> properties.put(pair[0], pair[1]));
    source.setProperties(properties);
    source.setHost("127.0.0.1");
    source.setPort(URI.create(warehouse.host()).getPort());
    source.setHttpPath("/sql/1.0/warehouses/" + StandInWarehouse.ID);
    source.setPassword(TOKEN);
    assertWorksAndCloses(DatabricksWarehouse.engine(source));
  }

  @Test
  void aFailureToConnectIsAReadFailureWithoutSecrets() {
    String url = warehouse.jdbcUrl();
    assertThat(readError(DatabricksWarehouse.engine(url.replace(TOKEN, "mistyped-secret"))))
        .contains("did not accept the credentials")
        .doesNotContain("mistyped-secret");
    assertThat(readError(DatabricksWarehouse.engine(url.replace(StandInWarehouse.ID, "feed"))))
        .contains("the warehouse's id");
    assertThat(
            readError(
                DatabricksWarehouse.engine(
                    dataSource(
                        () -> {
                          throw new SQLException("Cannot open " + url);
                        }))))
        .contains("Cannot open")
        .doesNotContain(TOKEN);
  }

  @Test
  void anInterruptIsNotSwallowed() {
    Thread caller = Thread.currentThread();
    warehouse.setFaults(
        sql -> {
          if (!sql.startsWith("DESCRIBE")) {
            return null;
          }
          caller.interrupt();
          return Fault.STALLED;
        });
    try (Engine engine = DatabricksWarehouse.engine(warehouse.jdbcUrl())) {
      SyncReport plan = engine.plan(TABLES);
      assertThat(Thread.interrupted()).isTrue();
      assertThat(plan.hasFailures()).isTrue();
    }
  }
}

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
import dev.deltarecords.engine.Finding;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.SyncReport;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

  @ParameterizedTest
  @CsvSource({"/?o=42, ''", "'', 42"})
  void aUnifiedHostIsToldTheWorkspace(String afterHost, String variable) {
    assertWorksAndCloses(
        engine(
            UnifiedSignIn.from(
                environment(
                    "pat",
                    "DATABRICKS_TOKEN",
                    TOKEN,
                    "DATABRICKS_HOST",
                    warehouse.host() + afterHost,
                    "DATABRICKS_WORKSPACE_ID",
                    variable))));
    assertThat(warehouse.workspaces()).containsExactly("42");
  }

  /** More refusals than the driver's and the reader's own retries would outlast. */
  @ParameterizedTest
  @CsvSource({
    "/sessions, 400, 4",
    "/sessions, 503, 13",
    "/statements, 400, 4",
    "/statements, 503, 13"
  })
  void aWarehouseThatIsStartingIsWaitedFor(String path, int status, int refusals) {
    warehouse.refuse(refusals, path, status, "Cannot create the resource, please try again later.");
    assertWorksAndCloses(DatabricksWarehouse.engine(warehouse.jdbcUrl()));
  }

  @ParameterizedTest
  @CsvSource({
    "The warehouse is STARTING., not ready within 1 s",
    "That is no valid endpoint id., the warehouse's id"
  })
  void theWaitEndsAndIsOnlyForAWarehouseThatIsStarting(String refusal, String message) {
    warehouse.refuse(1000, "/sessions", 400, refusal);
    Duration second = Duration.ofSeconds(1);
    assertThat(
            readError(
                new JdbcSession(
                        Connectors.of(warehouse.jdbcUrl(), new Properties()),
                        new JdbcSession.Timeouts(second, second))
                    .engine()))
        .contains(message);
  }

  /**
   * The stand-in speaks no Thrift, so its errors are put in the words that the driver has for it.
   */
  @Test
  void anAbsentTableIsUnderstoodOverThrift() {
    assertWorksAndCloses(
        DatabricksWarehouse.engine(
            dataSource(
                () ->
                    overThrift(
                        Connection.class, DriverManager.getConnection(warehouse.jdbcUrl())))));
  }

  private static <T> T overThrift(Class<T> type, T real) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (self, method, arguments) -> {
              try {
                Object result = method.invoke(real, arguments);
                return result instanceof Statement statement && type == Connection.class
                    ? overThrift(Statement.class, statement)
                    : result;
              } catch (InvocationTargetException e) {
                String reason =
                    e.getCause().getMessage().replaceFirst("(?s).*Error Message: \\s*", "");
                throw new SQLException(
                    "Operation failed with error: [org.apache.hive.service.cli.HiveSQLException: Error running query: "
                        + reason
                        + "] for statement [01ef], with response [TGetOperationStatusResp()]",
                    "42P01");
              }
            }));
  }

  @Test
  void doctorsChecksNameTheViewThatIsOutOfReach() {
    warehouse.setFaults(sql -> sql.contains("`system`") ? Fault.UNAUTHORIZED : null);
    try (Engine engine = DatabricksWarehouse.engine(warehouse.jdbcUrl())) {
      List<Finding> findings = engine.diagnose(StandIns.SALES);
      assertThat(findings)
          .filteredOn(finding -> finding.status() == Finding.Status.WORKS)
          .hasSize(9);
      assertThat(findings)
          .filteredOn(finding -> finding.status() == Finding.Status.FAILS)
          .singleElement()
          .asString()
          .contains("system.information_schema")
          .doesNotContain(TOKEN);
    }
    assertThat(warehouse.takeStatements()).noneMatch(StandIns::isDdl);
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

  /** The stand-in also serves as the proxy, for a host that would turn every request away. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aProcessSignsInFromItsEnvironmentAndEnds(boolean proxied) throws Exception {
    writeProfile();
    StandInWarehouse behindTheProxy = StandInWarehouse.start(home);
    behindTheProxy.refuse(1000, "", 403, "Only through the proxy.");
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
    java.environment().putAll(servicePrincipal(CLIENT_SECRET));
    if (proxied) {
      java.environment().put("DATABRICKS_HOST", behindTheProxy.host());
      java.command()
          .addAll(
              1,
              List.of(
                  "-Dhttp.nonProxyHosts=",
                  "-Dhttps.proxyHost=127.0.0.1",
                  "-Dhttps.proxyPort=" + URI.create(warehouse.host()).getPort()));
    }
    Process process = java.start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
    } finally {
      process.destroy();
      behindTheProxy.close();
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

package dev.deltarecords.databricks.standin;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A server on 127.0.0.1 that the real Databricks driver takes for a SQL warehouse.
 *
 * <p>It acts on the SQL text alone, and shares no code with the product. Spark with Delta runs all
 * the DDL that it can; names, tags, keys, masks, row filters, grants, {@code information_schema}
 * and the descriptions of a table are emulated from Databricks' documentation. A table's
 * description is kept until DDL changes it, so reads cost no time in Spark. Spark and Delta must be
 * on the class path.
 */
public final class StandInWarehouse implements AutoCloseable {
  /** The warehouse's id. */
  public static final String ID = "0123456789abcdef";

  /** The personal access token that it accepts. */
  public static final String TOKEN = "stand-in-personal-token";

  /** The OAuth client that it knows. */
  public static final String CLIENT_ID = "stand-in-client";

  /** That client's secret. */
  public static final String CLIENT_SECRET = "stand-in-client-secret";

  static final String IDENTITY_TOKEN = "stand-in-identity-token";

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String STATEMENTS = "/api/2.0/sql/statements/";

  private final Metastore metastore;
  private final Statements statements;
  private final Tokens tokens = new Tokens();
  private final AtomicInteger openSessions = new AtomicInteger();
  private final Set<String> unexpected = ConcurrentHashMap.newKeySet();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;
  private final Set<String> workspaces = ConcurrentHashMap.newKeySet();
  private final AtomicInteger refusals = new AtomicInteger();
  private volatile Reply refusal = Reply.NONE;
  private volatile String refusedPaths = "";

  private StandInWarehouse(Metastore metastore) {
    this.metastore = metastore;
    this.statements = new Statements(metastore);
    // Otherwise every answer waits 40 ms for an acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      server =
          HttpServer.create(
              new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 256);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::serve);
    server.setExecutor(threads);
    server.start();
  }

  /** Whether Spark runs on this Java. Without it, a stand-in can hold schemas but no tables. */
  public static boolean canHoldTables() {
    return Runtime.version().feature() < 24;
  }

  /** Starts a warehouse with no schemas, which keeps its tables in a folder. */
  public static StandInWarehouse start(Path folder) {
    return new StandInWarehouse(new Metastore(folder));
  }

  /** Starts another warehouse on the same tables, with faults and counts of its own. */
  public StandInWarehouse sibling() {
    return new StandInWarehouse(metastore);
  }

  /** Returns the workspace's address, for Databricks' SDK. */
  public String host() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** Returns a URL with the token, and every setting that keeps the driver on this server alone. */
  public String jdbcUrl() {
    return host().replace("http:", "jdbc:databricks:")
        + ";httpPath=/sql/1.0/warehouses/"
        + ID
        + ";ssl=0;AuthMech=3;PWD="
        + TOKEN
        + ";UseThriftClient=0;EnableTelemetry=0;EnableThriftNativeMetadata=0;EnableQueryResultDownload=0;UseBoundedSeaApi=0";
  }

  /** Runs a statement directly, uncounted. {@code CREATE SCHEMA c.s} also makes the catalog. */
  public void sql(String statement) {
    try {
      metastore.run(statement);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Adds a table that reads as another does now, at no cost in Spark. It starts without tags and
   * keys, and takes no other DDL.
   */
  public void mirror(String source, String name) {
    metastore.mirror(source, name);
  }

  /** Makes a table pass for another type of relation, such as {@code STREAMING_TABLE}. */
  public void setType(String table, String type) {
    metastore.edit(table, relation -> relation.type = type);
  }

  /** Takes away every privilege on a table. */
  public void hide(String table) {
    metastore.edit(table, relation -> relation.hidden = true);
  }

  /** Sets the groups that {@code is_account_group_member} finds the caller in. */
  public void setCallerGroups(String... groups) {
    metastore.configure(store -> store.policies.functions.callerGroups = Set.of(groups));
  }

  /** Makes a column with a tag of this key impossible to drop. */
  public void governTag(String key) {
    metastore.configure(store -> store.policies.governedTags.add(key));
  }

  /** Leaves masks and row filters out of a table's description, as runtimes before 17.3 do. */
  public void describeNoPolicies() {
    metastore.configure(store -> store.describesPolicies = false);
  }

  /** Refuses SHOW GRANTS, as for a caller who may only read. */
  public void denyListingGrants() {
    metastore.configure(store -> store.grants.unlisted = true);
  }

  /**
   * Returns a table's rows as they are stored, whatever hides them, with each value by its column.
   */
  public List<Map<String, String>> storedRows(String table) {
    Answer answer = metastore.storedRows(table);
    return answer.rows().stream()
        .map(
            row ->
                IntStream.range(0, row.size())
                    .boxed()
                    .collect(toMap(answer.columns()::get, row::get)))
        .toList();
  }

  /** Delays every statement. Statements wait side by side. */
  public void setLatency(Duration latency) {
    statements.latency = latency;
  }

  /**
   * Asks a function, for each statement that arrives, what goes wrong with it: null for nothing.
   */
  public void setFaults(Function<String, Fault> faults) {
    statements.faults = faults;
  }

  /**
   * Turns away the next requests whose path has some text, as a warehouse does that is starting.
   */
  public void refuse(int requests, String path, int status, String message) {
    refusal =
        Reply.error(status, status == 400 ? "BAD_REQUEST" : "TEMPORARILY_UNAVAILABLE", message);
    refusedPaths = path;
    refusals.set(requests);
  }

  /** Returns the workspaces that requests for SQL have named; the empty name stands for none. */
  public Set<String> workspaces() {
    return Set.copyOf(workspaces);
  }

  /** Sets how long the OAuth tokens that it issues are said to last. */
  public void setTokenLifetime(Duration lifetime) {
    tokens.lifetime = lifetime;
  }

  /** Stops accepting the OAuth tokens issued so far. */
  public void expireTokens() {
    tokens.expire();
  }

  /** Returns the SQL that has arrived since the last call, re-sent statements included. */
  public List<String> takeStatements() {
    return Stream.generate(statements.received::poll).takeWhile(Objects::nonNull).toList();
  }

  /** Returns the most statements that were under way together since the last call. */
  public int takeMostAtOnce() {
    return statements.mostAtOnce.getAndSet(0);
  }

  /** Returns how many statements were cancelled. */
  public int cancellations() {
    return statements.cancelled.get();
  }

  /** Returns how many sessions were opened and not closed. */
  public int openSessions() {
    return openSessions.get();
  }

  /** Returns the paths of requests that running SQL does not need, such as telemetry. */
  public Set<String> unexpectedRequests() {
    return Set.copyOf(unexpected);
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      Reply reply = route(exchange);
      if (!reply.equals(Reply.NONE)) {
        byte[] body = JSON.writeValueAsBytes(reply.body());
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        exchange.getResponseHeaders().set("Retry-After", "0");
        exchange.sendResponseHeaders(reply.status(), body.length);
        exchange.getResponseBody().write(body);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private Reply route(HttpExchange exchange) throws IOException, InterruptedException {
    String path = exchange.getRequestURI().getPath();
    String method = exchange.getRequestMethod();
    String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
    String authorization =
        requireNonNullElse(exchange.getRequestHeaders().getFirst("Authorization"), "");
    if (!path.startsWith("/api/2.0/sql/")) {
      return signIn(path, authorization, body);
    }
    if (path.startsWith("/api/2.0/sql/sessions/")) {
      openSessions.decrementAndGet();
      return Reply.ok(Map.of());
    }
    if (!tokens.accepts(authorization)) {
      return Reply.unauthorized(authorization);
    }
    workspaces.add(
        requireNonNullElse(exchange.getRequestHeaders().getFirst("x-databricks-org-id"), ""));
    if (path.contains(refusedPaths) && refusals.getAndDecrement() > 0) {
      return refusal;
    }
    if (path.equals("/api/2.0/sql/warehouses/" + ID + "/sessions")) {
      openSessions.incrementAndGet();
      return Reply.ok(Map.of("session_id", UUID.randomUUID().toString()));
    }
    if (path.equals(STATEMENTS)) {
      return statements.submit(JSON.readTree(body).get("statement").asText(), authorization);
    }
    return path.startsWith(STATEMENTS)
        ? statements.about(method, List.of(path.substring(STATEMENTS.length()).split("/", -1)))
        : Reply.error(404, "RESOURCE_DOES_NOT_EXIST", "There is no such warehouse.");
  }

  private Reply signIn(String path, String authorization, String body) {
    return switch (path) {
      case "/.well-known/databricks-config" -> Reply.ok(Map.of("oidc_endpoint", host() + "/oidc"));
      case "/oidc/.well-known/oauth-authorization-server" ->
          Reply.ok(
              Map.of(
                  "token_endpoint",
                  host() + "/oidc/v1/token",
                  "authorization_endpoint",
                  host() + "/oidc/v1/authorize"));
      case "/oidc/v1/token" -> tokens.issue(authorization, body);
      case "/github/id-token" -> Reply.ok(Map.of("value", IDENTITY_TOKEN));
      default -> {
        unexpected.add(path);
        yield Reply.error(404, "NOT_FOUND", "There is nothing here.");
      }
    };
  }
}

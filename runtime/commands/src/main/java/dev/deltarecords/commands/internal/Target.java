package dev.deltarecords.commands.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.commands.internal.console.Progress;
import dev.deltarecords.databricks.DatabricksWarehouse;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.memory.Snapshot;
import dev.deltarecords.s3.S3Delta;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Where the live tables are. Its text may hold a password, so it is never printed. */
final class Target {
  private static final String FORMS =
      "local:DIR, s3://BUCKET/PREFIX, snapshot:FILE, databricks, databricks:PROFILE or a jdbc:databricks: URL";

  private enum Kind {
    LOCAL,
    S3,
    SNAPSHOT,
    DATABRICKS,
    PROFILE,
    JDBC
  }

  private final Kind kind;
  private final String value;
  private final Path path;

  private Target(Kind kind, String value, Path path) {
    this.kind = kind;
    this.value = value;
    this.path = path;
  }

  /** Reads a target whose path, if it is relative, starts at {@code base}. */
  static Target parse(String text, Path base) {
    int colon = text.indexOf(':');
    String scheme = colon < 0 ? text : text.substring(0, colon);
    String rest = colon < 0 ? "" : text.substring(colon + 1);
    if (text.equals("databricks")) {
      return new Target(Kind.DATABRICKS, "", base);
    } else if (text.startsWith("jdbc:databricks:")) {
      return new Target(Kind.JDBC, text, base);
    } else if (scheme.equals("databricks") && rest.matches("[^/;=:]+")) {
      return new Target(Kind.PROFILE, rest, base);
    } else if (text.matches("(?is)local:s3a?:/.*")) {
      throw CommandException.usage(
          "local: is for a folder, but this is a URL with the scheme s3. Give a path, or for tables in S3 the target s3://BUCKET/PREFIX alone.");
    } else if (scheme.equals("local") && !rest.isBlank()) {
      return new Target(Kind.LOCAL, "", base.resolve(UserFiles.path(rest)));
    } else if (scheme.matches("(?i)s3a?")) {
      return new Target(Kind.S3, text, base);
    } else if (scheme.equals("snapshot") && !rest.isBlank()) {
      return new Target(Kind.SNAPSHOT, "", base.resolve(UserFiles.path(rest)));
    }
    throw Choices.refusal(
        "The target must be " + FORMS + ".",
        scheme,
        List.of("local", "s3", "snapshot", "databricks"));
  }

  Engine open(Progress progress) {
    Engine engine = CommandException.checking(Outcome.FAILED, this::connect);
    if (kind == Kind.DATABRICKS || kind == Kind.PROFILE || kind == Kind.JDBC) {
      progress.noteIfSilent(
          Duration.ofSeconds(20),
          "Waiting for the SQL warehouse. A stopped one is given 10 minutes to start.");
    }
    return engine.withListener(progress);
  }

  private Engine connect() {
    return switch (kind) {
      case LOCAL -> LocalDelta.engine(path);
      case S3 -> S3Delta.engine(url());
      case SNAPSHOT -> UserFiles.read(path, json -> Snapshot.fromJson(json).engine());
      case DATABRICKS -> DatabricksWarehouse.engine();
      case PROFILE -> DatabricksWarehouse.engineForProfile(value);
      case JDBC -> DatabricksWarehouse.engine(value);
    };
  }

  /** As in the AWS command line, each character stands for itself. */
  private URI url() {
    String[] parts = value.split(":", 2);
    try {
      return new URI(
          parts[0]
              + ":"
              + URLEncoder.encode(parts[1], UTF_8).replace("+", "%20").replace("%2F", "/"));
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException("An S3 target has the form s3://BUCKET/PREFIX.");
    }
  }

  /** Returns a location as a record would declare it. A local one may be given as any path may. */
  String location(String given, Path base) {
    return kind == Kind.LOCAL
        ? base.resolve(UserFiles.path(given)).toAbsolutePath().normalize().toString()
        : given;
  }

  /** Says what cannot be learnt by reading. */
  String whatWritingNeeds() {
    return switch (kind) {
      case LOCAL ->
          "It needs permission, and a file system that has hard links. Spark jobs that write the same tables need dev.deltarecords.spark.LocalLogStore.";
      case S3 ->
          "It needs s3:PutObject, s3:DeleteObject, and a server with conditional puts, which apply tests before it writes. Spark jobs that write the same tables need dev.deltarecords.spark.S3LogStore.";
      case SNAPSHOT -> "A snapshot can only be planned against.";
      case DATABRICKS, PROFILE, JDBC ->
          "It needs CREATE TABLE on the schema, and ownership of the tables to change.";
    };
  }

  /** Reads whole schemas, each named {@code CATALOG.SCHEMA}. */
  CatalogContents inspect(List<String> schemas, Console console) {
    List<SchemaName> names = schemas(schemas);
    return read(console, engine -> engine.inspect(names));
  }

  static List<SchemaName> schemas(List<String> names) {
    if (names.isEmpty()) {
      throw CommandException.usage("Name at least one schema, as CATALOG.SCHEMA.");
    }
    return CommandException.checking(
        Outcome.BAD_USAGE, () -> names.stream().map(SchemaName::parse).toList());
  }

  /** Opens a target that must exist, reads from it, and closes it. */
  <T> T read(Console console, Function<Engine, T> reading) {
    if (isMissingFolder()) {
      throw CommandException.failure(path + " does not exist. Give the warehouse's folder.");
    }
    try (Engine engine = open(new Progress(console, System::nanoTime))) {
      return reading.apply(engine);
    }
  }

  /** A mistyped folder reads as an empty warehouse, so the user is told. */
  void noteIfMissing(Console console) {
    if (isMissingFolder()) {
      console.note(path + " does not exist yet, so it has no tables.");
    }
  }

  boolean isSnapshot() {
    return kind == Kind.SNAPSHOT;
  }

  private boolean isMissingFolder() {
    return kind == Kind.LOCAL && Files.notExists(path, LinkOption.NOFOLLOW_LINKS);
  }

  Inputs inputs() {
    return switch (kind) {
      case LOCAL -> Inputs.tablesIn(path);
      case S3 ->
          Inputs.files(
              List.of(UserFiles.path("~/.aws/credentials"), UserFiles.path("~/.aws/config")));
      case SNAPSHOT -> Inputs.files(List.of(path));
      case DATABRICKS, PROFILE, JDBC -> Inputs.files(List.of(UserFiles.path("~/.databrickscfg")));
    };
  }

  /** Names the target, without what could be secret. */
  @Override
  public String toString() {
    return switch (kind) {
      case LOCAL, SNAPSHOT -> path.toString();
      case S3 -> "S3";
      case DATABRICKS, JDBC -> "Databricks";
      case PROFILE -> "the Databricks profile " + value;
    };
  }
}

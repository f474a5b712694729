package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.commands.internal.console.Progress;
import dev.deltarecords.databricks.DatabricksWarehouse;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.memory.Snapshot;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Where the live tables are. Its text may hold a password, so it is never printed. */
final class Target {
  private static final String FORMS =
      "local:DIR, snapshot:FILE, databricks, databricks:PROFILE or a jdbc:databricks: URL";

  private enum Kind {
    LOCAL,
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
    } else if (scheme.equals("local") && !rest.isBlank()) {
      return new Target(Kind.LOCAL, "", base.resolve(UserFiles.path(rest)));
    } else if (scheme.equals("snapshot") && !rest.isBlank()) {
      return new Target(Kind.SNAPSHOT, "", base.resolve(UserFiles.path(rest)));
    }
    throw Choices.refusal(
        "The target must be " + FORMS + ".", scheme, List.of("local", "snapshot", "databricks"));
  }

  Engine open(Progress progress) {
    return CommandException.checking(Outcome.FAILED, this::connect).withListener(progress);
  }

  private Engine connect() {
    return switch (kind) {
      case LOCAL -> LocalDelta.engine(path);
      case SNAPSHOT -> UserFiles.read(path, json -> Snapshot.fromJson(json).engine());
      case DATABRICKS -> DatabricksWarehouse.engine();
      case PROFILE -> DatabricksWarehouse.engineForProfile(value);
      case JDBC -> DatabricksWarehouse.engine(value);
    };
  }

  /** Reads whole schemas, each named {@code CATALOG.SCHEMA}. */
  CatalogContents inspect(List<String> schemas, Console console) {
    if (schemas.isEmpty()) {
      throw CommandException.usage("Name at least one schema, as CATALOG.SCHEMA.");
    }
    List<SchemaName> names =
        CommandException.checking(
            Outcome.BAD_USAGE, () -> schemas.stream().map(SchemaName::parse).toList());
    return read(console, engine -> engine.inspect(names));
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
      case SNAPSHOT -> Inputs.files(List.of(path));
      case DATABRICKS, PROFILE, JDBC -> Inputs.files(List.of(UserFiles.path("~/.databrickscfg")));
    };
  }

  /** Names the target, without what could be secret. */
  @Override
  public String toString() {
    return switch (kind) {
      case LOCAL, SNAPSHOT -> path.toString();
      case DATABRICKS, JDBC -> "Databricks";
      case PROFILE -> "the Databricks profile " + value;
    };
  }
}

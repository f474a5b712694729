package dev.deltarecords.memory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.table.InboundKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.internal.Json;
import dev.deltarecords.engine.report.ReadFailure;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The state of some schemas at one moment, as a file. A plan against it equals a live one, and
 * needs no credentials.
 */
public final class Snapshot {
  private static final int FORMAT_VERSION = 1;

  private final String backend;
  private final Optional<List<SchemaName>> schemas;
  private final List<ObservedTable> tables;
  private final Map<TableName, ReadFailure> unreadable;

  private Snapshot(CatalogContents contents, boolean wholeCatalog) {
    this.backend = contents.backend();
    this.schemas = wholeCatalog ? Optional.empty() : Optional.of(contents.schemas());
    this.unreadable = contents.unreadable();
    // A key held by a table of the snapshot is recorded once, on that table.
    Set<InboundKey> held =
        contents.tables().stream()
            .flatMap(
                table ->
                    table.foreignKeys().stream()
                        .map(key -> new InboundKey(table.name(), key.name())))
            .collect(toSet());
    this.tables =
        contents.tables().stream()
            .map(
                table ->
                    table.inboundKeysIncomplete()
                        ? table
                        : table.withInboundKeys(
                            table.inboundKeys().stream()
                                .filter(key -> !held.contains(key))
                                .toList()))
            .toList();
  }

  /** Keeps what {@link Engine#inspect} has read. */
  public static Snapshot of(CatalogContents contents) {
    return new Snapshot(contents, false);
  }

  /**
   * Reads what {@link #toJson()} wrote.
   *
   * @throws IllegalArgumentException if it is malformed, or of a newer format
   */
  public static Snapshot fromJson(String json) {
    return fromJson(json.getBytes(UTF_8));
  }

  /**
   * Reads what {@link #toJson()} wrote, in UTF-8 or UTF-16.
   *
   * @throws IllegalArgumentException if it is malformed, or of a newer format
   */
  public static Snapshot fromJson(byte[] json) {
    Json root = Json.parse(json, "The snapshot");
    if (root.get("plan").isPresent() && !root.get("tables").isPresent()) {
      throw new IllegalArgumentException(
          "This is a saved plan, not a snapshot. Give the file that the snapshot command saved.");
    }
    root.requireFormat(FORMAT_VERSION);
    root.allowOnly("format_version", "backend", "schemas", "tables", "unreadable");
    Map<TableName, ObservedTable> tables = new HashMap<>();
    for (Json item : root.get("tables").required().items()) {
      ObservedTable table = TableJson.read(item);
      if (tables.put(table.name(), table) != null) {
        throw item.invalid("repeats the table " + table.name());
      }
    }
    Map<TableName, ReadFailure> unreadable = new HashMap<>();
    for (Json item : root.get("unreadable").items()) {
      item.allowOnly("name", "exception_type", "diagnostic");
      unreadable.put(
          item.get("name").as(Snapshot::unreadableName),
          new ReadFailure(
              item.get("exception_type").textOr(""), item.get("diagnostic").textOr("")));
    }
    List<SchemaName> schemas =
        root.get("schemas").items().stream().map(item -> item.as(SchemaName::parse)).toList();
    String backend = root.get("backend").textOr(SnapshotBackend.DEFAULT_NAME);
    return new Snapshot(
        new CatalogContents(backend, schemas, List.copyOf(tables.values()), unreadable),
        !root.get("schemas").isPresent());
  }

  /** A folder may be unreadable just because no table can have its name. */
  private static TableName unreadableName(String dotted) {
    String[] parts = dotted.split("\\.", 3);
    return parts.length < 3
        ? TableName.parse(dotted)
        : SchemaName.parse(parts[0] + "." + parts[1]).table(parts[2]);
  }

  /** Returns the snapshot as versioned JSON. Equal catalogs give equal text. */
  public String toJson() {
    Map<String, Object> root = new LinkedHashMap<>();
    root.put("format_version", FORMAT_VERSION);
    root.put("backend", backend);
    schemas.ifPresent(
        names -> root.put("schemas", names.stream().map(SchemaName::toString).toList()));
    root.put("tables", tables.stream().map(TableJson::write).toList());
    if (!unreadable.isEmpty()) {
      root.put("unreadable", unreadable.entrySet().stream().map(Snapshot::write).toList());
    }
    return Json.write(root);
  }

  private static Map<String, Object> write(Map.Entry<TableName, ReadFailure> unreadable) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("name", unreadable.getKey().toString());
    json.put("exception_type", unreadable.getValue().exceptionType());
    json.put("diagnostic", unreadable.getValue().diagnostic());
    return json;
  }

  /** Returns an engine that plans and verifies as the recorded backend did. It refuses to write. */
  public Engine engine() {
    SnapshotBackend ports = new SnapshotBackend(backend, schemas, tables, unreadable);
    return Engine.of(ports, ports);
  }
}

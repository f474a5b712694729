package dev.deltarecords.spark;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static scala.jdk.javaapi.CollectionConverters.asJava;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.OpaqueType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.spark.sql.delta.DeltaLog;
import org.apache.spark.sql.delta.Snapshot;
import scala.Option;

/** A table in the tests' local warehouse, as Spark sees it. */
record TableCopy(TableName name) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final AtomicInteger SERIAL = new AtomicInteger();

  static TableCopy fresh() {
    return new TableCopy(TableName.of("dev", "copy" + SERIAL.incrementAndGet(), "t"));
  }

  static TableCopy of(Path source) throws IOException {
    TableCopy copy = fresh();
    Files.createDirectories(copy.folder().getParent());
    try (Stream<Path> files = Files.walk(source)) {
      // Some of the corpus has checksums of Hadoop's that are stale, and that stop Spark.
      for (Path file :
          files.filter(file -> !file.getFileName().toString().matches("\\..*\\.crc")).toList()) {
        Files.copy(file, copy.folder().resolve(source.relativize(file)));
      }
    }
    return copy;
  }

  Path folder() {
    return TestSpark.warehouse().resolve(name.toString().replace('.', '/'));
  }

  DesiredTable declare(DesiredTable table) {
    return table.retarget(other -> name, "");
  }

  private Snapshot snapshot() {
    return DeltaLog.forTable(TestSpark.session(), folder().toString())
        .update(false, Option.empty(), Option.empty());
  }

  Set<String> features() {
    return asJava(snapshot().protocol().implicitlyAndExplicitlySupportedFeatures()).stream()
        .map(feature -> feature.name())
        .collect(toSet());
  }

  /** Returns the protocol and metadata, without what two writers are free to choose differently. */
  String definition() throws IOException {
    Snapshot snapshot = snapshot();
    Map<String, String> properties = new TreeMap<>(asJava(snapshot.metadata().configuration()));
    properties.replaceAll(
        (key, value) ->
            key.matches(".*(materializedRow|inCommitTimestampEnablement).*")
                ? "(chosen)"
                : key.startsWith("delta.constraints.") ? value.replace(" ", "") : value);
    properties.computeIfPresent(
        "delta.dataSkippingStatsColumns", (key, value) -> value.replace("`", "").replace(" ", ""));
    List<String> lines =
        new ArrayList<>(
            List.of(
                "reader "
                    + snapshot.protocol().minReaderVersion()
                    + ", writer "
                    + snapshot.protocol().minWriterVersion()
                    + " "
                    + new TreeSet<>(features()),
                "comment " + Objects.toString(snapshot.metadata().description(), ""),
                "partitions " + snapshot.metadata().partitionColumns().mkString(",")));
    properties.forEach((key, value) -> lines.add(key + " = " + value));
    List<Long> ids = new ArrayList<>();
    fields("", JSON.readTree(snapshot.metadata().schemaString()), lines, ids);
    assertThat(ids)
        .doesNotHaveDuplicates()
        .allMatch(
            id ->
                id
                    <= Long.parseLong(
                        properties.getOrDefault(
                            "delta.columnMapping.maxColumnId", "" + Long.MAX_VALUE)));
    return String.join("\n", lines);
  }

  private static void fields(String path, JsonNode type, List<String> lines, List<Long> ids) {
    for (JsonNode field : type.path("fields")) {
      ObjectNode metadata = (ObjectNode) field.get("metadata");
      Optional.ofNullable(metadata.remove("delta.columnMapping.id"))
          .ifPresent(id -> ids.add(id.asLong()));
      // Spark lets this copy of the type go stale. The limits in it are compared through what each
      // backend reads.
      metadata.remove("__CHAR_VARCHAR_TYPE_STRING");
      metadata
          .path("delta.typeChanges")
          .forEach(
              change ->
                  ((ObjectNode) change)
                      .replace(change.has("tableVersion") ? "tableVersion" : "noVersion", null));
      Map<String, Object> sorted = new TreeMap<>();
      metadata.properties().stream()
          .filter(entry -> !entry.getValue().toString().equals("\"\""))
          .forEach(
              entry ->
                  sorted.put(
                      entry.getKey(),
                      entry.getValue().isArray()
                          ? entry
                              .getValue()
                              .valueStream()
                              .map(change -> JSON.convertValue(change, TreeMap.class))
                              .toList()
                          : entry.getValue()));
      String name = path + field.get("name").asText();
      lines.add(
          name
              + " nullable "
              + field.get("nullable")
              + " "
              + sorted.toString().replaceAll("col-[0-9a-f-]{36}", "col-(chosen)"));
      fields(name + ".", field.get("type"), lines, ids);
    }
    Stream.of("elementType", "keyType", "valueType")
        .filter(type::has)
        .forEach(slot -> fields(path + slot + ".", type.get(slot), lines, ids));
    if (type.isTextual()) {
      lines.add(path + " " + type);
    }
  }

  /** Returns some of the rows; empty if Spark cannot read them. */
  Optional<List<String>> rows() {
    try {
      return Optional.of(TestSpark.rows("SELECT * FROM " + name + " LIMIT 100"));
    } catch (Exception unreadable) {
      return Optional.empty();
    }
  }

  /** Has Spark append a row, and returns its complaint, if any. */
  Optional<String> append(ObservedTable table, long seed) {
    List<Column> given =
        table.columns().stream()
            .filter(column -> !column.isComputed() && !(column.type() instanceof OpaqueType))
            .toList();
    try {
      TestSpark.sql(
          "INSERT INTO "
              + name
              + given.stream()
                  .map(column -> SqlText.identifier(column.name()))
                  .collect(joining(", ", " (", ") SELECT "))
              + given.stream().map(column -> value(column.type(), seed)).collect(joining(", ")));
      return Optional.empty();
    } catch (Exception refused) {
      return Optional.of(refused.toString());
    }
  }

  private static String value(DataType type, long seed) {
    if (type instanceof StructType struct) {
      return struct.fields().stream()
          .map(field -> SqlText.literal(field.name()) + ", " + value(field.type(), seed))
          .collect(joining(", ", "named_struct(", ")"));
    } else if (type instanceof ArrayType array) {
      return "array(" + value(array.element(), seed) + ")";
    } else if (type instanceof MapType map) {
      return "map(" + value(map.key(), seed) + ", " + value(map.value(), seed) + ")";
    } else if (type instanceof OpaqueType) {
      return "NULL";
    }
    String text =
        type.ddl().matches("DATE|TIMESTAMP.*")
            ? "2020-01-0" + seed
            : type == ScalarType.BOOLEAN
                ? "true"
                : type instanceof DecimalType ? "0." + seed : "" + seed;
    return type == ScalarType.VARIANT
        ? "parse_json('" + seed + "')"
        : "CAST('" + text + "' AS " + (type instanceof CharType ? "STRING" : type.ddl()) + ")";
  }
}

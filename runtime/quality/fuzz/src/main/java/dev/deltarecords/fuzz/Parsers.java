package dev.deltarecords.fuzz;

import static dev.deltarecords.fuzz.Findings.requireEqual;
import static dev.deltarecords.fuzz.Findings.unlessRefused;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.Problem;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SavedPlan;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.lineage.LineageException;
import dev.deltarecords.lineage.LineageFormat;
import dev.deltarecords.lineage.Lineages;
import dev.deltarecords.memory.Snapshot;
import dev.deltarecords.sql.internal.delta.DeltaMetadata;
import dev.deltarecords.sql.internal.unity.UnityParsers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Each method feeds one parser, uses what it read, and returns whether it accepted the input. */
final class Parsers {
  private Parsers() {}

  static boolean type(String text) {
    Optional<DataType> declared =
        unlessRefused(IllegalArgumentException.class, () -> DataType.parse(text));
    declared.ifPresent(type -> requireEqual(type, DataType.parse(type.ddl())));
    return use(
        unlessRefused(IllegalArgumentException.class, () -> DataType.parseObserved(text)),
        type -> requireEqual(type, DataType.parse(type.ddl())));
  }

  static boolean expression(String text) {
    ObservedTable live =
        ObservedTable.builder(Declarations.ORDERS)
            .columns(Declarations.COLUMNS)
            .column(Column.of("twice", ScalarType.BIGINT).withGeneratedAs(text))
            .check("positive", text)
            .build();
    Declarations.planAgainst(live);
    DesiredTable.Builder table = Declarations.orders().check("positive", "( " + text + " )");
    if (Declarations.orders().check("positive", text).problems().stream()
        .anyMatch(Problem::isError)) {
      return false;
    }
    // A catalog may add brackets and spaces, and that is no drift.
    ObservedTable same =
        ObservedTable.builder(Declarations.ORDERS)
            .columns(Declarations.COLUMNS)
            .check("positive", text)
            .build();
    requireEqual(List.of(), TableDiff.between(table.build(), same).differences());
    return true;
  }

  static boolean snapshot(byte[] json) {
    return use(
        unlessRefused(IllegalArgumentException.class, () -> Snapshot.fromJson(json)),
        snapshot -> {
          requireEqual(snapshot.toJson(), Snapshot.fromJson(snapshot.toJson()).toJson());
          Engine engine = snapshot.engine().withParallelism(1);
          Declarations.planAgainst(
              engine,
              unlessRefused(
                      ReadException.class,
                      () -> engine.inspect(List.of(Declarations.ORDERS.schemaName())).tables())
                  .orElse(List.of()));
        });
  }

  static boolean savedPlan(byte[] json) {
    return use(
        unlessRefused(IllegalArgumentException.class, () -> SavedPlan.fromJson(json)),
        plan -> requireEqual(plan, SavedPlan.fromJson(plan.toJson())));
  }

  /** Takes the parts of a log's metadata as one document, so that edits reach inside each. */
  static boolean deltaMetadata(byte[] json) {
    JsonNode parts = Documents.tree(json);
    Map<String, String> properties = new HashMap<>();
    parts
        .path("properties")
        .properties()
        .forEach(entry -> properties.put(entry.getKey(), text(entry.getValue())));
    DeltaMetadata metadata =
        new DeltaMetadata(
            text(parts.path("schema")),
            "",
            texts(parts.path("partitions")),
            properties,
            parts.path("clustering").valueStream().map(Parsers::texts).toList(),
            List.of(),
            "");
    return use(
        unlessRefused(ReadException.class, () -> metadata.toTable(Declarations.ORDERS)),
        Parsers::snapshotAndPlan);
  }

  static boolean description(String json) {
    return use(
        unlessRefused(
                IllegalArgumentException.class,
                () -> UnityParsers.described(Declarations.ORDERS, json))
            .flatMap(Function.identity()),
        Parsers::snapshotAndPlan);
  }

  static boolean createStatement(String sql) {
    return use(
        unlessRefused(
                IllegalArgumentException.class,
                () -> UnityParsers.computed(Declarations.COLUMNS, sql))
            .flatMap(Function.identity()),
        columns -> requireEqual(Declarations.COLUMNS.size(), columns.size()));
  }

  static boolean lineage(byte[] json) {
    return use(
        unlessRefused(LineageException.class, () -> Lineages.analyze(json)),
        lineage -> {
          for (LineageFormat format : LineageFormat.values()) {
            requireEqual(false, format.render(lineage).isBlank());
          }
          requireEqual(lineage.toJson(), Lineages.analyze(lineage.toJson()).toJson());
        });
  }

  /** Whatever a backend can read, a snapshot must be able to hold. */
  private static void snapshotAndPlan(ObservedTable table) {
    String json =
        Snapshot.of(
                new CatalogContents(
                    "memory", List.of(table.name().schemaName()), List.of(table), Map.of()))
            .toJson();
    requireEqual(json, Snapshot.fromJson(json).toJson());
    Declarations.planAgainst(table);
  }

  private static <T> boolean use(Optional<T> parsed, Consumer<T> check) {
    parsed.ifPresent(check);
    return parsed.isPresent();
  }

  private static String text(JsonNode value) {
    return value.isTextual() ? value.asText() : value.toString();
  }

  private static List<String> texts(JsonNode list) {
    return list.valueStream().map(Parsers::text).toList();
  }
}

package dev.deltarecords.memory;

import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.InboundKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.engine.internal.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One table of a snapshot file. Whatever is at its default is left out. */
final class TableJson {
  /** Format 1 has no field for an unfinished search, and lists a key of this name instead. */
  private static final String UNKNOWN_KEYS = "keys of unreadable tables";

  private TableJson() {}

  static ObservedTable read(Json json) {
    json.allowOnly(
        "name",
        "kind",
        "comment",
        "location",
        "columns",
        "partitioned_by",
        "clustered_by",
        "cluster_by_auto",
        "properties",
        "tags",
        "features",
        "primary_key",
        "foreign_keys",
        "inbound_keys",
        "checks",
        "row_filter",
        "grants",
        "unmodelled");
    ObservedTable.Builder table =
        ObservedTable.builder(json.get("name").as(TableName::parse))
            .comment(json.get("comment").textOr(""))
            .location(json.get("location").textOr(""))
            .columns(
                json.get("columns").required().items().stream().map(TableJson::readColumn).toList())
            .partitionedBy(json.get("partitioned_by").texts())
            .clusteredBy(json.get("clustered_by").texts());
    if (json.get("kind").isPresent()) {
      table.kind(json.get("kind").constant(TableKind.class));
    }
    if (json.get("cluster_by_auto").flagOr(false)) {
      table.clusterByAuto();
    }
    json.get("properties").textMap().forEach(table::property);
    json.get("tags").textMap().forEach(table::tag);
    json.get("checks").textMap().forEach(table::check);
    json.get("features").texts().forEach(table::feature);
    readPolicy(json.get("row_filter")).ifPresent(table::rowFilter);
    json.get("grants")
        .fields()
        .forEach((principal, privileges) -> table.grant(new Grant(principal, privileges.texts())));
    Json primary = json.get("primary_key");
    if (primary.isPresent()) {
      primary.allowOnly("name", "columns", "rely");
      table.primaryKey(
          new PrimaryKey(
              primary.get("name").textOr(""),
              primary.get("columns").required().texts(),
              primary.get("rely").flagOr(false)));
    }
    for (Json key : json.get("foreign_keys").items()) {
      key.allowOnly("name", "columns", "references", "referenced_columns", "rely");
      table.foreignKey(
          new ForeignKey(
              key.get("name").textOr(""),
              key.get("columns").required().texts(),
              key.get("references").as(TableName::parse),
              key.get("referenced_columns").required().texts(),
              key.get("rely").flagOr(false)));
    }
    for (Json key : json.get("inbound_keys").items()) {
      key.allowOnly("table", "name");
      TableName holder = key.get("table").as(TableName::parse);
      String name = key.get("name").text();
      if (name.equals(UNKNOWN_KEYS)) {
        table.inboundKeysIncomplete();
      } else {
        table.inboundKey(new InboundKey(holder, name));
      }
    }
    for (Json found : json.get("unmodelled").items()) {
      found.allowOnly("kind", "subject", "detail");
      if (found.get("subject").texts().isEmpty()) {
        throw found.get("subject").invalid("must not be empty");
      }
      table.unmodelled(
          new Unmodelled(
              found.get("kind").constant(Unmodelled.Kind.class),
              found.get("subject").texts(),
              found.get("detail").textOr("")));
    }
    return table.build();
  }

  private static Column readColumn(Json json) {
    json.allowOnly(
        "name",
        "type",
        "nullable",
        "comment",
        "tags",
        "default",
        "generated_as",
        "identity",
        "mask");
    Column plain =
        Column.of(json.get("name").text(), json.get("type").as(DataType::parse))
            .withNullable(json.get("nullable").flagOr(true))
            .withComment(json.get("comment").textOr(""))
            .withTags(json.get("tags").textMap())
            .withDefaultValue(json.get("default").textOr(""))
            .withGeneratedAs(json.get("generated_as").textOr(""));
    Column column = readPolicy(json.get("mask")).map(plain::withMask).orElse(plain);
    Json identity = json.get("identity");
    identity.allowOnly("always", "start", "step");
    return identity.isPresent()
        ? column.withIdentity(
            new Identity(
                identity.get("always").flagOr(true),
                identity.get("start").number(),
                identity.get("step").number()))
        : column;
  }

  private static Optional<AccessPolicy> readPolicy(Json json) {
    json.allowOnly("function", "columns");
    return json.isPresent()
        ? Optional.of(new AccessPolicy(json.get("function").text(), json.get("columns").texts()))
        : Optional.empty();
  }

  static Map<String, Object> write(ObservedTable table) {
    Fields json =
        new Fields()
            .put("name", table.name().toString())
            .unless(TableKind.TABLE.name(), "kind", table.kind().name())
            .unless("", "comment", table.comment())
            .unless("", "location", table.location())
            .put("columns", table.columns().stream().map(TableJson::write).toList())
            .unless(List.of(), "partitioned_by", table.partitionedBy())
            .unless(
                List.of(),
                "clustered_by",
                table.clusteredBy().stream().map(ColumnPath::toString).toList())
            .unless(false, "cluster_by_auto", table.clusterByAuto())
            .unless(Map.of(), "properties", table.properties())
            .unless(Map.of(), "tags", table.tags())
            .unless(List.of(), "features", table.features());
    table.rowFilter().ifPresent(filter -> json.put("row_filter", write(filter)));
    Fields grants = new Fields();
    table.grants().forEach(grant -> grants.put(grant.principal(), grant.privileges()));
    json.unless(Map.of(), "grants", grants.map);
    table
        .primaryKey()
        .ifPresent(
            key ->
                json.put(
                    "primary_key",
                    new Fields()
                        .put("name", key.name())
                        .put("columns", key.columns())
                        .unless(false, "rely", key.rely())
                        .map));
    return json.unless(
            List.of(), "foreign_keys", table.foreignKeys().stream().map(TableJson::write).toList())
        .unless(
            List.of(),
            "inbound_keys",
            inboundKeys(table)
                .map(
                    key ->
                        new Fields()
                            .put("table", key.table().toString())
                            .put("name", key.name())
                            .map)
                .toList())
        .unless(Map.of(), "checks", table.checks())
        .unless(
            List.of(),
            "unmodelled",
            table.unmodelled().stream()
                .map(
                    found ->
                        new Fields()
                            .put("kind", found.kind().name())
                            .put("subject", found.subject())
                            .unless("", "detail", found.detail())
                            .map)
                .toList())
        .map;
  }

  private static Stream<InboundKey> inboundKeys(ObservedTable table) {
    return Stream.concat(
        table.inboundKeys().stream(),
        table.inboundKeysIncomplete()
            ? Stream.of(new InboundKey(table.name(), UNKNOWN_KEYS))
            : Stream.empty());
  }

  private static Map<String, Object> write(Column column) {
    Fields json =
        new Fields()
            .put("name", column.name())
            .put("type", column.type().ddl())
            .unless(true, "nullable", column.nullable())
            .unless("", "comment", column.comment())
            .unless(Map.of(), "tags", column.tags())
            .unless("", "default", column.defaultValue())
            .unless("", "generated_as", column.generatedAs());
    column
        .identity()
        .ifPresent(
            identity ->
                json.put(
                    "identity",
                    new Fields()
                        .put("always", identity.always())
                        .put("start", identity.start())
                        .put("step", identity.step())
                        .map));
    column.mask().ifPresent(mask -> json.put("mask", write(mask)));
    return json.map;
  }

  private static Map<String, Object> write(AccessPolicy policy) {
    return new Fields()
        .put("function", policy.function())
        .unless(List.of(), "columns", policy.columns())
        .map;
  }

  private static Map<String, Object> write(ForeignKey key) {
    return new Fields()
        .put("name", key.name())
        .put("columns", key.columns())
        .put("references", key.references().toString())
        .put("referenced_columns", key.referencedColumns())
        .unless(false, "rely", key.rely())
        .map;
  }

  private static final class Fields {
    final Map<String, Object> map = new LinkedHashMap<>();

    Fields put(String field, Object value) {
      map.put(field, value);
      return this;
    }

    Fields unless(Object omitted, String field, Object value) {
      return value.equals(omitted) ? this : put(field, value);
    }
  }
}

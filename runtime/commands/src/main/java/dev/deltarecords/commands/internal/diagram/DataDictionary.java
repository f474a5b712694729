package dev.deltarecords.commands.internal.diagram;

import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.impact.Jobs;
import dev.deltarecords.impact.internal.Usage;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The data of the page that a team publishes. {@code dictionary.js} builds the page from it. */
public final class DataDictionary {
  private DataDictionary() {}

  /** Returns the page with the jobs, and passes on each reason why it may be incomplete. */
  public static String write(List<DesiredTable> tables, Jobs jobs, Consumer<String> warnings) {
    Usage usage = Usage.of(jobs, tables);
    usage.warnings().forEach(warnings);
    return write(tables, Optional.of(usage));
  }

  static String write(List<DesiredTable> tables, Optional<Usage> jobs) {
    Diagram diagram = Diagram.of(tables);
    Entry data =
        new Entry()
            .with(
                "tables",
                tables.stream()
                    .sorted(Comparator.comparing(DesiredTable::name))
                    .map(DataDictionary::table)
                    .toList())
            .with("drawn", diagram.boxes().stream().map(box -> box.name().toString()).toList());
    jobs.ifPresent(usage -> data.with("jobs", jobs(usage)));
    return SvgDiagram.page("Data dictionary: " + diagram.title(), data.map, diagram);
  }

  /** The page joins the hops into paths, which keeps it small however many paths there are. */
  private static Map<String, Object> jobs(Usage usage) {
    return new Entry()
        .with("names", pairs(usage.jobs()))
        .with("accesses", usage.accesses().stream().map(Usage::row).toList())
        .with("hops", usage.hops().stream().map(Usage::row).toList())
        .with("warnings", usage.warnings())
        .map;
  }

  private static Map<String, Object> table(DesiredTable table) {
    Entry entry =
        new Entry()
            .with("name", table.name().toString())
            .with("comment", table.comment())
            .with("schemaComment", table.schemaComment())
            .with("tags", pairs(table.tags()))
            .with("columns", table.columns().stream().map(column -> column(column, table)).toList())
            .with("foreignKeys", table.foreignKeys().stream().map(DataDictionary::key).toList())
            .with("checks", pairs(table.checks()))
            .with("partitionedBy", table.partitionedBy())
            .with("clusteredBy", table.clusteredBy().stream().map(Object::toString).toList())
            .with("clusterByAuto", table.clusterByAuto())
            .with(
                "grants",
                table.grants().stream()
                    .map(grant -> List.of(grant.principal(), grant.privileges()))
                    .toList())
            .with("location", table.location())
            .with("properties", pairs(table.properties()))
            .with("renamedFrom", table.renamedFrom().map(Object::toString).orElse(""))
            .with("scope", table.scope() == TableScope.FULL ? "" : table.scope().name());
    table.rowFilter().ifPresent(filter -> entry.with("rowFilter", policy(filter, table)));
    table.primaryKey().ifPresent(key -> entry.with("primaryKey", key(key)));
    return entry.map;
  }

  private static Map<String, Object> column(Column column, DesiredTable table) {
    Entry entry =
        new Entry()
            .with("name", column.name())
            .with("type", Diagram.brief(column.type()))
            .with("required", !column.nullable())
            .with("comment", column.comment())
            .with("tags", pairs(column.tags()))
            .with("defaultValue", column.defaultValue())
            .with("generatedAs", column.generatedAs())
            .with("identity", column.identity().map(DataDictionary::identity).orElse(""))
            .with("renamedFrom", column.renamedFrom())
            .with("fields", fields(column).stream().map(field -> column(field, table)).toList());
    column.mask().ifPresent(mask -> entry.with("mask", policy(mask, table)));
    return entry.map;
  }

  private static Map<String, Object> policy(AccessPolicy policy, DesiredTable table) {
    return new Entry()
        .with("function", policy.on(table.name()).function())
        .with("columns", policy.columns())
        .map;
  }

  /**
   * An array's fields are those of its elements. A map has a key or a value only to hold fields.
   */
  private static List<Column> fields(Column column) {
    if (column.type() instanceof ArrayType) {
      return fields(column.inside().get(0));
    }
    return column.type() instanceof StructType
        ? column.inside()
        : column.inside().stream().filter(part -> !fields(part).isEmpty()).toList();
  }

  private static String identity(Identity identity) {
    return String.format(
        Locale.ROOT,
        "%s, from %d in steps of %d",
        identity.always() ? "always" : "by default",
        identity.start(),
        identity.step());
  }

  private static Map<String, Object> key(PrimaryKey key) {
    return new Entry()
        .with("name", key.name())
        .with("columns", key.columns())
        .with("rely", key.rely())
        .map;
  }

  private static Map<String, Object> key(ForeignKey key) {
    return new Entry()
        .with("name", key.name())
        .with("columns", key.columns())
        .with("table", key.references().toString())
        .with("referenced", key.referencedColumns())
        .with("rely", key.rely())
        .map;
  }

  /** A script would reorder the keys of an object, and treat some of them specially. */
  private static List<List<String>> pairs(Map<String, String> map) {
    return map.entrySet().stream().map(pair -> List.of(pair.getKey(), pair.getValue())).toList();
  }

  /** An object that leaves out what is empty or false, which is most of what a column could say. */
  private static final class Entry {
    final Map<String, Object> map = new LinkedHashMap<>();

    Entry with(String key, Object value) {
      if (!value.equals("")
          && !value.equals(false)
          && !(value instanceof Collection<?> items && items.isEmpty())) {
        map.put(key, value);
      }
      return this;
    }
  }
}

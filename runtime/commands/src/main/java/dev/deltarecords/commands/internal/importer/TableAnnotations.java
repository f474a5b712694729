package dev.deltarecords.commands.internal.importer;

import dev.deltarecords.annotations.Property;
import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.ColumnPath;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Words a table's declaration as annotations, on its record or on the columns' components. */
final class TableAnnotations {
  private static final Map<String, String> PROPERTY_CONSTANTS = propertyConstants();

  private final DesiredTable table;
  private final Set<String> imports;
  private final List<Annotation> onRecord = new ArrayList<>();
  private final Map<String, List<Annotation>> keysByColumn = new HashMap<>();

  TableAnnotations(
      DesiredTable table,
      SchemaName home,
      Function<TableName, String> classes,
      Set<String> imports) {
    this.table = table;
    this.imports = imports;
    onRecord.add(deltaTable(home));
    table.primaryKey().ifPresent(this::primaryKey);
    table.foreignKeys().forEach(key -> foreignKey(key, classes.apply(key.references())));
    table
        .checks()
        .forEach(
            (name, expression) ->
                onRecord.add(
                    new Annotation("Check").text("name", name).text("expression", expression)));
    table.rowFilter().ifPresent(filter -> onRecord.add(policy("RowFilter", "on", filter)));
    table.grants().forEach(grant -> onRecord.add(grant(grant)));
  }

  List<Annotation> onRecord() {
    return onRecord;
  }

  /** Returns what only a table's own columns can have. */
  List<Annotation> onColumn(Column column) {
    List<Annotation> annotations =
        new ArrayList<>(keysByColumn.getOrDefault(column.name(), List.of()));
    column.identity().ifPresent(identity -> annotations.add(identity(identity)));
    column.tags().forEach((key, value) -> annotations.add(tag(key, value)));
    column.mask().ifPresent(mask -> annotations.add(policy("Mask", "using", mask)));
    return annotations;
  }

  static String importOf(String annotation) {
    return "dev.deltarecords.annotations." + annotation;
  }

  /** The name is always written, so that renaming the record cannot retarget it. */
  private Annotation deltaTable(SchemaName home) {
    TableName name = table.name();
    Annotation annotation =
        new Annotation("DeltaTable")
            .text("schema", name.schemaName().equals(home) ? "" : name.schema())
            .text("name", name.table())
            .text("comment", table.comment());
    if (table.scope() != TableScope.FULL) {
      imports.add(importOf("Scope"));
      annotation.code("scope", "Scope." + table.scope());
    }
    if (table.clusterByAuto()) {
      annotation.code("clusterByAuto", true);
    }
    return annotation
        .texts("partitionedBy", table.partitionedBy())
        .texts("clusteredBy", table.clusteredBy().stream().map(ColumnPath::toString).toList())
        .text("location", table.location())
        .texts("ignoredColumns", table.ignoredColumns())
        .array("properties", entries(table.properties(), TableAnnotations::property))
        .array("tags", entries(table.tags(), TableAnnotations::tag));
  }

  private List<String> entries(
      Map<String, String> entries, BiFunction<String, String, Annotation> wording) {
    List<String> lines = new ArrayList<>();
    entries.forEach(
        (key, value) -> {
          Annotation entry = wording.apply(key, value);
          imports.add(importOf(entry.type()));
          lines.add(entry.line());
        });
    return lines;
  }

  private void primaryKey(PrimaryKey key) {
    Annotation annotation = key(new Annotation("PrimaryKey"), key.name(), "_pk", key.rely());
    List<String> inColumnOrder =
        table.columns().stream().map(Column::name).filter(key.columns()::contains).toList();
    if (inColumnOrder.equals(key.columns())) {
      place(annotation, inColumnOrder.get(0));
      inColumnOrder.stream().skip(1).forEach(column -> place(new Annotation("PrimaryKey"), column));
    } else {
      onRecord.add(annotation.texts("columns", key.columns()));
    }
  }

  private void foreignKey(ForeignKey key, String target) {
    Annotation annotation = new Annotation("ForeignKey").code("value", target + ".class");
    if (key.columns().size() == 1) {
      place(annotation, key.columns().get(0));
    } else {
      onRecord.add(
          annotation
              .texts("columns", key.columns())
              .texts("referencedColumns", key.referencedColumns()));
    }
    key(annotation, key.name(), "_" + String.join("_", key.columns()) + "_fk", key.rely());
  }

  private Annotation key(Annotation annotation, String name, String usualSuffix, boolean rely) {
    annotation.text("name", name.equals(table.name().table() + usualSuffix) ? "" : name);
    return rely ? annotation.code("rely", true) : annotation;
  }

  private void place(Annotation key, String column) {
    keysByColumn.computeIfAbsent(column, name -> new ArrayList<>()).add(key);
  }

  /** A function of the table's own catalog goes without it, so that it follows a mapping. */
  private Annotation policy(String type, String columns, AccessPolicy policy) {
    String own = table.name().catalog() + ".";
    String function = policy.function();
    return new Annotation(type)
        .text(
            "function",
            function.startsWith(own) && policy.functionParts().size() == 3
                ? function.substring(own.length())
                : function)
        .texts(columns, policy.columns());
  }

  private Annotation grant(Grant grant) {
    imports.add(importOf("Privilege"));
    return new Annotation("Grant")
        .text("to", grant.principal())
        .array(
            "privileges",
            grant.privileges().stream()
                .map(privilege -> "Privilege." + privilege.replace(' ', '_'))
                .toList());
  }

  private static Annotation identity(Identity identity) {
    Annotation annotation = new Annotation("Identity");
    if (!identity.always()) {
      annotation.code("always", false);
    }
    if (identity.start() != 1) {
      annotation.code("start", number(identity.start()));
    }
    return identity.step() == 1 ? annotation : annotation.code("step", number(identity.step()));
  }

  private static String number(long value) {
    return value + (value == (int) value ? "" : "L");
  }

  private static Annotation tag(String key, String value) {
    return new Annotation("Tag").text("key", key).text("value", value);
  }

  private static Annotation property(String key, String value) {
    String constant = PROPERTY_CONSTANTS.get(key);
    return new Annotation("Property")
        .code("key", constant == null ? Annotation.literal(key) : "Property." + constant)
        .code("value", Annotation.literal(value));
  }

  /** Returns the name of each constant of {@link Property}, by its key. */
  private static Map<String, String> propertyConstants() {
    Map<String, String> names = new HashMap<>();
    for (Field constant : Property.class.getFields()) {
      try {
        names.put(String.valueOf(constant.get(null)), constant.getName());
      } catch (IllegalAccessException e) {
        throw new LinkageError("An annotation's constants are public.", e);
      }
    }
    return names;
  }
}

package dev.deltarecords.processor.internal.emit;

import static dev.deltarecords.processor.internal.emit.JavaText.literal;
import static dev.deltarecords.processor.internal.emit.JavaText.literals;
import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.ColumnSetting;
import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Writes the statements that rebuild a table on a builder named {@code table}. */
final class BuilderCalls {
  /** A statement, and roughly how many calls and arguments it compiles to. */
  record Statement(String code, int size) {}

  private final Map<String, String> constants;
  private final Imports imports;
  private final TypeCode types;
  private final List<Statement> statements = new ArrayList<>();

  private BuilderCalls(Map<String, String> constants, Imports imports, Helpers helpers) {
    this.constants = constants;
    this.imports = imports;
    this.types = new TypeCode(imports, helpers);
  }

  /** Returns the statements, which name columns by the given constants. */
  static List<Statement> of(
      DesiredTable table, Map<String, String> constants, Imports imports, Helpers helpers) {
    BuilderCalls calls = new BuilderCalls(constants, imports, helpers);
    calls.identity(table);
    table.columns().forEach(calls::column);
    table.primaryKey().ifPresent(calls::primaryKey);
    table.foreignKeys().forEach(calls::foreignKey);
    calls.settings(table);
    calls.governance(table);
    return calls.statements;
  }

  static String name(TableName name, Imports imports) {
    return imports.call(
        TableName.class, "of", literals(List.of(name.catalog(), name.schema(), name.table())));
  }

  private void identity(DesiredTable table) {
    if (table.scope() != TableScope.FULL) {
      add(1, "scope", imports.constant(table.scope()));
    }
    if (table.revision() != 0) {
      add(1, "revision", String.valueOf(table.revision()));
    }
    addText("comment", table.comment());
    addText("location", table.location());
  }

  private void column(Column column) {
    String type = types.of(column.type(), column.name());
    Calls calls =
        new Calls(imports.call(Column.class, "of", column(column.name()), type))
            .when(!column.nullable(), "notNull")
            .text("withComment", column.comment())
            .text(
                column.sharedHint() ? "withSharedRenamedFrom" : "withRenamedFrom",
                column.renamedFrom());
    for (ColumnSetting setting : ColumnSetting.values()) {
      calls.text(setting.witherName(), setting.of(column));
    }
    column.identity().ifPresent(identity -> calls.call("withIdentity", identity(identity)));
    column.tags().forEach((key, value) -> calls.call("withTag", literal(key), literal(value)));
    column.mask().ifPresent(mask -> calls.call("withMask", policy(mask)));
    calls.text("withRemovedMask", column.removedMask());
    int maskSize = column.mask().map(mask -> 1 + mask.columns().size()).orElse(0);
    add(2 + column.tags().size() + maskSize, "column", calls.build());
  }

  private String identity(Identity identity) {
    return imports.create(
        Identity.class,
        String.valueOf(identity.always()),
        identity.start() + "L",
        identity.step() + "L");
  }

  private void primaryKey(PrimaryKey key) {
    String start = imports.call(PrimaryKey.class, "of", columns(key.columns()));
    add(
        key.columns().size(),
        "primaryKey",
        new Calls(start).text("named", key.name()).when(key.rely(), "withRely").build());
  }

  private void foreignKey(ForeignKey key) {
    boolean single = key.columns().size() == 1;
    String from = columns(key.columns());
    String to = literals(key.referencedColumns());
    String start =
        imports.call(
            ForeignKey.class,
            "of",
            single ? from : imports.call(List.class, "of", from),
            name(key.references(), imports),
            single ? to : imports.call(List.class, "of", to));
    add(
        2 * key.columns().size(),
        "foreignKey",
        new Calls(start).text("named", key.name()).when(key.rely(), "withRely").build());
  }

  private void settings(DesiredTable table) {
    addEach("check", table.checks());
    addAll("partitionedBy", table.partitionedBy(), this::columns);
    addAll(
        "clusteredBy",
        table.clusteredBy().stream().map(ColumnPath::toString).toList(),
        this::columns);
    if (table.clusterByAuto()) {
      add(1, "clusterByAuto");
    } else if (table.noClusterByAuto()) {
      add(1, "noClusterByAuto");
    }
    addEach("property", table.properties());
    addAll("absentProperties", table.absentProperties(), JavaText::literals);
    addEach("tag", table.tags());
    addAll("ignoredTags", table.ignoredTags(), JavaText::literals);
    addAll("ignoredColumns", table.ignoredColumns(), JavaText::literals);
    addAll("dropped", table.dropped(), JavaText::literals);
    addAll("tightened", table.tightened(), this::columns);
    table.renamedFrom().ifPresent(old -> add(1, "renamedFrom", literal(old.table())));
    if (table.createsSchema()) {
      add(1, "createSchema", literal(table.schemaComment()));
    }
  }

  private void governance(DesiredTable table) {
    table
        .rowFilter()
        .ifPresent(filter -> add(1 + filter.columns().size(), "rowFilter", policy(filter)));
    addText("removedRowFilter", table.removedRowFilter());
    for (Grant grant : table.grants()) {
      List<String> arguments = new ArrayList<>(grant.privileges());
      arguments.add(0, grant.principal());
      add(arguments.size(), "grant", imports.call(Grant.class, "of", literals(arguments)));
    }
  }

  private String policy(AccessPolicy policy) {
    String function = literal(policy.function());
    return policy.columns().isEmpty()
        ? imports.call(AccessPolicy.class, "of", function)
        : imports.call(AccessPolicy.class, "of", function, columns(policy.columns()));
  }

  private void addText(String method, String text) {
    if (!text.isEmpty()) {
      add(1, method, literal(text));
    }
  }

  private void addEach(String method, Map<String, String> entries) {
    entries.forEach((key, value) -> add(1, method, literal(key), literal(value)));
  }

  private void addAll(String method, List<String> items, Function<List<String>, String> code) {
    if (!items.isEmpty()) {
      add(items.size(), method, code.apply(items));
    }
  }

  private void add(int size, String method, String... arguments) {
    statements.add(new Statement(JavaText.call("table." + method, arguments), size));
  }

  private String column(String name) {
    String constant = constants.get(name);
    return constant == null ? literal(name) : constant;
  }

  private String columns(List<String> names) {
    return names.stream().map(this::column).collect(joining(", "));
  }
}

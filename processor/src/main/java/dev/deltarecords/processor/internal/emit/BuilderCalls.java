package dev.deltarecords.processor.internal.emit;

import com.palantir.javapoet.CodeBlock;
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
  record Statement(CodeBlock code, int size) {}

  private final Map<String, String> constants;
  private final TypeCode types;
  private final List<Statement> statements = new ArrayList<>();

  private BuilderCalls(Map<String, String> constants, TypeCode types) {
    this.constants = constants;
    this.types = types;
  }

  /** Returns the statements, which name columns by the given constants. */
  static List<Statement> of(DesiredTable table, Map<String, String> constants, Helpers helpers) {
    BuilderCalls calls = new BuilderCalls(constants, new TypeCode(helpers));
    calls.identity(table);
    table.columns().forEach(calls::column);
    table.primaryKey().ifPresent(calls::primaryKey);
    table.foreignKeys().forEach(calls::foreignKey);
    calls.settings(table);
    calls.governance(table);
    return calls.statements;
  }

  static CodeBlock name(TableName name) {
    return JavaText.code(
        "$T.of($S, $S, $S)", TableName.class, name.catalog(), name.schema(), name.table());
  }

  private void identity(DesiredTable table) {
    if (table.scope() != TableScope.FULL) {
      add(1, "scope($T.$L)", TableScope.class, table.scope().name());
    }
    if (table.revision() != 0) {
      add(1, "revision($L)", table.revision());
    }
    if (!table.comment().isEmpty()) {
      add(1, "comment($S)", table.comment());
    }
    if (!table.location().isEmpty()) {
      add(1, "location($S)", table.location());
    }
  }

  private void column(Column column) {
    Calls calls =
        new Calls(
                CodeBlock.of(
                    "$T.of($L, $L)",
                    Column.class,
                    column(column.name()),
                    types.of(column.type(), column.name())))
            .when(!column.nullable(), "notNull")
            .text("withComment", column.comment())
            .text(
                column.sharedHint() ? "withSharedRenamedFrom" : "withRenamedFrom",
                column.renamedFrom());
    for (ColumnSetting setting : ColumnSetting.values()) {
      calls.text(setting.witherName(), setting.of(column));
    }
    column
        .identity()
        .ifPresent(
            identity ->
                calls.call(
                    "withIdentity(new $T($L, $LL, $LL))",
                    Identity.class,
                    identity.always(),
                    identity.start(),
                    identity.step()));
    column.tags().forEach((key, value) -> calls.call("withTag($S, $S)", key, value));
    column.mask().ifPresent(mask -> calls.call("withMask($L)", policy(mask)));
    calls.text("withRemovedMask", column.removedMask());
    int maskSize = column.mask().map(mask -> 1 + mask.columns().size()).orElse(0);
    add(2 + column.tags().size() + maskSize, "column($L)", calls.build());
  }

  private void primaryKey(PrimaryKey key) {
    CodeBlock start = CodeBlock.of("$T.of($L)", PrimaryKey.class, columns(key.columns()));
    add(
        key.columns().size(),
        "primaryKey($L)",
        new Calls(start).text("named", key.name()).when(key.rely(), "withRely").build());
  }

  private void foreignKey(ForeignKey key) {
    boolean single = key.columns().size() == 1;
    CodeBlock start =
        CodeBlock.of(
            "$T.of($L,$W$L,$W$L)",
            ForeignKey.class,
            single ? columns(key.columns()) : list(columns(key.columns())),
            name(key.references()),
            single ? strings(key.referencedColumns()) : list(strings(key.referencedColumns())));
    add(
        2 * key.columns().size(),
        "foreignKey($L)",
        new Calls(start).text("named", key.name()).when(key.rely(), "withRely").build());
  }

  private void settings(DesiredTable table) {
    table.checks().forEach((name, expression) -> add(1, "check($S,$W$S)", name, expression));
    addAll("partitionedBy", table.partitionedBy(), this::columns);
    addAll(
        "clusteredBy",
        table.clusteredBy().stream().map(ColumnPath::toString).toList(),
        this::columns);
    if (table.clusterByAuto()) {
      add(1, "clusterByAuto()");
    } else if (table.noClusterByAuto()) {
      add(1, "noClusterByAuto()");
    }
    table.properties().forEach((key, value) -> add(1, "property($S,$W$S)", key, value));
    addAll("absentProperties", table.absentProperties(), BuilderCalls::strings);
    table.tags().forEach((key, value) -> add(1, "tag($S,$W$S)", key, value));
    addAll("ignoredTags", table.ignoredTags(), BuilderCalls::strings);
    addAll("ignoredColumns", table.ignoredColumns(), BuilderCalls::strings);
    addAll("dropped", table.dropped(), BuilderCalls::strings);
    addAll("tightened", table.tightened(), this::columns);
    table.renamedFrom().ifPresent(old -> add(1, "renamedFrom($S)", old.table()));
    if (table.createsSchema()) {
      add(1, "createSchema($S)", table.schemaComment());
    }
  }

  private void governance(DesiredTable table) {
    table
        .rowFilter()
        .ifPresent(filter -> add(1 + filter.columns().size(), "rowFilter($L)", policy(filter)));
    if (!table.removedRowFilter().isEmpty()) {
      add(1, "removedRowFilter($S)", table.removedRowFilter());
    }
    for (Grant grant : table.grants()) {
      List<String> arguments = new ArrayList<>(grant.privileges());
      arguments.add(0, grant.principal());
      add(arguments.size(), "grant($T.of($L))", Grant.class, strings(arguments));
    }
  }

  private CodeBlock policy(AccessPolicy policy) {
    CodeBlock function = JavaText.code("$S", policy.function());
    return policy.columns().isEmpty()
        ? CodeBlock.of("$T.of($L)", AccessPolicy.class, function)
        : CodeBlock.of("$T.of($L,$W$L)", AccessPolicy.class, function, columns(policy.columns()));
  }

  private void addAll(String method, List<String> items, Function<List<String>, CodeBlock> code) {
    if (!items.isEmpty()) {
      add(items.size(), method + "($L)", code.apply(items));
    }
  }

  private void add(int size, String call, Object... arguments) {
    statements.add(new Statement(JavaText.code("table." + call, arguments), size));
  }

  private CodeBlock column(String name) {
    String constant = constants.get(name);
    return constant == null ? JavaText.code("$S", name) : CodeBlock.of("$L", constant);
  }

  private CodeBlock columns(List<String> names) {
    return names.stream().map(this::column).collect(CodeBlock.joining(",$W"));
  }

  static CodeBlock strings(List<String> texts) {
    return texts.stream().map(text -> JavaText.code("$S", text)).collect(CodeBlock.joining(",$W"));
  }

  private static CodeBlock list(CodeBlock items) {
    return CodeBlock.of("$T.of($L)", List.class, items);
  }
}

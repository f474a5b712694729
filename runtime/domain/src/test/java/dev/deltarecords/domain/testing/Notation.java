package dev.deltarecords.domain.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.InboundKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableBuilder;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes a table on one line, as clauses that are separated by semicolons:
 *
 * <pre>id BIGINT / not null; email STRING / was mail / tag pii=yes; @key id; @mapped</pre>
 *
 * <p>A clause is a column with its attributes, or starts with {@code @} and describes the table. A
 * struct field named {@code b_was_a} is the field {@code b}, renamed from {@code a}. In any text,
 * {@code ~} stands for a space.
 */
public final class Notation {
  private Notation() {}

  /** Returns a name in the schema {@code dev.s}, unless it is a full name already. */
  public static TableName name(String table) {
    return table.contains(".") ? TableName.parse(table) : TableName.of("dev", "s", table);
  }

  /** Returns the declaration of the table {@code t}. */
  public static DesiredTable declared(String clauses) {
    return declaration("t", clauses).build();
  }

  /** Returns a declaration that is not checked yet. */
  public static DesiredTable.Builder declaration(String name, String clauses) {
    DesiredTable.Builder table = DesiredTable.builder(name(name));
    for (Clause clause : Clause.split(clauses, ";")) {
      switch (clause.word) {
        case "@scope" -> table.scope(TableScope.valueOf(clause.text()));
        case "@absent" -> table.absentProperties(clause.text());
        case "@dropped" -> clause.names().forEach(table::dropped);
        case "@ignoreColumns" -> clause.names().forEach(table::ignoredColumns);
        case "@ignore" -> table.ignoredTags(clause.text());
        case "@revision" -> table.revision(Integer.parseInt(clause.text()));
        case "@tightened" -> clause.names().forEach(table::tightened);
        case "@manual" -> table.noClusterByAuto();
        case "@was" -> table.renamedFrom(clause.text());
        case "@unfilter" -> table.removedRowFilter(clause.text());
        case "@create" -> table.createSchema(clause.text());
        default -> add(table, clause);
      }
    }
    return table;
  }

  /** Returns the live table {@code t}. */
  public static ObservedTable observed(String clauses) {
    return observed("t", clauses);
  }

  /** Returns a live table. */
  public static ObservedTable observed(String name, String clauses) {
    ObservedTable.Builder table = ObservedTable.builder(name(name));
    for (Clause clause : Clause.split(clauses, ";")) {
      switch (clause.word) {
        case "@named" -> table.name(name(clause.text()));
        case "@filling" ->
            table.property("deltarecords.migration.fill." + clause.key(), clause.value());
        case "@aside" ->
            table.property("deltarecords.migration.aside." + clause.key(), clause.value());
        case "@streaming" -> table.kind(TableKind.STREAMING_TABLE);
        case "@unmodelled" -> table.unmodelled(unmodelled(clause));
        case "@incomplete" -> table.inboundKeysIncomplete();
        case "@feature" -> clause.names().forEach(table::feature);
        case "@inbound" -> table.inboundKey(new InboundKey(name(clause.key()), clause.value()));
        case "@revision" -> table.property("deltarecords.revision", clause.text());
        default -> add(table, clause);
      }
    }
    return table.build();
  }

  private static void add(TableBuilder<?> table, Clause clause) {
    switch (clause.word) {
      case "@comment" -> table.comment(clause.text());
      case "@tag" -> table.tag(clause.key(), clause.value());
      case "@property" -> table.property(clause.key(), clause.value());
      case "@mapped" -> table.property("delta.columnMapping.mode", "name");
      case "@widening" -> table.property("delta.enableTypeWidening", "true");
      case "@check" -> table.check(clause.key(), clause.value());
      case "@partition" -> table.partitionedBy(clause.names());
      case "@cluster" -> table.clusteredBy(clause.names());
      case "@auto" -> table.clusterByAuto();
      case "@location" -> table.location(clause.text());
      case "@filter" -> table.rowFilter(policy(clause.text()));
      case "@grant" -> table.grant(new Grant(clause.key(), list(clause.value())));
      case "@key" -> table.primaryKey(primaryKey(clause.rest));
      case "@foreign" -> table.foreignKey(foreignKey(clause.rest));
      default -> table.column(column(clause.word + " " + clause.rest));
    }
  }

  /** Reads a function's name, perhaps followed by {@code on a,b}. */
  private static AccessPolicy policy(String text) {
    String[] parts = text.split(" on ", 2);
    return new AccessPolicy(parts[0], parts.length == 2 ? list(parts[1]) : List.of());
  }

  /** Reads {@code KIND subject=detail}. */
  private static Unmodelled unmodelled(Clause clause) {
    String[] parts = clause.key().split(" ", 2);
    return new Unmodelled(
        Unmodelled.Kind.valueOf(parts[0]), List.of(parts[1].split("\\.", -1)), clause.value());
  }

  /** Reads {@code a,b} or {@code a,b as name}. */
  private static PrimaryKey primaryKey(String text) {
    String[] parts = text.split(" as ", 2);
    return PrimaryKey.of(list(parts[0])).named(parts.length == 2 ? spaced(parts[1]) : "");
  }

  /** Reads {@code a,b -> parent(x,y)}, perhaps followed by {@code as name}. */
  private static ForeignKey foreignKey(String text) {
    Matcher key = Pattern.compile("(.*?) ?-> (\\S+)\\((.*)\\)(?: as (.*))?").matcher(text);
    assertThat(key.matches()).as(text).isTrue();
    return ForeignKey.of(list(key.group(1)), name(key.group(2)), list(key.group(3)))
        .named(key.group(4) == null ? "" : spaced(key.group(4)));
  }

  private static Column column(String text) {
    List<Clause> parts = Clause.split(text, " / ");
    Column column = Column.of(spaced(parts.get(0).word), hinted(DataType.parse(parts.get(0).rest)));
    for (Clause part : parts.subList(1, parts.size())) {
      column =
          switch (part.word) {
            case "not" -> column.notNull();
            case "comment" -> column.withComment(part.text());
            case "tag" -> column.withTag(part.key(), part.value());
            case "was" -> column.withRenamedFrom(part.text());
            case "shared" -> column.withSharedRenamedFrom(part.text());
            case "default" -> column.withDefaultValue(part.text());
            case "generated" -> column.withGeneratedAs(part.text());
            case "fill" -> column.withBackfill(part.text());
            case "from" -> column.withConvertedFrom(part.text());
            case "by" -> column.withConvertedBy(part.text());
            case "mask" -> column.withMask(policy(part.text()));
            case "unmask" -> column.withRemovedMask(part.text());
            case "identity" -> column.withIdentity(identity(part.names()));
            default -> throw new IllegalArgumentException("No such attribute: " + part.word);
          };
    }
    return column;
  }

  /** Reads nothing, or {@code always,start,step}. */
  private static Identity identity(List<String> values) {
    return values.isEmpty()
        ? new Identity(true, 1, 1)
        : new Identity(
            Boolean.parseBoolean(values.get(0)),
            Long.parseLong(values.get(1)),
            Long.parseLong(values.get(2)));
  }

  private static DataType hinted(DataType type) {
    if (type instanceof ArrayType array) {
      return new ArrayType(hinted(array.element()));
    }
    if (type instanceof MapType map) {
      return new MapType(hinted(map.key()), hinted(map.value()));
    }
    return type instanceof StructType struct
        ? new StructType(struct.fields().stream().map(Notation::hinted).toList())
        : type;
  }

  private static StructField hinted(StructField field) {
    String[] names = (field.name() + "_was_").split("_was_", -1);
    return new StructField(
        names[0], hinted(field.type()), field.nullable(), field.comment(), names[1]);
  }

  private static String spaced(String text) {
    return text.replace('~', ' ');
  }

  private static List<String> list(String text) {
    return text.isEmpty() ? List.of() : List.of(spaced(text).split(",", -1));
  }

  private record Clause(String word, String rest) {
    static List<Clause> split(String text, String separator) {
      return Stream.of(text.split(separator))
          .filter(clause -> !clause.isBlank())
          .map(clause -> (clause.strip() + " ").split(" ", 2))
          .map(parts -> new Clause(parts[0], parts[1].strip()))
          .toList();
    }

    String text() {
      return spaced(rest);
    }

    List<String> names() {
      return list(rest);
    }

    String key() {
      return text().split("=", 2)[0];
    }

    String value() {
      return rest.contains("=") ? text().split("=", 2)[1] : "";
    }
  }
}

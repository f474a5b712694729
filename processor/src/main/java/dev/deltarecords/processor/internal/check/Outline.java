package dev.deltarecords.processor.internal.check;

import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.Naming;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.KeyTarget;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.processor.internal.source.Sources;
import dev.deltarecords.processor.internal.source.TypeSource;
import dev.deltarecords.processor.internal.source.Written;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The part of a table that depends on no other: its name, columns and primary key. A foreign key
 * needs no more than this of its target, so tables may reference each other in any pattern.
 */
final class Outline {
  final TypeSource record;
  final Written table;
  final Written schema;
  final Members members;
  final Optional<KeyDraft> primaryKey;
  final List<Finding> findings = new ArrayList<>();
  private final Naming naming;
  private final Set<String> keyColumns;

  Outline(TypeSource record, Sources sources) {
    this.record = record;
    this.table = record.get(DeltaTable.class);
    this.schema = sources.schemaOf(record.packageName());
    this.naming =
        schema.text("naming").equals(Naming.AS_WRITTEN.name())
            ? Naming.AS_WRITTEN
            : Naming.SNAKE_CASE;
    Arguments.check(record.annotations(), List.of(), findings);
    Arguments.check(List.of(schema), List.of(table.at()), findings);
    this.members = MemberMapper.map(record, naming, sources, findings);
    this.primaryKey = KeyDraft.primaryKey(record, members, findings);
    this.keyColumns = Set.copyOf(primaryKey.map(KeyDraft::columns).orElse(List.of()));
    for (String part : List.of("catalog", "schema")) {
      if (inherited(part).text(part).isEmpty() && !mayResolve()) {
        findings.add(Code.MISSING_SCHEMA.at(table.at(), part, record.simpleName()));
      }
    }
  }

  /** Returns the annotation that has the say on an argument: the table's, or else its package's. */
  Written inherited(String argument) {
    return table.text(argument).isEmpty() ? schema : table;
  }

  boolean hasName() {
    return !inherited("catalog").text("catalog").isEmpty()
        && !inherited("schema").text("schema").isEmpty();
  }

  /** Returns the name, with stand-ins for missing parts so that the other checks can go on. */
  TableName name() {
    String given = table.text("name");
    return TableName.of(
        part("catalog"),
        part("schema"),
        given.isEmpty() ? Spelling.of(record.simpleName(), naming) : given);
  }

  private String part(String argument) {
    String given = inherited(argument).text(argument);
    return given.isEmpty() ? "<" + argument + ">" : given;
  }

  /** Returns the member's column, which being in the primary key makes {@code NOT NULL}. */
  Column column(Member member) {
    return keyColumns.contains(member.name()) && !member.saysNullable()
        ? member.column().notNull()
        : member.column();
  }

  /** Returns what a foreign key needs to know, unless errors hide it. */
  Optional<KeyTarget> asTarget() {
    List<String> names = primaryKey.map(KeyDraft::columns).orElse(List.of());
    List<Column> key =
        names.stream()
            .flatMap(name -> members.column(name).stream())
            .filter(Member::typed)
            .map(this::column)
            .toList();
    return hasName() && key.size() == names.size()
        ? Optional.of(new KeyTarget(key))
        : Optional.empty();
  }

  boolean mayResolve() {
    return findings.stream().anyMatch(Finding::mayResolve);
  }
}

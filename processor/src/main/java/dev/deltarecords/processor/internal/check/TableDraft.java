package dev.deltarecords.processor.internal.check;

import dev.deltarecords.annotations.Check;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.KeyTarget;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.Problem;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.Text;
import dev.deltarecords.processor.internal.source.TypeSource;
import dev.deltarecords.processor.internal.source.Written;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Hands one record to the domain's builder, whose checks then decide whether it is a table. */
final class TableDraft {
  private final Outline outline;
  private final Written table;
  private final Function<String, Optional<Outline>> targets;
  private final List<Finding> findings;
  private final DesiredTable.Builder builder;
  private final List<KeyDraft> foreignKeys = new ArrayList<>();
  private final List<EnumCheck> enumChecks;
  private final Set<String> recordsRead;

  TableDraft(Outline outline, Function<String, Optional<Outline>> targets) {
    this.outline = outline;
    this.table = outline.table;
    this.targets = targets;
    this.findings = new ArrayList<>(outline.findings);
    this.builder = DesiredTable.builder(outline.name());
    this.enumChecks = EnumCheck.all(outline, findings);
    this.recordsRead = new TreeSet<>(outline.members.records());
  }

  CheckedTable finish() {
    TypeSource record = outline.record;
    if (record.visibility() == TypeSource.Visibility.PRIVATE) {
      findings.add(Code.PRIVATE_TABLE.at(record.at(), record.simpleName()));
    }
    TableScope scope = TableScope.valueOf(table.text("scope", TableScope.FULL.name()));
    Map<String, Written> tags = entries("tags", List.of());
    Map<String, Written> properties = entries("properties", table.strings("absentProperties"));
    builder.scope(scope);
    tags.forEach((key, tag) -> builder.tag(key, tag.text("value")));
    properties.forEach((key, property) -> builder.property(key, property.text("value")));
    addSettings();
    GovernanceDraft governance = new GovernanceDraft(outline, scope);
    outline.members.columns().forEach(member -> builder.column(governance.column(member)));
    addConstraints();
    governance.addTo(builder);

    Sites sites =
        new Sites(outline, foreignKeys, enumChecks, tags, properties, governance.grants());
    for (Problem problem : builder.problems()) {
      if (!sites.followsFromAnotherError(problem)) {
        findings.add(
            new Finding(
                problem.code(), problem.isError(), problem.message(), sites.trail(problem.site())));
      }
    }
    if (scope != TableScope.REFERENCE) {
      HouseRules.check(outline, tags.keySet(), findings);
    }
    Optional<DesiredTable> built =
        findings.stream().anyMatch(Finding::isError)
            ? Optional.empty()
            : Optional.of(builder.build());
    return new CheckedTable(
        record,
        outline.hasName() ? Optional.of(outline.name()) : Optional.empty(),
        outline.members.columns().stream().map(Member::name).toList(),
        outline.members.layouts(),
        recordsRead.stream().filter(name -> !name.equals(record.name())).toList(),
        built,
        keyNames(built),
        findings);
  }

  /** Returns the package's tags or properties, less those ruled out, overlaid with the table's. */
  private Map<String, Written> entries(String argument, List<String> ruledOut) {
    Map<String, Written> entries =
        Arguments.byKey(outline.schema.annotations(argument), List.of(table.at()), findings);
    ruledOut.forEach(entries::remove);
    entries.putAll(Arguments.byKey(table.annotations(argument), List.of(), findings));
    return entries;
  }

  private void addSettings() {
    builder
        .comment(table.text("comment"))
        .location(table.text("location"))
        .partitionedBy(resolved("partitionedBy"))
        .clusteredBy(resolved("clusteredBy"))
        .absentProperties(table.strings("absentProperties").toArray(String[]::new))
        .dropped(table.strings("dropped").toArray(String[]::new))
        .ignoredTags(outline.schema.strings("ignoredTags").toArray(String[]::new))
        .ignoredColumns(outline.schema.strings("ignoredColumns").toArray(String[]::new))
        .ignoredColumns(table.strings("ignoredColumns").toArray(String[]::new))
        .tightened(resolved("tightened").toArray(String[]::new))
        .renamedFrom(table.text("renamedFrom"))
        .revision((int) outline.schema.number("revision", 0));
    String schemaComment = outline.schema.text("comment");
    if (outline.schema.flag("create", false)) {
      // The comment describes the package's schema, and not one that a table names for itself.
      String ours = outline.schema.text("schema");
      builder.createSchema(
          ours.isEmpty() || ours.equalsIgnoreCase(outline.name().schema()) ? schemaComment : "");
    } else if (!schemaComment.isEmpty()) {
      findings.add(
          Code.UNUSED_SCHEMA_COMMENT.at(List.of(outline.schema.at("comment"), table.at())));
    }
    if (table.flag("clusterByAuto", false)) {
      builder.clusterByAuto();
    } else if (table.has("clusterByAuto")) {
      builder.noClusterByAuto();
    }
  }

  private List<String> resolved(String argument) {
    return table.strings(argument).stream().map(outline.members::resolve).toList();
  }

  private void addConstraints() {
    outline.primaryKey.ifPresent(
        key -> builder.primaryKey(new PrimaryKey(key.name(), key.columns(), key.rely())));
    KeyDraft.all(
            dev.deltarecords.annotations.ForeignKey.class,
            outline.record,
            outline.members,
            findings)
        .forEach(this::addForeignKey);
    for (Written check : outline.record.all(Check.class)) {
      builder.check(check.text("name"), check.text("expression"));
    }
    enumChecks.forEach(check -> builder.check(check.name(), check.expression()));
  }

  private void addForeignKey(KeyDraft key) {
    String targetName = key.annotation().text("value");
    if (targetName.isEmpty()) {
      return; // It does not resolve, which has been reported.
    }
    List<Position> trail = key.trailTo("value");
    Outline target = targets.apply(targetName).orElse(null);
    if (target == null) {
      findings.add(Code.TARGET_NOT_A_TABLE.at(trail, targetName));
      return;
    }
    recordsRead.addAll(target.members.records());
    Optional<KeyTarget> targetKey = target.asTarget();
    if (target.mayResolve() && !target.record.name().equals(outline.record.name())) {
      findings.add(Code.UNRESOLVED.at(trail, "part of " + targetName));
    } else if (targetKey.isPresent()) {
      List<String> referenced =
          key.annotation().strings("referencedColumns").stream()
              .map(target.members::resolve)
              .toList();
      foreignKeys.add(key);
      builder.foreignKey(
          new ForeignKey(key.name(), key.columns(), target.name(), referenced, key.rely()),
          targetKey.get());
    } else if (findings.stream().noneMatch(Finding::isError)) {
      // Only when nothing else stops this table: a key must never just go missing.
      findings.add(Code.TARGET_HAS_ERRORS.at(trail, targetName));
    }
  }

  private List<Text> keyNames(Optional<DesiredTable> built) {
    List<Text> names = new ArrayList<>();
    outline.primaryKey.ifPresent(
        key ->
            names.add(named(key, built.flatMap(DesiredTable::primaryKey).map(PrimaryKey::name))));
    for (int i = 0; i < foreignKeys.size(); i++) {
      int index = i;
      names.add(named(foreignKeys.get(i), built.map(each -> each.foreignKeys().get(index).name())));
    }
    return names.stream().filter(name -> !name.value().isEmpty()).toList();
  }

  private static Text named(KeyDraft key, Optional<String> finalName) {
    List<Position> trail = key.trailTo("name");
    return new Text(finalName.orElse(key.name()), trail.get(trail.size() - 1));
  }
}

package dev.deltarecords.processor.internal.check;

import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.Embedded;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.Identity;
import dev.deltarecords.annotations.Naming;
import dev.deltarecords.annotations.PrimaryKey;
import dev.deltarecords.annotations.Tag;
import dev.deltarecords.domain.internal.ColumnSetting;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.processor.internal.check.Nullability.Role;
import dev.deltarecords.processor.internal.check.TypeMapper.Stated;
import dev.deltarecords.processor.internal.source.Component;
import dev.deltarecords.processor.internal.source.JavaType;
import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.Sources;
import dev.deltarecords.processor.internal.source.TypeSource;
import dev.deltarecords.processor.internal.source.Written;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the components of a table record into columns, and those of records inside into fields. */
final class MemberMapper {
  private final Naming naming;
  private final List<Finding> findings;
  private final TypeMapper types;
  private final Members members = new Members();

  /**
   * Where a record's components go.
   *
   * @param struct the struct that they become fields of; null for the table itself
   * @param stated what a {@code type} argument says about that struct
   */
  private record Place(
      EnclosingRecords enclosing,
      @Nullable ColumnPath struct,
      @Nullable Stated stated,
      List<Position> via,
      String prefix,
      String embeddedIn) {
    Role role() {
      if (struct != null) {
        return Role.FIELD;
      }
      return embeddedIn.isEmpty() ? Role.COLUMN : Role.EMBEDDED_COLUMN;
    }
  }

  private MemberMapper(Sources sources, Naming naming, List<Finding> findings) {
    this.naming = naming;
    this.findings = findings;
    this.types = new TypeMapper(sources, findings, this::fields);
  }

  static Members map(TypeSource table, Naming naming, Sources sources, List<Finding> findings) {
    MemberMapper mapper = new MemberMapper(sources, naming, findings);
    mapper.components(
        table, new Place(EnclosingRecords.NONE.enter(table), null, null, List.of(), "", ""));
    return mapper.members;
  }

  private List<StructField> fields(
      TypeSource record,
      EnclosingRecords enclosing,
      ColumnPath path,
      List<Position> via,
      @Nullable Stated stated) {
    return components(record, new Place(enclosing, path, stated, via, "", "")).stream()
        .map(member -> member.column().toField())
        .toList();
  }

  private List<Member> components(TypeSource record, Place place) {
    members.layOut(record);
    List<Member> all = new ArrayList<>();
    for (Component component : record.components()) {
      Arguments.check(component.annotations(), place.via(), findings);
      List<Member> mapped =
          component.find(Embedded.class).isPresent()
              ? embed(component, place)
              : List.of(member(component, record, place));
      all.addAll(mapped);
      if (place.struct() == null) {
        for (Written annotation : component.annotations()) {
          if (annotation.is(PrimaryKey.class) || annotation.is(ForeignKey.class)) {
            members.mark(new Members.Marked(annotation, place.via(), mapped));
          }
        }
      } else if (record.find(DeltaTable.class).isEmpty()) {
        // A table's record may serve as a struct too; then these speak of the table alone.
        refuseColumnOnlyAnnotations(component, place);
      }
    }
    return all;
  }

  private List<Member> embed(Component component, Place place) {
    TypeUse use = new TypeUse(component, place.via());
    for (Written other : component.annotations()) {
      if (!other.is(Embedded.class) && !other.is(PrimaryKey.class) && !other.is(ForeignKey.class)) {
        findings.add(
            Code.INVALID_EMBEDDED.at(
                Finding.trail(other.at(), place.via()),
                "that leaves no column for @"
                    + other.type()
                    + ". Move it into the embedded record"));
      }
    }
    if (component.markedNullable()) {
      findings.add(
          Code.INVALID_EMBEDDED.at(
              use.trail(),
              "that leaves nothing to be @Nullable. Remove it; each column has its own nullability"));
    }
    if (!(component.type() instanceof JavaType.Named type) || type.kind() != JavaType.Kind.RECORD) {
      boolean missing =
          component.type() instanceof JavaType.Named named && named.kind() == JavaType.Kind.MISSING;
      findings.add(
          missing
              ? Code.UNRESOLVED.at(use.trail(), "the type " + component.type())
              : Code.INVALID_EMBEDDED.at(
                  use.trail(),
                  component.type() + " is not a record. Use a record, or remove @Embedded"));
      return List.of();
    }
    return types
        .record(type, use, place.enclosing())
        .map(
            record ->
                components(
                    record,
                    new Place(
                        place.enclosing().enter(record, type, use),
                        place.struct(),
                        place.stated(),
                        use.trail(),
                        place.prefix() + component.get(Embedded.class).text("prefix"),
                        place.embeddedIn() + component.name() + ".")))
        .orElse(List.of());
  }

  private Member member(Component component, TypeSource record, Place place) {
    TypeUse use = new TypeUse(component, place.via());
    Written written = use.column;
    String given = written.text("name");
    String name =
        place.prefix() + (given.isEmpty() ? Spelling.of(component.name(), naming) : given);
    ColumnPath path = place.struct() == null ? ColumnPath.of(name) : place.struct().child(name);

    Stated outer = place.stated();
    StructField stated =
        outer != null && outer.type() instanceof StructType struct
            ? struct.field(name).orElse(null)
            : null;
    DataType type =
        types.map(
            use,
            place.enclosing(),
            path,
            outer == null || stated == null ? null : outer.part(stated.type()));

    Nullability nullability = Nullability.of(component, place.role(), record.nullMarked());
    if (nullability.conflicts()) {
      findings.add(
          Code.CONFLICTING_NULLABILITY.at(
              written.has("nullable") ? use.trailTo("nullable") : use.trail(),
              name,
              nullability.required(),
              nullability.nullable(),
              nullability.remedy()));
    }
    Column column =
        Column.of(name, type)
            .withNullable(!nullability.isRequired() && (stated == null || stated.nullable()))
            .withComment(written.text("comment", stated == null ? "" : stated.comment()));
    String oldName = written.text("renamedFrom");
    if (!oldName.isEmpty()) {
      column =
          place.role() == Role.COLUMN
              ? column.withRenamedFrom(oldName)
              : column.withSharedRenamedFrom(
                  oldName.isBlank() ? oldName : place.prefix() + oldName);
    }
    if (place.struct() == null) {
      column = withColumnOnlyParts(column, use);
    }
    Member member =
        new Member(
            column,
            path,
            component,
            place.embeddedIn(),
            place.via(),
            !nullability.nullable().isEmpty(),
            !use.failed);
    members.add(member);
    return member;
  }

  private Column withColumnOnlyParts(Column plain, TypeUse use) {
    Column column = plain;
    for (ColumnSetting setting : ColumnSetting.values()) {
      column = setting.set(column, use.column.text(setting.argument()));
    }
    for (Written tag : Arguments.byKey(use.component.all(Tag.class), use.via, findings).values()) {
      column = column.withTag(tag.text("key"), tag.text("value"));
    }
    for (Written identity : use.component.all(Identity.class)) {
      column =
          column.withIdentity(
              new dev.deltarecords.domain.table.Identity(
                  identity.flag("always", true),
                  identity.number("start", 1),
                  identity.number("step", 1)));
    }
    return column;
  }

  private void refuseColumnOnlyAnnotations(Component component, Place place) {
    for (Written annotation : component.annotations()) {
      if (annotation.is(dev.deltarecords.annotations.Column.class)) {
        for (ColumnSetting setting : ColumnSetting.values()) {
          String argument = setting.argument();
          if (!annotation.text(argument).isEmpty()) {
            findings.add(
                Code.NOT_ON_FIELD.at(
                    Finding.trail(annotation.at(argument), place.via()),
                    "\"" + argument + "\"",
                    component.name()));
          }
        }
        if (annotation.flag("checkEnum", false)) {
          findings.add(
              Code.NOT_ON_FIELD.at(
                  Finding.trail(annotation.at("checkEnum"), place.via()),
                  "\"checkEnum\"",
                  component.name()));
        }
      } else if (!annotation.is(Embedded.class)) {
        findings.add(
            Code.NOT_ON_FIELD.at(
                Finding.trail(annotation.at(), place.via()),
                "@" + annotation.type(),
                component.name()));
      }
    }
  }
}

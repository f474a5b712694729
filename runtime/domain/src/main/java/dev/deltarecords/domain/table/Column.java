package dev.deltarecords.domain.table;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.StructField;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A top-level column, as an immutable value. Start from {@link #of}. */
public final class Column {
  private final Fields fields;

  /** Private, because the constructor of a public record could never gain a parameter. */
  private record Fields(
      String name,
      DataType type,
      boolean nullable,
      String comment,
      Map<String, String> tags,
      String renamedFrom,
      boolean sharedHint,
      String defaultValue,
      String generatedAs,
      Optional<Identity> identity,
      String backfill,
      String convertedFrom,
      String convertedBy,
      Optional<AccessPolicy> mask,
      String removedMask) {}

  /** A copy of the fields that one {@code with} method may change. */
  private final class Edit {
    String name = fields.name();
    DataType type = fields.type();
    boolean nullable = fields.nullable();
    String comment = fields.comment();
    Map<String, String> tags = fields.tags();
    String renamedFrom = fields.renamedFrom();
    boolean sharedHint = fields.sharedHint();
    String defaultValue = fields.defaultValue();
    String generatedAs = fields.generatedAs();
    Optional<Identity> identity = fields.identity();
    String backfill = fields.backfill();
    String convertedFrom = fields.convertedFrom();
    String convertedBy = fields.convertedBy();
    Optional<AccessPolicy> mask = fields.mask();
    String removedMask = fields.removedMask();

    Fields result() {
      return new Fields(
          name,
          type,
          nullable,
          comment,
          tags,
          renamedFrom,
          sharedHint,
          defaultValue,
          generatedAs,
          identity,
          backfill,
          convertedFrom,
          convertedBy,
          mask,
          removedMask);
    }
  }

  private Column(Fields fields) {
    this.fields = fields;
  }

  private Column edit(Consumer<Edit> change) {
    Edit edit = new Edit();
    change.accept(edit);
    return new Column(edit.result());
  }

  /** Returns a plain nullable column. */
  public static Column of(String name, DataType type) {
    return new Column(
        new Fields(
            name,
            type,
            true,
            "",
            Map.of(),
            "",
            false,
            "",
            "",
            Optional.empty(),
            "",
            "",
            "",
            Optional.empty(),
            ""));
  }

  /** Views a struct field as a column, since both follow the same rules. */
  public static Column of(StructField field) {
    return of(field.name(), field.type())
        .withNullable(field.nullable())
        .withComment(field.comment())
        .withSharedRenamedFrom(field.renamedFrom());
  }

  /** Returns the column's name. */
  public String name() {
    return fields.name();
  }

  /** Returns the column's type. */
  public DataType type() {
    return fields.type();
  }

  /** Whether the column may hold nulls. */
  public boolean nullable() {
    return fields.nullable();
  }

  /** Returns the comment; empty for none. */
  public String comment() {
    return fields.comment();
  }

  /** Returns the tags, sorted by key. */
  public Map<String, String> tags() {
    return fields.tags();
  }

  /** Returns the name that the catalog may still have for this column; empty for none. */
  public String renamedFrom() {
    return fields.renamedFrom();
  }

  /**
   * Whether the rename hint comes from a record that other tables may share, in which case it is
   * judged only where it takes effect.
   */
  public boolean sharedHint() {
    return fields.sharedHint();
  }

  /** Returns the default, as a SQL expression; empty for none. */
  public String defaultValue() {
    return fields.defaultValue();
  }

  /** Returns the SQL expression that generates the values; empty for none. */
  public String generatedAs() {
    return fields.generatedAs();
  }

  /** Returns how the column counts, if it is an identity column. */
  public Optional<Identity> identity() {
    return fields.identity();
  }

  /** Returns the SQL expression that gives existing rows a value; empty for none. */
  public String backfill() {
    return fields.backfill();
  }

  /** Returns the type, in Spark DDL, that a sync converts this column from; empty for none. */
  public String convertedFrom() {
    return fields.convertedFrom();
  }

  /** Returns the SQL expression that converts a value of {@link #convertedFrom()}. */
  public String convertedBy() {
    return fields.convertedBy();
  }

  /** Returns the mask. A declared column that has none leaves a live one in place. */
  public Optional<AccessPolicy> mask() {
    return fields.mask();
  }

  /** Returns the function of a live mask that a sync removes; empty for none. */
  public String removedMask() {
    return fields.removedMask();
  }

  /** Views this column as a struct field, leaving out what only columns have. */
  public StructField toField() {
    return new StructField(name(), type(), nullable(), comment(), renamedFrom());
  }

  /**
   * Returns a struct's fields, an array's {@code element}, or a map's {@code key} and {@code
   * value}; nothing for other types.
   *
   * @hidden
   */
  @Internal
  public List<Column> inside() {
    return Nesting.inside(type());
  }

  /** Whether Delta computes this column's values: a generated or identity column. */
  public boolean isComputed() {
    return !generatedAs().isEmpty() || identity().isPresent();
  }

  /** Returns this column under another name. */
  public Column withName(String name) {
    return edit(edit -> edit.name = name);
  }

  /** Returns this column with another type. */
  public Column withType(DataType type) {
    return edit(edit -> edit.type = type);
  }

  /** Returns this column as {@code NOT NULL}. */
  public Column notNull() {
    return withNullable(false);
  }

  /** Returns this column with the given nullability. */
  public Column withNullable(boolean nullable) {
    return edit(edit -> edit.nullable = nullable);
  }

  /** Returns this column with a comment. */
  public Column withComment(String comment) {
    return edit(edit -> edit.comment = comment);
  }

  /** Returns this column with one more tag. */
  public Column withTag(String key, String value) {
    Map<String, String> more = new HashMap<>(tags());
    more.put(key, value);
    return withTags(more);
  }

  /** Returns this column with exactly these tags. */
  public Column withTags(Map<String, String> tags) {
    return edit(edit -> edit.tags = Names.sorted(tags));
  }

  /** Returns this column with a rename hint of the table's own. */
  public Column withRenamedFrom(String renamedFrom) {
    return edit(
        edit -> {
          edit.renamedFrom = renamedFrom;
          edit.sharedHint = false;
        });
  }

  /** Returns this column with a rename hint from an embedded record. */
  public Column withSharedRenamedFrom(String renamedFrom) {
    return edit(
        edit -> {
          edit.renamedFrom = renamedFrom;
          edit.sharedHint = !renamedFrom.isEmpty();
        });
  }

  /** Returns this column with a default, as a SQL expression. */
  public Column withDefaultValue(String defaultValue) {
    return edit(edit -> edit.defaultValue = defaultValue);
  }

  /** Returns this column as generated by a SQL expression. */
  public Column withGeneratedAs(String generatedAs) {
    return edit(edit -> edit.generatedAs = generatedAs);
  }

  /** Returns this column as an identity column. */
  public Column withIdentity(Identity identity) {
    return edit(edit -> edit.identity = Optional.of(identity));
  }

  /** Returns this column with a SQL expression that gives existing rows a value. */
  public Column withBackfill(String backfill) {
    return edit(edit -> edit.backfill = backfill);
  }

  /** Returns this column with the type, in Spark DDL, that a sync converts it from. */
  public Column withConvertedFrom(String convertedFrom) {
    return edit(edit -> edit.convertedFrom = convertedFrom);
  }

  /** Returns this column with the SQL expression that converts its values. */
  public Column withConvertedBy(String convertedBy) {
    return edit(edit -> edit.convertedBy = convertedBy);
  }

  /** Returns this column with a mask. */
  public Column withMask(AccessPolicy mask) {
    return edit(edit -> edit.mask = Optional.of(mask));
  }

  /** Returns this column with the function of a live mask that a sync removes. */
  public Column withRemovedMask(String function) {
    return edit(edit -> edit.removedMask = Names.lower(function));
  }

  /**
   * Returns this column with neither a mask nor the removal of one.
   *
   * @hidden
   */
  @Internal
  public Column withoutMask() {
    return edit(
        edit -> {
          edit.mask = Optional.empty();
          edit.removedMask = "";
        });
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Column column && fields.equals(column.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  @Override
  public String toString() {
    return "Column" + fields.toString().substring("Fields".length());
  }
}

package dev.deltarecords.domain.table;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.StructField;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A top-level column, as an immutable value. Start from {@link #of}. */
public final class Column {
  private final String name;
  private final DataType type;
  private final boolean nullable;
  private final String comment;
  private final Map<String, String> tags;
  private final String renamedFrom;
  private final boolean sharedHint;
  private final String defaultValue;
  private final String generatedAs;
  private final Optional<Identity> identity;

  // Not a record, whose constructor could never gain a parameter.
  private Column(
      String name,
      DataType type,
      boolean nullable,
      String comment,
      Map<String, String> tags,
      String renamedFrom,
      boolean sharedHint,
      String defaultValue,
      String generatedAs,
      Optional<Identity> identity) {
    this.name = name;
    this.type = type;
    this.nullable = nullable;
    this.comment = comment;
    this.tags = tags;
    this.renamedFrom = renamedFrom;
    this.sharedHint = sharedHint;
    this.defaultValue = defaultValue;
    this.generatedAs = generatedAs;
    this.identity = identity;
  }

  /** Returns a plain nullable column. */
  public static Column of(String name, DataType type) {
    return new Column(name, type, true, "", Map.of(), "", false, "", "", Optional.empty());
  }

  /** Views a struct field as a column, since both follow the same rules. */
  public static Column of(StructField field) {
    return new Column(
        field.name(),
        field.type(),
        field.nullable(),
        field.comment(),
        Map.of(),
        field.renamedFrom(),
        !field.renamedFrom().isEmpty(),
        "",
        "",
        Optional.empty());
  }

  /** Returns the column's name. */
  public String name() {
    return name;
  }

  /** Returns the column's type. */
  public DataType type() {
    return type;
  }

  /** Whether the column may hold nulls. */
  public boolean nullable() {
    return nullable;
  }

  /** Returns the comment; empty for none. */
  public String comment() {
    return comment;
  }

  /** Returns the tags, sorted by key. */
  public Map<String, String> tags() {
    return tags;
  }

  /** Returns the name that the catalog may still have for this column; empty for none. */
  public String renamedFrom() {
    return renamedFrom;
  }

  /**
   * Whether the rename hint comes from a record that other tables may share, in which case it is
   * judged only where it takes effect.
   */
  public boolean sharedHint() {
    return sharedHint;
  }

  /** Returns the default, as a SQL expression; empty for none. */
  public String defaultValue() {
    return defaultValue;
  }

  /** Returns the SQL expression that generates the values; empty for none. */
  public String generatedAs() {
    return generatedAs;
  }

  /** Returns how the column counts, if it is an identity column. */
  public Optional<Identity> identity() {
    return identity;
  }

  /** Views this column as a struct field, leaving out what only columns have. */
  public StructField toField() {
    return new StructField(name, type, nullable, comment, renamedFrom);
  }

  /** Whether Delta computes this column's values: a generated or identity column. */
  public boolean isComputed() {
    return !generatedAs.isEmpty() || identity.isPresent();
  }

  /** Returns this column under another name. */
  public Column withName(String name) {
    return new Column(
        name,
        type,
        nullable,
        comment,
        tags,
        renamedFrom,
        sharedHint,
        defaultValue,
        generatedAs,
        identity);
  }

  /** Returns this column with another type. */
  public Column withType(DataType type) {
    return new Column(
        name,
        type,
        nullable,
        comment,
        tags,
        renamedFrom,
        sharedHint,
        defaultValue,
        generatedAs,
        identity);
  }

  /** Returns this column as {@code NOT NULL}. */
  public Column notNull() {
    return withNullable(false);
  }

  /** Returns this column with the given nullability. */
  public Column withNullable(boolean nullable) {
    return new Column(
        name,
        type,
        nullable,
        comment,
        tags,
        renamedFrom,
        sharedHint,
        defaultValue,
        generatedAs,
        identity);
  }

  /** Returns this column with a comment. */
  public Column withComment(String comment) {
    return new Column(
        name,
        type,
        nullable,
        comment,
        tags,
        renamedFrom,
        sharedHint,
        defaultValue,
        generatedAs,
        identity);
  }

  /** Returns this column with one more tag. */
  public Column withTag(String key, String value) {
    Map<String, String> more = new HashMap<>(tags);
    more.put(key, value);
    return withTags(more);
  }

  /** Returns this column with exactly these tags. */
  public Column withTags(Map<String, String> tags) {
    return new Column(
        name,
        type,
        nullable,
        comment,
        Names.sorted(tags),
        renamedFrom,
        sharedHint,
        defaultValue,
        generatedAs,
        identity);
  }

  /** Returns this column with a rename hint of the table's own. */
  public Column withRenamedFrom(String renamedFrom) {
    return new Column(
        name,
        type,
        nullable,
        comment,
        tags,
        renamedFrom,
        false,
        defaultValue,
        generatedAs,
        identity);
  }

  /** Returns this column with a rename hint from an embedded record. */
  public Column withSharedRenamedFrom(String renamedFrom) {
    return new Column(
        name,
        type,
        nullable,
        comment,
        tags,
        renamedFrom,
        !renamedFrom.isEmpty(),
        defaultValue,
        generatedAs,
        identity);
  }

  /** Returns this column with a default, as a SQL expression. */
  public Column withDefaultValue(String defaultValue) {
    return new Column(
        name,
        type,
        nullable,
        comment,
        tags,
        renamedFrom,
        sharedHint,
        defaultValue,
        generatedAs,
        identity);
  }

  /** Returns this column as generated by a SQL expression. */
  public Column withGeneratedAs(String generatedAs) {
    return new Column(
        name,
        type,
        nullable,
        comment,
        tags,
        renamedFrom,
        sharedHint,
        defaultValue,
        generatedAs,
        identity);
  }

  /** Returns this column as an identity column. */
  public Column withIdentity(Identity identity) {
    return new Column(
        name,
        type,
        nullable,
        comment,
        tags,
        renamedFrom,
        sharedHint,
        defaultValue,
        generatedAs,
        Optional.of(identity));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Column column
        && name.equals(column.name)
        && type.equals(column.type)
        && nullable == column.nullable
        && comment.equals(column.comment)
        && tags.equals(column.tags)
        && renamedFrom.equals(column.renamedFrom)
        && sharedHint == column.sharedHint
        && defaultValue.equals(column.defaultValue)
        && generatedAs.equals(column.generatedAs)
        && identity.equals(column.identity);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, type);
  }

  @Override
  public String toString() {
    return "Column"
        + List.of(
            name,
            type,
            nullable,
            comment,
            tags,
            renamedFrom,
            sharedHint,
            defaultValue,
            generatedAs,
            identity);
  }
}

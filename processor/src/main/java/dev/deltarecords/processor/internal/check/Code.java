package dev.deltarecords.processor.internal.check;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.processor.internal.source.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Every error that only Java declarations can have; the rest are the domain's. Each name is a
 * stable code, and each message gives the rule, what was found and the remedy.
 */
public enum Code {
  NOT_A_RECORD("Only a record can be a table, but %s is declared with \"%s\". Make it a record."),
  GENERIC_TABLE("A table record cannot be generic, but %s has type parameters. Remove them."),
  PRIVATE_TABLE(
      "A table record cannot be private or inside a private class, but %s is. Remove \"private\"."),
  LOCAL_TABLE(
      "A table record cannot be declared inside a method or other code, but %s is. Move it to the top level, or into a class there."),
  MISPLACED_ANNOTATION("@%s belongs on %s, and has no effect here. Move or remove it."),
  MISSING_SCHEMA(
      "A table needs a %1$s, but %2$s has none. Give \"%1$s\" here, or in @DeltaSchema in package-info.java."),
  UNRESOLVED(
      "Everything that a table refers to must exist, but %s cannot be resolved. Import it, or put it on the class path."),
  TEXT_TOO_LONG(
      "A class file holds strings of under 65535 bytes, but this one has %s. Shorten it."),
  DUPLICATE_ENTRY("A %s takes one value, but \"%s\" is given twice. Remove one of them."),

  UNMAPPED_TYPE("Every component needs a column type, but %s has none. %s"),
  MISSING_PRECISION(
      "A BigDecimal needs a precision, but \"%s\" has none. Add @Column(precision = 18, scale = 2), with the digits you need."),
  UNUSED_PRECISION("\"precision\" and \"scale\" describe a BigDecimal, but %s. Remove them."),
  INVALID_TYPE("%s"),
  TYPE_MISMATCH(
      "\"type\" must agree with the Java type, but %s cannot be %s. Correct or remove \"type\"."),
  RECURSIVE_RECORD(
      "A record cannot contain itself, but %s does. Refer to it by a key, or store it as a VARIANT."),
  CONFLICTING_NULLABILITY(
      "A column is either NOT NULL or nullable, but \"%s\" is NOT NULL by %s and nullable by %s. %s"),
  INVALID_EMBEDDED("@Embedded puts a record's components in its own place, but %s."),
  NOT_ON_FIELD(
      "Only a top-level column can have %s, but \"%s\" is a struct field. Remove it, or mark the outer component @Embedded."),

  NOT_AN_ENUM(
      "\"checkEnum\" needs a component that is an enum, or an Optional of one, but \"%s\" is %s. Remove it, or write a @Check."),
  UNUSED_SCHEMA_COMMENT(
      "A schema gets its \"comment\" only when a sync creates it, but \"create\" is not set. Add create = true, or remove the comment."),
  CONFLICTING_KEY("A table has one primary key, but %s."),
  MISPLACED_COLUMNS(
      "On a component, @%s covers that component, but this one lists \"columns\". Move it to the record, or remove \"columns\"."),
  TARGET_NOT_A_TABLE(
      "A foreign key references a @DeltaTable record, but %s is not one. Annotate it; for another team's table, use Scope.REFERENCE."),
  TARGET_HAS_ERRORS(
      "A foreign key needs the name and key of its target, but those of %s have errors. Correct that record first."),
  DUPLICATE_TABLE(
      "A table has one declaration, but %s is declared by both %s and %s. Remove one, or give it another name."),
  DUPLICATE_KEY_NAME(
      "Key names must be distinct within a schema, but \"%s\" names a key of both %s and %s. Give one another \"name\"."),

  MISSING_TABLE_COMMENT(
      "This package requires a comment on every table, but %s has none. Add \"comment\"."),
  MISSING_COLUMN_COMMENT(
      "This package requires a comment on every column, but \"%s\" has none. Add @Column(comment = ...)."),
  MISSING_PRIMARY_KEY(
      "This package requires a primary key on every table, but %s has none. Add @PrimaryKey."),
  MISSING_TAG(
      "This package requires the tag \"%1$s\" on every table, but %2$s lacks it. Add @Tag(key = \"%1$s\", value = ...) to \"tags\"."),

  MISSING_MASK(
      "This package requires a mask wherever the tag \"%s\" is, but \"%s\" has none. Add @Mask(function = ...) to %s."),
  INVALID_CLASS_NAME(
      "\"className\" must be a name that a new class can have, but \"%s\" %s. Choose another."),
  MISSING_RUNTIME(
      "The generated code needs %s, which is not on the class path. Depend on a backend, such as dev.deltarecords:delta-records-local."),
  SOURCE_NEEDED(
      "The nullness annotations of a table are read from its source, but this compiler has only the class file of %s. Run a clean build."),
  LATE_TABLE(
      "The list of tables is written once no new table appears, but another processor generated %s after that. Generate it sooner, or in another module."),
  STALE_CONSTANTS(
      "Classes that use the constants of %s must be recompiled when a column's name changes, but this build may not do so. Run a clean build."),
  CANNOT_WRITE(
      "Generated files must be written afresh, but %s could not be: %s. Run a clean build, and keep generated sources out of the compiler's inputs."),
  INTERNAL_ERROR(
      "Delta Records failed on %s: %s. This is a bug in the processor; please report it with the declaration.");

  private final String template;

  Code(String template) {
    this.template = template;
  }

  /** Returns the code as messages show it, such as {@code NotARecord}. */
  public String label() {
    return Arrays.stream(name().split("_", -1))
        .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
        .collect(joining());
  }

  public Finding at(Position position, Object... details) {
    return at(List.of(position), details);
  }

  /** Returns an error at the start of a {@link Finding#trail() trail}. */
  public Finding at(List<Position> trail, Object... details) {
    return new Finding(label(), true, String.format(Locale.ROOT, template, details), trail);
  }
}
